// docs/rules/peers.md#telemetry
import { lerp } from "../numbers.ts";
import type { Pilot } from "./state.ts";

/** `fromDegrees` is the heading before the legs walked. */
export function stepTelemetry({ mech, legs, telemetry }: Pilot, fromDegrees: number): void {
  if (!mech.telemetry) return;
  const { tickRate } = legs.model;
  const changeDegrees = legs.headingDegrees - fromDegrees;
  const turnDegrees = changeDegrees - 360 * Math.floor(changeDegrees / 360 + 0.5);
  const share = 1 / (1 + mech.telemetry.smoothingSeconds * tickRate);
  telemetry.speed = lerp(telemetry.speed, legs.speed, share);
  telemetry.turnRateDegrees = lerp(telemetry.turnRateDegrees, turnDegrees * tickRate, share);
}
