// `proofhouse/vitest`: an entry of its own, so that the main one works where vitest is not installed.
import { describe, test } from "vitest";
import { explainResult } from "../conformance/report/terminal.ts";
import { groupResults, labelOf, titleOf } from "../conformance/report/wording.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { exitCodeOfResult, judgedNothing } from "../conformance/report/report.ts";
import type { Report, Result } from "../schemas/generated/types.ts";
import { certify, type CertifyOptions } from "./certify.ts";

function register(result: Result): void {
  test(titleOf(result), (context) => {
    if (exitCodeOfResult(result) > 0) {
      const failure = new Error(`${labelOf(result)}\n${explainResult(result)}`);
      // The frames would all be ours, and the fault is in the build.
      failure.stack = "";
      throw failure;
    }
    if (result.verdict !== "pass")
      context.skip(result.knownFailing ? "known to fail" : (result.waiver ?? result.message));
  });
}

/**
 * Certifies a build, and registers each verdict as a test, in a suite for each profile. Await it at the top level of
 * a test file. The whole run comes first, since only the build can say which proofs apply to it.
 */
export async function describeProofs(options: CertifyOptions): Promise<Report> {
  const report = await certify(options);
  if (judgedNothing(report))
    throw new InputError(`no proof could run: ${report.results.map(({ message }) => message).join("; ")}`);
  for (const [group, results] of groupResults(report.results)) describe(group, () => results.forEach(register));
  return report;
}
