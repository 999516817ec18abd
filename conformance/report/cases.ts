import type { Result, Shard } from "../../schemas/generated/types.ts";
import { BuildFault } from "../builds/connection.ts";
import { InputError } from "../messages/input-error.ts";
import { secondsSince } from "./report.ts";

const MAX_FAULTS_IN_A_ROW = 3;

/** What came of judging one thing. */
export type Finding = Pick<Result, "verdict"> & Partial<Omit<Result, "position" | "durationSeconds">>;

/** One thing to judge on a build. */
export interface Case {
  heading: Pick<Result, "id" | "name" | "group" | "claim" | "rule" | "rerun" | "location">;
  /** A `BuildFault` that it throws is that verdict, an `InputError` ends the run, and anything else is our fault. */
  judge(): Promise<Finding>;
}

/** The verdict for something thrown. An `InputError` is thrown on. */
export function findingOfFault(error: unknown): Finding {
  if (error instanceof InputError) throw error;
  if (!(error instanceof BuildFault))
    return { verdict: "harness-fault", message: (error as Error)?.stack ?? String(error) };
  return { verdict: "build-fault", message: error.message, ...(error.output && { output: error.output }) };
}

/** The only result of a run whose build never said hello. */
export function resultOfFailedStart(error: unknown, shard: Shard | undefined): Result {
  return {
    position: (shard?.index ?? 1) - 1,
    id: "hello",
    group: "start",
    ...findingOfFault(error),
    durationSeconds: 0,
  };
}

/** Judges cases in turn. It goes on after a build fault, and gives up after three in a row. */
export async function judgeCases(
  cases: Iterable<[position: number, each: Case]>,
  onJudged?: (done: number) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  let faultsInARow = 0;
  for (const [position, { heading, judge }] of cases) {
    const started = performance.now();
    const finding: Finding =
      faultsInARow < MAX_FAULTS_IN_A_ROW
        ? await judge().catch(findingOfFault)
        : { verdict: "not-run", message: `gave up after ${MAX_FAULTS_IN_A_ROW} build faults in a row` };
    if (finding.verdict === "build-fault") faultsInARow++;
    else if (finding.verdict !== "not-run") faultsInARow = 0;
    const result: Result = { position, ...heading, ...finding, durationSeconds: secondsSince(started) };
    if (result.verdict === "pass") delete result.rerun;
    results.push(result);
    onJudged?.(results.length);
  }
  return results;
}
