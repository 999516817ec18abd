// Expectations about when things happen in a fight.
import { type CombatRecord, type CommandRefused, expectMatch } from "proofhouse/game";
import type { Draft } from "../scripts/draft.ts";
import type { CombatRun } from "./shots.ts";

type Kind = CombatRecord["kind"];

function recordsOf(run: CombatRun, kinds: Kind[]): CombatRecord[] {
  return run.records.filter(({ kind }) => kinds.includes(kind));
}

/** A run has one record of this kind for each entry, in order, with the entry's fields. */
export function expectEach<Of extends Kind>(
  run: CombatRun,
  kind: Of,
  expected: Draft<Extract<CombatRecord, { kind: Of }>>[],
): void {
  expectMatch(`${run.label}: ${kind} records`, recordsOf(run, [kind]), expected);
}

export function expectTicks(run: CombatRun, kind: Kind, ticks: number[]): void {
  const seen = recordsOf(run, [kind]).map(({ tick }) => tick);
  expectMatch(`${run.label}: ticks of the ${kind} records`, seen, ticks);
}

/** These are all of a run's refusals, as tick and reason. */
export function expectRefused(run: CombatRun, ...expected: [number, CommandRefused["reason"]][]): void {
  expectEach(
    run,
    "command.refused",
    expected.map(([tick, reason]) => ({ tick, reason })),
  );
}

/** Among the records of one tick, those of these kinds are exactly these, in this order. */
export function expectOrder(run: CombatRun, tick: number, kinds: Kind[]): void {
  const seen = recordsOf(run, kinds).filter((record) => record.tick === tick);
  expectMatch(
    `${run.label}: order of records in tick ${tick}`,
    seen.map(({ kind }) => kind),
    kinds,
  );
}
