import type { WorldWarning } from "../../schemas/generated/types.ts";
import { destroy } from "../combat/destruction.ts";
import { clamp01 } from "../numbers.ts";
import { report } from "./report.ts";
import { kelvinOf } from "./ships.ts";
import type { Scene } from "./state.ts";

const LETHAL_SEVERITY = 0.99;

/** `excess` is how many kelvins the cockpit is beyond the condition's bound. Returns whether it has killed. */
function suffer(scene: Scene, condition: WorldWarning["condition"], excess: number): boolean {
  const { world, zone, ship } = scene;
  const { exposurePerSecond, recoveryPerSecond, warningSeverity } = world.settings;
  const wasWarned = ship[condition] > warningSeverity;
  const perSecond = excess > 0 ? excess * excess * exposurePerSecond : -recoveryPerSecond;
  ship[condition] = clamp01(ship[condition] + perSecond / zone.tickRate);
  const active = ship[condition] > warningSeverity;
  if (active !== wasWarned) report(scene, { kind: "world.warning", condition, active });
  if (ship[condition] <= LETHAL_SEVERITY) return false;
  ship.dockedAt = null;
  destroy(zone, ship, condition, "crew");
  return true;
}

export function stepCrew(scene: Scene): void {
  const { world, ship } = scene;
  const cockpit = ship.items.find(({ kind }) => kind === "cockpit");
  if (!cockpit) return;
  const kelvin = kelvinOf(ship, cockpit);
  if (suffer(scene, "heatstroke", kelvin - world.settings.heatstrokeKelvin)) return;
  suffer(scene, "hypothermia", world.settings.hypothermiaKelvin - kelvin);
}
