import type { GunneryTarget } from "../../schemas/generated/types.ts";
import { nearestHostile } from "../combat/agents.ts";
import { isVisible } from "../combat/targeting.ts";
import type { Gunner, Gunnery } from "./state.ts";

export function choose(fight: Gunnery, gunner: Gunner, choice: GunneryTarget["choice"]): string | null {
  if (choice === "nearest") return nearestHostile(fight, gunner);
  const ring = fight.entities.filter((other) => other.faction !== gunner.faction && isVisible(fight, gunner, other));
  if (choice === "previous") ring.reverse();
  const following = ring[ring.findIndex(({ id }) => id === gunner.target) + 1] ?? ring[0];
  return following?.id ?? null;
}
