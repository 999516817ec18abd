import { type AnyCommand, defineProof, type Gate } from "proofhouse/game";
import { capacitor, fire, RAIDER, type CombatPlay, type PartOptions } from "../../scripts/index.ts";
import { expectEach, expectTicks } from "../../expect/timeline.ts";
import { bursting, holdFire, turn } from "./plays.ts";

const raider = { owner: "ada", parts: [capacitor({ capacity: 25 })] };
const burst = (cannon: PartOptions<"weapon">, ...commands: AnyCommand[]): CombatPlay =>
  bursting({ cannon: { cooldownSeconds: 2, ...cannon }, raider, commands: [fire(3, { actor: "ada" }), ...commands] });

/** By the gate that refuses the third round. One that is shut only between two rounds ends nothing. */
const ENDED: [Gate, CombatPlay][] = [
  ["doctrine", burst({}, ...holdFire(4, 6), ...holdFire(9, 13))],
  ["no-ammunition", burst({ magazine: { size: 2, ammunition: "shell" } })],
  ["no-energy", burst({ energy: 40 })],
  ["out-of-arc", { ...burst({}, turn(4, 180), turn(6, 0), turn(9, 180), turn(13, 0)), needs: "fire-control" }],
];

export default defineProof({
  number: 566,
  name: "RefusedRoundsEndTheBurst",
  profiles: ["weapons"],
  claim: "A later round of a burst passes every gate but the cooldown, and one that is refused ends the burst.",
  rule: "docs/rules/firing.md#bursts",
  scripts: { ended: ENDED.map(([, play]) => play) },
  check({ ended }) {
    const sent = { command: "fire", actor: "ada", entity: RAIDER, weapon: "cannon" };
    for (const [index, run] of ended.entries()) {
      expectEach(run, "command.refused", [{ tick: 11, reason: ENDED[index]![0], ...sent }]);
      expectTicks(run, "shot.fired", [3, 7]);
    }
  },
});
