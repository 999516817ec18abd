import { defineProof } from "proofhouse/game";
import { fire } from "../../scripts/index.ts";
import { expectEach } from "../../expect/timeline.ts";
import { mining } from "./plays.ts";

export default defineProof({
  number: 582,
  name: "MinesKeepTheirOwnClocks",
  profiles: ["weapons"],
  claim: "A mine that goes off does not delay the next one.",
  rule: "docs/rules/blasts.md#mines",
  scripts: { pair: mining({ armSeconds: 0.125, lifetimeSeconds: 0.25 }, { commands: [fire(3), fire(3)] }) },
  check({ pair }) {
    expectEach(
      pair,
      "blast.detonated",
      [1, 2].map((number) => ({ tick: 7, source: `raider/cannon/${number}`, reason: "lifetime" })),
    );
  },
});
