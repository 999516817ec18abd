// A sweep's report is in the format of mutation-testing-report-schema. Everything that is printed comes from it alone.
import type { MutantResult, MutationTestResult } from "mutation-testing-report-schema/api";
import type { SweepConfig } from "../../schemas/generated/types.ts";

export const SWEEP_REPORT_VERSION = 1;

export interface SweepReport extends MutationTestResult {
  config: SweepConfig;
}

export type Counts = Record<MutantResult["status"], number>;

/** Each mutant with the name of its file. */
export function mutantsOf({ files }: SweepReport): [file: string, mutant: MutantResult][] {
  return Object.entries(files).flatMap(([file, { mutants }]) =>
    mutants.map((mutant): [string, MutantResult] => [file, mutant]),
  );
}

export function countsOf(report: SweepReport): Counts {
  const counts = {
    Killed: 0,
    Timeout: 0,
    Survived: 0,
    NoCoverage: 0,
    Ignored: 0,
    CompileError: 0,
    RuntimeError: 0,
    Pending: 0,
  };
  for (const [, { status }] of mutantsOf(report)) counts[status]++;
  return counts;
}

/** The percentage detected, as the viewer has it: known survivors, and mutants with no verdict, are left out. */
export function scoreOf({ Killed, Timeout, Survived, NoCoverage }: Counts): number | undefined {
  const judged = Killed + Timeout + Survived + NoCoverage;
  return judged === 0 ? undefined : (100 * (Killed + Timeout)) / judged;
}

/** With a least score, survivors are allowed down to it. With none, no survivor is allowed that is not listed. */
export function fallsShort(report: SweepReport): boolean {
  return (scoreOf(countsOf(report)) ?? 100) < (report.config.minScore ?? 100);
}

export function exitCodeOfSweep(report: SweepReport): number {
  if (countsOf(report).RuntimeError > 0) return 3;
  return fallsShort(report) || report.config.wrongEntries.length > 0 ? 1 : 0;
}
