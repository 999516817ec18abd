import type { AnyCommand, Gate } from "../../../schemas/generated/types.ts";
import {
  capacitor,
  command,
  duel,
  fire,
  heading,
  RAIDER,
  type CombatPlay,
  type PartOptions,
} from "../../scripts/combat/index.ts";
import type { CombatRun } from "../expect-combat.ts";
import { expectEach, expectTicks } from "../expect-timeline.ts";
import { defineProof } from "../proof.ts";

const stance = (tick: number, stance: "hold-fire" | "weapons-free"): AnyCommand =>
  command(tick, "stage.stance", { stance });
const turn = (tick: number, bearingDegrees: number): AnyCommand =>
  command(tick, "stage.move", { facing: heading(bearingDegrees) });

/** Rounds are due in ticks 3, 7, 11 and 15. */
const burst = (cannon: PartOptions<"weapon">, ...commands: AnyCommand[]): CombatPlay =>
  duel({
    cannon: { family: { kind: "burst", count: 4, seconds: 0.5 }, cooldownSeconds: 2, ...cannon },
    raider: { owner: "ada", parts: [capacitor({ capacity: 25 })] },
    commands: [fire(3, { actor: "ada" }), ...commands],
    ticks: 17,
  });

function expectEnded(run: CombatRun, reason: Gate): void {
  expectTicks(run, "shot.fired", [3, 7]);
  expectEach(run, "command.refused", [
    { tick: 11, command: "fire", actor: "ada", entity: RAIDER, weapon: "cannon", reason },
  ]);
}

export default defineProof({
  number: 566,
  name: "RefusedRoundsEndTheBurst",
  profiles: ["weapons"],
  claim: "A later round of a burst passes every gate but the cooldown, and one that is refused ends the burst.",
  rule: "firing#bursts",
  scripts: {
    ordered: burst({}, stance(9, "hold-fire"), stance(13, "weapons-free")),
    turned: burst({}, turn(4, 180), turn(6, 0), turn(9, 180), turn(13, 0)),
    emptied: burst({ magazine: { size: 2, ammunition: "shell" } }),
    starved: burst({ energy: 40 }),
  },
  check({ ordered, turned, emptied, starved }) {
    expectEnded(ordered, "doctrine");
    expectEnded(turned, "out-of-arc");
    expectEnded(emptied, "no-ammunition");
    expectEnded(starved, "no-energy");
  },
});
