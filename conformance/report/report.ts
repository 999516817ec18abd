import type { Report, Result, Verdict } from "../../schemas/generated/types.ts";
import { PACKAGE_VERSION } from "../files/package.ts";

export const REPORT_VERSION = 1;

const EXIT_CODES: Record<Verdict, number> = { pass: 0, "not-run": 0, fail: 1, "build-fault": 3, "harness-fault": 4 };

/** Seconds since a reading of `performance.now()`, to the millisecond. */
export function secondsSince(startedMilliseconds: number): number {
  return Math.round(performance.now() - startedMilliseconds) / 1000;
}

/** A report, from what only its command knows. */
export function createReport(fields: Pick<Report, "command" | "results"> & Partial<Report>): Report {
  return { version: REPORT_VERSION, suite: { version: PACKAGE_VERSION }, durationSeconds: 0, ...fields };
}

/** What one result asks the process to exit with. */
export function exitCodeOfResult({ verdict, knownFailing, waiver, isBadInput }: Result): number {
  if (isBadInput) return 2;
  const isExcused = knownFailing || waiver !== undefined;
  // Excuses must go as the build improves, so an excused proof that passes fails the run.
  if (isExcused && verdict === "pass") return EXIT_CODES.fail;
  return isExcused && verdict === "fail" ? 0 : EXIT_CODES[verdict];
}

/** Nothing in the report was judged, which must never read as a success. */
export function judgedNothing(report: Report): boolean {
  return report.results.every(({ verdict }) => verdict === "not-run");
}

/** The highest exit code that any result asks for, or 2 where nothing was judged. */
export function exitCodeOf(report: Report): number {
  if (judgedNothing(report)) return 2;
  return report.results.reduce((highest, result) => Math.max(highest, exitCodeOfResult(result)), 0);
}
