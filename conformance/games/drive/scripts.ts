import type { AnyCommand, DriveCommand, DriveScenario, Play } from "proofhouse/game";

export type * from "./shapes.ts";

export const MODES = ["basic", "standard", "veteran"] as const;
export const START = { x: 12.5, z: -7.25 };

/** Sets the controls from a tick on; those left out go to neutral. */
export function controls(tick: number, held: Partial<DriveCommand>): AnyCommand {
  return { tick, kind: "controls", ...held };
}

/** A vehicle with no number at its default. At 16 ticks a second, its speed changes by up to 4 in a tick. */
export function drive(
  commands: AnyCommand[],
  settings: Partial<DriveScenario> = {},
  ticks: number = 16,
): Play<"drive"> {
  const scenario = {
    rules: "drive",
    tickRate: 16,
    mode: "basic",
    position: START,
    headingDegrees: 35,
    topSpeed: 24,
    walkingSpeed: 8,
    forwardScale: 0.75,
    acceleration: 64,
    walkingTurnRateDegrees: 80,
    runningTurnRateDegrees: 32,
  } as const;
  return { script: { scenario: { ...scenario, ...settings }, commands, ticks } };
}
