import type { AnyCommand, Gate } from "../../../schemas/generated/types.ts";
import { capacitor, fire, RAIDER, type CombatPlay, type PartOptions } from "../../scripts/combat/index.ts";
import type { CombatRun } from "../expect-combat.ts";
import { expectEach, expectTicks } from "../expect-timeline.ts";
import { defineProof } from "../proof.ts";
import { bursting, holdFire, turn } from "./plays.ts";

const raider = { owner: "ada", parts: [capacitor({ capacity: 25 })] };
const burst = (cannon: PartOptions<"weapon">, ...commands: AnyCommand[]): CombatPlay =>
  bursting({ cannon: { cooldownSeconds: 2, ...cannon }, raider, commands: [fire(3, { actor: "ada" }), ...commands] });

function expectEnded(run: CombatRun, reason: Gate): void {
  const sent = { command: "fire", actor: "ada", entity: RAIDER, weapon: "cannon" };
  expectTicks(run, "shot.fired", [3, 7]);
  expectEach(run, "command.refused", [{ tick: 11, reason, ...sent }]);
}

export default defineProof({
  number: 566,
  name: "RefusedRoundsEndTheBurst",
  profiles: ["weapons"],
  claim: "A later round of a burst passes every gate but the cooldown, and one that is refused ends the burst.",
  rule: "firing#bursts",
  scripts: {
    ordered: burst({}, ...holdFire(9, 13)),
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
