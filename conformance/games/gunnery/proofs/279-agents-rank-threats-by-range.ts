import { defineProof, expectMatch, expectSomeReading } from "proofhouse/game";
import { expectShots } from "../../combat/expect/shots.ts";
import { expectEach } from "../../combat/expect/timeline.ts";
import { duel, type Part, weapon } from "../../combat/scripts/index.ts";
import { asCombat } from "../expect.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

const slope = (near: number, far: number) => [
  { at: 0, scale: near },
  { at: 1, scale: far },
];
/** It does 40 a second at any range. */
const STEADY = weapon({ id: "steady", damage: 20, cooldownSeconds: 0.5 });
/** It does 100 a second, before the range counts. */
const HEAVY = weapon({ id: "heavy", damage: 50, cooldownSeconds: 0.5 });
const heavy = (stats: object): Part => ({ ...HEAVY, ...stats });
const FADING = heavy({ maxRange: 200, damageCurve: slope(1, 0) });
const BEAM = weapon({
  id: "beam",
  family: { kind: "beam" },
  damage: 30,
  minRange: 100,
  maxRange: 200,
  damageCurve: slope(0, 2),
});

/** The choices that are right, the range, and the quarry's weapons. */
const CASES: [string[], number, Part[]][] = [
  [["heavy"], 100, [STEADY, FADING]],
  [["steady"], 150, [FADING, STEADY]],
  [["steady"], 160, [BEAM, STEADY]],
  [["beam"], 180, [STEADY, BEAM]],
  [["steady"], 149, [heavy({ minRange: 150 }), STEADY]],
  [["heavy"], 150, [STEADY, heavy({ minRange: 150 })]],
  [["heavy"], 150, [STEADY, heavy({ maxRange: 150 })]],
  [["steady"], 151, [heavy({ maxRange: 150 }), STEADY]],
  [["steady"], 151, [heavy({ maxRange: 150, magazine: { size: 3, ammunition: "slugs" } }), STEADY]],
  [["heavy"], 150, [STEADY, heavy({ family: { kind: "mine" }, maxRange: 50, damageCurve: slope(0, 0) })]],
  [["heavy", "beam"], 250, [FADING, BEAM]],
];

function face(range: number, parts: Part[], speed: number = 0, ticks: number = 1): GunneryPlay {
  const play = duel({
    cannon: { damage: 0 },
    raider: { control: "agent", target: null, position: { x: 40, z: -30 }, facing: { x: 0, z: 1 } },
    quarry: { parts, position: { x: 40, z: range - 30 }, velocity: { x: 0, z: speed } },
    commands: [],
    ticks,
  });
  return gunnery(play, { threatsByRange: true });
}

export default defineProof({
  number: 279,
  name: "AgentsRankThreatsByRange",
  profiles: ["gunnery"],
  claim: "An agent aims at its target's revealed weapon that does the most damage a second at the present range.",
  rule: "docs/rules/gunnery.md#threats-by-range",
  scripts: {
    facing: CASES.map(([, range, parts]) => face(range, parts)),
    // The agent finds ranges of 105, 115, 125 and 135, and the two weapons are equal at 120.
    parting: face(105, [STEADY, FADING], 320, 4),
  },
  check({ facing, parting }) {
    for (const [index, run] of facing.entries())
      expectSomeReading(CASES[index]![0], (item) => {
        expectEach(asCombat(run), "selection.set", [{ item }]);
        expectMatch(`${run.label}: receipts`, expectShots(asCombat(run)), [{ aim: { item } }]);
      });
    expectEach(asCombat(parting), "selection.set", [
      { tick: 0, item: "heavy" },
      { tick: 2, item: "steady" },
    ]);
  },
});
