import type { AnyCommand, Factors } from "../../../schemas/generated/types.ts";
import {
  aimedDuel,
  command,
  fire,
  gear,
  heading,
  inform,
  QUARRY,
  type CombatPlay,
  type DuelOptions,
  type ShipOptions,
} from "../../scripts/combat/index.ts";
import { expectOnlyFall, factorOf } from "../expect-solution.ts";
import { expectSame } from "../expect.ts";
import { defineProof } from "../proof.ts";

const moving = (speed: number): AnyCommand => command(3, "stage.move", { velocity: heading(-40, speed) });
const aimAt = (shape: string[]): ShipOptions => ({ parts: [gear({ at: { x: 1, y: 2 }, shape })] });

/** For each factor, a mild cause and a worse one. */
const CAUSES: [keyof Factors, DuelOptions[]][] = [
  ["accuracy", [0.8, 0.5].map((accuracy) => ({ sight: { accuracy } }))],
  ["sensor", [0.65, 0.55].map((information) => ({ information }))],
  ["spread", [8, 14].map((spreadDegrees) => ({ cannon: { spreadDegrees } }))],
  ["age", [0.25, 1.5].map((ageSeconds) => ({ commands: [inform(3, 0.9, ageSeconds)] }))],
  ["cognition", [0.25, 1.5].map((load) => ({ raider: { cognition: { load } } }))],
  ["range", [0.2, 0.7].map((range) => ({ cannon: { maxRange: 300, penalties: { range } } }))],
  ["stability", [12, 30].map((speed) => ({ cannon: { penalties: { stability: 0.02 } }, commands: [moving(speed)] }))],
  ["aspect", [0.2, 0.7].map((aspect) => ({ cannon: { penalties: { aspect } } }))],
  ["motion", [0.01, 0.04].map((motion) => ({ cannon: { penalties: { motion } } }))],
  ["countermeasure", [0.2, 0.6].map((jamming) => ({ quarry: { countermeasures: { jamming } } }))],
  ["aim", [["###", "###"], ["#"]].map((shape) => ({ cannon: { penalties: { aim: 0.5 } }, quarry: aimAt(shape) }))],
];

function fireWith({ commands = [], ...cause }: DuelOptions): CombatPlay {
  const crossing = command(3, "stage.move", { entity: QUARRY, velocity: heading(95, 14), facing: heading(170) });
  return aimedDuel({ x: 1, y: 2 }, { ...cause, commands: [moving(9), crossing, ...commands, fire(3)] });
}

export default defineProof({
  number: 18,
  name: "EveryFactorMovesTheRightWay",
  profiles: ["resolution"],
  claim: "Each factor is exactly 1 until a scenario gives it cause, and then it alone falls as its cause grows.",
  rule: "solution#factors",
  scripts: {
    ideal: fireWith({}),
    mild: CAUSES.map(([, causes]) => fireWith(causes[0]!)),
    worse: CAUSES.map(([, causes]) => fireWith(causes[1]!)),
  },
  check({ ideal, mild, worse }) {
    for (const [index, [name]] of CAUSES.entries()) {
      expectSame(`${ideal.label}: factors.${name}`, factorOf(ideal, name), 1);
      expectOnlyFall(name, ideal, mild[index]!);
      expectOnlyFall(name, mild[index]!, worse[index]!);
    }
  },
});
