import { fc } from "proofhouse/fast-check";
import type { Fights, ScriptOf } from "proofhouse/game";
import { MODES } from "./scripts.ts";

const TICKS = 48;

/** Hundredths are easy to read in a shrunk script, and most are not exact in binary. */
function hundredths(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((count) => count / 100);
}

const axis = fc.oneof(fc.constantFrom(0, 1, -1), hundredths(-1, 1));

const controls = fc.record({
  tick: fc.nat(TICKS - 1),
  kind: fc.constant("controls"),
  throttle: axis.map(Math.abs),
  reverse: fc.constantFrom(false, false, true),
  stickYaw: axis,
  pedals: axis,
});

const scripts: fc.Arbitrary<ScriptOf<"drive">> = fc.record({
  scenario: fc.record({
    rules: fc.constant("drive" as const),
    tickRate: fc.constantFrom(1, 10, 16, 20, 30, 60),
    mode: fc.constantFrom(...MODES),
    position: fc.record({ x: hundredths(-500, 500), z: hundredths(-500, 500) }),
    headingDegrees: fc.oneof(fc.constantFrom(0, 90, 180, 270), hundredths(0, 359.99)),
    topSpeed: hundredths(15, 40),
    walkingSpeed: hundredths(1, 14),
    forwardScale: fc.oneof(fc.constant(1), hundredths(0.25, 2)),
    acceleration: hundredths(1, 300),
    walkingTurnRateDegrees: hundredths(10, 500),
    runningTurnRateDegrees: hundredths(10, 200),
  }),
  commands: fc.array(controls, { minLength: 1, maxLength: 10 }).map((all) => all.toSorted((a, b) => a.tick - b.tick)),
  ticks: fc.constant(TICKS),
});

export const DRIVE_FIGHTS: Fights = { scripts, kinds: ["drive.stepped"] };
