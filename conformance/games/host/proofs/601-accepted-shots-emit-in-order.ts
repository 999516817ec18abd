import { defineProof, expectMatch, expectRecords, expectThat } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 601,
  name: "AcceptedShotsEmitInOrder",
  profiles: ["host"],
  claim: "An accepted shot publishes a hit, its damage and, if it is lethal, a death, in that order and at once.",
  rule: "docs/rules/host.md#an-accepted-shot",
  scripts: {
    shots: match([
      shoot(1, "ada", "cleo", 5),
      shoot(2, "cleo", "bo", 9),
      shoot(2, "ada", "bo", 6),
      shoot(2, "cleo", "ada", 10),
    ]),
    weaker: match([shoot(1, "ada", "bo", 5)], { damage: 7 }),
  },
  check({ shots, weaker }) {
    expectOutcomes(shots, ["hit", "hit", "kill", "hit"]);
    const damages = expectRecords(shots, "host.damage-applied").map((record) => record.damage);
    expectMatch(`${shots.label}: damage of the shots that did not kill`, damages.toSpliced(2, 1), [30, 30, 30]);
    const lethal = damages[2];
    expectThat(
      `${shots.label}: damage of the lethal shot`,
      lethal,
      lethal === 30 || lethal === 15,
      "30, or the 15 HP that were left",
    );
    expectOutcomes(weaker, ["hit"]);
    expectMatch(`${weaker.label}: damage`, expectRecords(weaker, "host.damage-applied"), [{ damage: 7 }]);
  },
});
