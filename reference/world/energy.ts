// One network. Weapons and shields draw on the capacitors through combat; every other part draws here.
import { drawEnergy, storedEnergy } from "../combat/energy.ts";
import { workingItems } from "../combat/entities.ts";
import { publish, sum } from "../numbers.ts";
import { ratingOf, working } from "./ships.ts";
import type { Scene, Ship } from "./state.ts";

export function outputOf(ship: Ship): number {
  return sum(working(ship, "reactor").map(ratingOf));
}

/** What the reactors can still give in this tick. */
function spareOf({ zone, ship }: Scene): number {
  return Math.max(0, outputOf(ship) / zone.tickRate - ship.reactorLoad);
}

export function canSupply(scene: Scene, energy: number): boolean {
  return publish(storedEnergy(scene.ship) + spareOf(scene)) >= publish(energy);
}

/** Takes all of a demand, from the capacitors and then from the reactors, or takes nothing and returns false. */
export function supply(scene: Scene, energy: number): boolean {
  const { ship } = scene;
  if (!canSupply(scene, energy)) return false;
  const stored = storedEnergy(ship);
  drawEnergy(ship, energy);
  ship.reactorLoad += Math.max(0, energy - stored);
  return true;
}

export function stepReactors(scene: Scene): void {
  const { ship } = scene;
  const capacitors = workingItems(ship, "capacitor");
  const missing = sum(capacitors.map(({ stats, charge }) => stats.capacity - charge));
  const recharge = Math.min(spareOf(scene), missing);
  if (recharge > 0) {
    for (const capacitor of capacitors)
      capacitor.charge += (capacitor.stats.capacity - capacitor.charge) * (recharge / missing);
  }
  const given = ship.reactorLoad + recharge;
  ship.reactorLoad = 0;
  const output = outputOf(ship);
  if (output === 0) return;
  for (const reactor of working(ship, "reactor"))
    reactor.part.heat += given * (ratingOf(reactor) / output) * reactor.role.heatPerEnergy;
}
