import { defineProof, type Play } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp, expectOutcomes } from "../expect.ts";

const NOT_FINITE = ["NaN", "Infinity", "-Infinity"] as const;
type Part = number | (typeof NOT_FINITE)[number];
const aimed = (x: Part, z: Part): Play<"host"> => match([shoot(2, "ada", "cleo", 5, { aim: { x, z } })]);

export default defineProof({
  number: 605,
  name: "AimMustBeFiniteAndNonZero",
  profiles: ["host"],
  claim: "An aim is usable when both its parts are finite and one is not zero, whatever its length.",
  rule: "docs/rules/host.md#the-aim",
  scripts: {
    unusable: [aimed(0, 0), ...NOT_FINITE.flatMap((part) => [aimed(part, 0.8), aimed(0.6, part)])],
    usable: [aimed(0, 1), aimed(-1, 0), aimed(0.5, -0.5), aimed(0.0625, 0), aimed(-3000, -4000)],
  },
  check({ unusable, usable }) {
    for (const run of unusable) {
      expectOutcomes(run, ["bad-aim"]);
      expectHp(run, { cleo: 110, ada: 70, bo: 45 });
    }
    for (const run of usable) expectOutcomes(run, ["hit"]);
  },
});
