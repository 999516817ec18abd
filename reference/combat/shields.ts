import type { Absorption } from "../../schemas/generated/types.ts";
import { publishEach } from "../numbers.ts";
import { canFund, drawEnergy } from "./energy.ts";
import { workingItems } from "./entities.ts";
import type { Entity } from "./state.ts";

/** The first working shield that can be funded takes all of the damage. With none, nothing is spent. */
export function absorb(entity: Entity, damage: number): Absorption | null {
  const shield = workingItems(entity, "shield").find(({ stats }) => canFund(entity, damage * stats.energyUsage));
  if (!shield) return null;
  const energy = damage * shield.stats.energyUsage;
  const heat = damage / shield.stats.efficiency;
  drawEnergy(entity, energy);
  shield.heat += heat;
  return { item: shield.id, ...publishEach({ absorbed: damage, energy, heat }) };
}
