import { defineProof, expectMatch, expectSame } from "proofhouse/game";
import { ARRIVAL_TICK, flight, type CombatPlay } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";
import { expectOnlyFall, factorOf } from "../../expect/solution.ts";

const fireWith = (shotSpeed: number, guidance?: number): CombatPlay =>
  flight({
    cannon: {
      shotSpeed,
      penalties: { flight: 0.6 },
      ...(guidance !== undefined && { family: { kind: "guided", guidance } }),
    },
  });

export default defineProof({
  number: 318,
  name: "GuidanceOffsetsFlightTime",
  profiles: ["fire-control"],
  claim: "A longer flight lowers the guidance factor, and a guided shot wins back the share that its guidance gives.",
  rule: "docs/rules/solution.md#factors",
  scripts: {
    ideal: [flight(), fireWith(0), fireWith(120, 1)],
    fast: fireWith(480),
    slow: fireWith(120),
    steered: [0, 0.3, 0.75].map((guidance) => fireWith(120, guidance)),
  },
  check({ ideal, fast, slow, steered: [not, little, well] }) {
    for (const run of ideal) expectSame(`${run.label}: factors.guidance`, factorOf(run, "guidance"), 1);
    expectOnlyFall("guidance", ideal[1]!, fast, "with penalties.flight 0.6, a flight from 0 to 0.3125 s");
    expectOnlyFall("guidance", fast, slow, "a flight from 0.3125 to 1.25 s");
    expectOnlyFall("guidance", ideal[2]!, well!, "guidance from 1 to 0.75");
    expectOnlyFall("guidance", well!, little!, "guidance from 0.75 to 0.3");
    expectOnlyFall("guidance", little!, slow, "guidance from 0.3 to none");
    expectMatch(`${not!.label}: factors.guidance`, factorOf(not!, "guidance"), factorOf(slow, "guidance"));
    expectMatch(`${well!.label}: tick of the receipt`, expectShot(well!).tick, ARRIVAL_TICK);
  },
});
