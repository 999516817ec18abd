import { defineProof, expectSame, expectThat } from "proofhouse/game";
import { ARRIVAL_TICK, flight, volley, type CombatPlay } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";
import { expectOtherRolls, rollsOf } from "../../expect/solution.ts";

// Any dice pass. Under this seed the reference rolls exactly 0.5 for shot 14, which is a miss.
const SEED = "ember-17315";
const fireWith = (seed: string): CombatPlay =>
  flight({ seed, sight: { accuracy: 0.5 }, commands: volley(50).slice(1), ticks: ARRIVAL_TICK + 50 });

export default defineProof({
  number: 301,
  name: "RollsAreSeeded",
  profiles: ["fire-control"],
  claim: "Fifty shots have the same outcomes under the same seed, and other rolls under another.",
  rule: "docs/rules/dice.md#keys",
  scripts: { first: fireWith(SEED), other: fireWith("frost"), again: fireWith(SEED) },
  check({ first, other, again }) {
    const hits = expectShots(first, 50).filter(({ hit }) => hit).length;
    expectThat(`${first.label}: hits`, hits, hits > 0 && hits < 50, "some, but not all 50");
    expectSame(`${again.label}, against ${first.label}: records`, again.records, first.records);
    expectOtherRolls(`${other.label}: hit rolls`, rollsOf(other, "hit"), rollsOf(first, "hit"));
  },
});
