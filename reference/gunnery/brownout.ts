import { drawEnergy, storedEnergy } from "../combat/energy.ts";
import { workingItems } from "../combat/entities.ts";
import type { Item } from "../combat/state.ts";
import { sum } from "../numbers.ts";
import { designRow } from "./designs.ts";
import type { Gunner, Gunnery } from "./state.ts";

/** Settles the power of each targeting system that needs energy, for the next tick. The capacitors give first. */
export function feedSights(fight: Gunnery, gunner: Gunner): void {
  const needOf = ({ stats }: Item): number => designRow(fight, stats.id).energyPerSecond ?? 0;
  const fed = workingItems(gunner, "targeting").filter(needOf);
  const need = sum(fed.map(needOf)) / fight.tickRate;
  const supply = storedEnergy(gunner) + gunner.reactorPerSecond / fight.tickRate;
  for (const system of fed) system.power = Math.min(1, supply / need);
  drawEnergy(gunner, need);
}
