import { defineProof, expectMatch, expectRising, expectSame, type GivenCell } from "proofhouse/game";
import {
  aimedDuel,
  capacitor,
  cockpit,
  fire,
  gear,
  inform,
  weapon,
  type CombatPlay,
  type Part,
} from "../../scripts/index.ts";
import { expectShot, type CombatRun } from "../../expect/shots.ts";

/** The raider selects the gear while it can see it, and fires with this much information. */
const fireWith = (information: number, at: GivenCell, others: Part[] = []): CombatPlay =>
  aimedDuel(at, {
    cannon: { spreadDegrees: 7, penalties: { aim: 0.5, aspect: 0.3 } },
    quarry: { parts: [gear({ at }), ...others] },
    commands: [inform(3, information), fire(3)],
  });

function solutionOf(run: CombatRun): object {
  const { observation, inputs, factors, quality, probability, aim, rolls, hit, impact } = expectShot(run);
  return { observation, inputs, factors, quality, probability, aim, rolls, hit, cell: impact?.cell };
}

export default defineProof({
  number: 3,
  name: "WeakInformationReadsNoHiddenTopology",
  profiles: ["resolution"],
  claim: "Weak information lowers a solution's quality, and what it hides has no say in the solution or the aim.",
  rule: "docs/rules/solution.md#factors",
  scripts: {
    strong: fireWith(0.65, { x: 1, y: 1 }),
    weak: [fireWith(0.3, { x: 1, y: 1 }), fireWith(0.45, { x: 1, y: 1 })],
    refitted: fireWith(0.45, { x: 3, y: 4 }, [weapon(), capacitor(), cockpit()]),
  },
  check({ strong, weak, refitted }) {
    expectMatch(`${strong.label}: aim.item`, expectShot(strong).aim.item, "gear");
    for (const run of weak) expectMatch(`${run.label}: aim.item`, expectShot(run).aim.item, null);
    expectRising(
      "weak[0], then weak[1]: quality",
      weak.map((run) => expectShot(run).quality),
    );
    expectSame(`${refitted.label}, against weak[1]: solution`, solutionOf(refitted), solutionOf(weak[1]!));
  },
});
