import type { Run } from "../../scripts/play.ts";
import { expectMatch, expectSame, expectThat } from "../../game/expect.ts";

/** Each run gave the records and states of the plain run of the same script, to the last digit. */
export function expectUndisturbed(plain: Run[], disturbed: Run[]): void {
  const demand = "at least 1: snapshots are proved on the scripts of the other profiles that the build claims";
  expectThat("number of scripts", plain.length, plain.length > 0, demand);
  for (const [index, { label, records, states }] of plain.entries()) {
    const run = disturbed[index]!;
    expectThat(`${label}: number of records`, 0, records.length > 0, "at least 1");
    for (const [position, record] of records.entries()) {
      expectSame(
        `${run.label}: ${record.kind} at tick ${record.tick}, records[${position}]`,
        run.records[position],
        record,
      );
    }
    expectMatch(`${run.label}: number of records`, run.records.length, records.length);
    for (const [ticks, state] of states)
      expectSame(`${run.label}: after ${ticks} ticks, state`, run.states.get(ticks), state);
  }
}
