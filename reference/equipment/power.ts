import { outputOf } from "../world/energy.ts";
import type { RiggedScene } from "./state.ts";

/** Tells combat what the reactors give. It is due after each step that can start, stop or rate one. */
export function feedWeapons({ world, zone, ship }: RiggedScene): void {
  if (world.equipment.reactorsFeedWeapons) ship.reactorFeed = outputOf(ship) / zone.tickRate;
}
