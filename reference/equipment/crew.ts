import { weaponsOf } from "../combat/entities.ts";
import { NEUTRAL } from "../world/travel.ts";
import { stopBeams } from "./groups.ts";
import { announce } from "./report.ts";
import type { RiggedScene } from "./state.ts";

export function stepControl(scene: RiggedScene): void {
  const { world, ship } = scene;
  const lost = ship.heatstroke > world.equipment.controlLimit;
  if (lost === ship.hasLostControl) return;
  ship.hasLostControl = lost;
  announce(scene, { kind: "equipment.control", lost });
  // An agent acts only for an entity that it controls.
  ship.control = lost ? "pilot" : ship.given.control;
  if (!lost) return;
  ship.intent = NEUTRAL.intent;
  ship.look = null;
  for (const group of ship.groups) group.heldTick = null;
  stopBeams(scene, weaponsOf(ship));
}
