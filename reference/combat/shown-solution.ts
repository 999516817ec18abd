import type { WeaponView } from "../../schemas/generated/types.ts";
import { publishEach } from "../numbers.ts";
import { senderGate, triggerGate } from "./gates.ts";
import { probabilityOf, solve } from "./solution.ts";
import type { Combat, Entity, Weapon } from "./state.ts";
import { targetOf } from "./targeting.ts";

/** What a trigger would get now, as a pilot's display and an agent both see it. */
export function shownSolution(combat: Combat, entity: Entity, weapon: Weapon): NonNullable<WeaponView["solution"]> {
  const gate = senderGate(entity, entity.owner) ?? triggerGate(combat, entity, weapon);
  if (gate !== null || weapon.stats.family.kind === "mine") return { probability: 0, gate, factors: null };
  const { factors } = solve(combat, entity, weapon, targetOf(combat, entity)!);
  return { probability: probabilityOf(factors), gate, factors: publishEach(factors) };
}
