import {
  aimedDuel,
  duel,
  fire,
  heading,
  hit,
  inspected,
  RAIDER,
  type CombatPlay,
  type DuelOptions,
} from "../../scripts/combat/index.ts";
import { cannonAt, expectShot } from "../expect-combat.ts";
import { expectMatch, expectThat } from "../expect.ts";
import { defineProof } from "../proof.ts";

const SHUT: Record<string, DuelOptions> = {
  "out-of-arc": { bearingDegrees: 75 },
  "out-of-range": { range: 1200 },
  "not-visible": { information: 0.05 },
  "no-target": { raider: { target: null } },
  destroyed: { commands: [hit(2, 2, 3, 6000, { entity: RAIDER })] },
  cooling: { cannon: { cooldownSeconds: 0.5 }, commands: [fire(2)] },
};
const show = (options: DuelOptions): CombatPlay => inspected(duel({ commands: [], ticks: 3, ...options }));
// It has no gate shut, and nothing to hit.
const mineLayer: CombatPlay = { ...show({ cannon: { family: { kind: "mine" } } }), needs: "weapons" };
const hindered = { information: 0.6, cannon: { spreadDegrees: 9 }, quarry: { velocity: heading(70, 40) } };

export default defineProof({
  number: 317,
  name: "ShownSolutionIsTheFiredSolution",
  profiles: ["fire-control"],
  claim: "The solution that inspect shows is the one that a trigger gets, and 0 with the reason while a gate is shut.",
  rule: "solution#shown-solution",
  scripts: {
    open: inspected(aimedDuel({ x: 1, y: 2 }, hindered), 3),
    hopeless: [...Object.values(SHUT).map(show), mineLayer],
  },
  check({ open, hopeless }) {
    const { quality, factors } = expectShot(open);
    expectThat(`${open.label}: quality`, quality, quality > 0 && quality < 1, "between 0 and 1");
    expectMatch(`${open.label}: solution`, cannonAt(open, 3).solution, { probability: quality, gate: null, factors });
    for (const [index, run] of hopeless.entries()) {
      const gate = Object.keys(SHUT)[index] ?? null;
      expectMatch(`${run.label}: solution`, cannonAt(run).solution, { probability: 0, gate, factors: null });
    }
  },
});
