import { defineProof, expectMatch } from "proofhouse/game";
import { duel, weapon, type CombatPlay } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

// At an accuracy of 0.375, the scattergun's spread leaves it 0.1.
const parts = [weapon({ id: "scattergun", spreadDegrees: 20 }), weapon({ id: "auxiliary" })];
const flyWith = (accuracy: number): CombatPlay =>
  duel({
    settings: { agentLeastProbability: 0.375 },
    sight: { accuracy },
    raider: { control: "agent", parts },
    commands: [],
    ticks: 1,
  });

export default defineProof({
  number: 212,
  name: "AgentsFireFromTheirThreshold",
  profiles: ["fire-control"],
  claim: "An agent fires each weapon whose probability reaches the scenario's least, in equipment order, and no other.",
  rule: "docs/rules/targeting.md#agents",
  scripts: { reached: flyWith(0.375), short: flyWith(0.37) },
  check({ reached, short }) {
    const weapons = expectShots(reached).map((receipt) => receipt.weapon);
    expectMatch(`${reached.label}: weapons that fired`, weapons, ["cannon", "auxiliary"]);
    expectMatch(`${short.label}: records`, short.records, []);
  },
});
