import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp, expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 602,
  name: "SendersOwnTheirPlayerId",
  profiles: ["host"],
  claim: "An input counts only if it comes from a known peer that owns the player id in it.",
  rule: "docs/rules/host.md#the-sender",
  scripts: {
    forged: match([
      shoot(1, "ada", "cleo", 5, { peer: "peer-stranger" }),
      shoot(2, "ada", "cleo", 6, { peer: "ada" }),
      shoot(3, "ada", "cleo", 7, { peer: "peer-bo" }),
      shoot(4, "nobody", "cleo", 8, { peer: "peer-ada" }),
      shoot(5, "ADA", "cleo", 9, { peer: "peer-ada" }),
      shoot(6, "ada", "cleo", 10),
    ]),
  },
  check({ forged }) {
    expectOutcomes(forged, ["unknown-peer", "unknown-peer", "not-owner", "not-owner", "not-owner", "hit"]);
    expectHp(forged, { cleo: 80, ada: 70, bo: 45 });
  },
});
