import { defineProof, expectInvalid, type Play } from "proofhouse/game";
import { match, ROSTER } from "../scripts.ts";
import { expectHp } from "../expect.ts";

const joined = (peer: string, playerId: string): Play<"host"> =>
  match([], { players: [...ROSTER, { peer, playerId, hp: 60 }] });

export default defineProof({
  number: 612,
  name: "RostersAreUnambiguous",
  profiles: ["host"],
  claim: "A scenario in which two players share a peer or a player id is invalid.",
  rule: "docs/rules/host.md#the-scenario",
  scripts: {
    shared: [joined("peer-ada", "dana"), joined("peer-dana", "ada")].map((play) => ({ ...play, invalid: true })),
    distinct: joined("ada", "peer-ada"),
  },
  check({ shared, distinct }) {
    for (const run of shared) expectInvalid(run);
    expectHp(distinct, { cleo: 110, ada: 70, bo: 45, "peer-ada": 60 });
  },
});
