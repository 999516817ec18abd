import { XMLBuilder } from "fast-xml-parser";
import { judgedNothing } from "../../conformance/report/report.ts";
import type { Report, Result } from "../../schemas/generated/types.ts";
import { visibleText } from "../../conformance/messages/safe-text.ts";
import { explainResult } from "../../conformance/report/terminal.ts";
import { groupResults, labelOf, standingOf, titleOf, type Standing } from "../../conformance/report/wording.ts";

const ELEMENTS: Record<Standing, "failure" | "error" | "skipped" | undefined> = {
  pass: undefined,
  fail: "failure",
  "known-failing": "skipped",
  waived: "skipped",
  "now-passing": "failure",
  "not-run": "skipped",
  "build-fault": "error",
  "harness-fault": "error",
};

/** Stands in for an empty run, which a CI server would otherwise show as green. */
const NOTHING_JUDGED: Result = {
  position: 0,
  id: "something is judged",
  group: "run",
  verdict: "fail",
  message: "Nothing was judged.",
  durationSeconds: 0,
};

function countsOf(results: Result[]): Record<"@tests" | "@failures" | "@errors" | "@skipped", number> {
  const count = (element: string): number => results.filter((each) => ELEMENTS[standingOf(each)] === element).length;
  return {
    "@tests": results.length,
    "@failures": count("failure"),
    "@errors": count("error"),
    "@skipped": count("skipped"),
  };
}

function testCaseOf(result: Result, suiteName: string): object {
  const element = ELEMENTS[standingOf(result)];
  const message = visibleText(`${labelOf(result)}: ${result.message?.split("\n")[0] ?? titleOf(result)}`);
  const type = element === "skipped" ? {} : { "@type": result.outcome ?? result.verdict };
  return {
    "@name": visibleText(titleOf(result)),
    "@classname": suiteName,
    "@time": result.durationSeconds.toFixed(3),
    ...(element && { [element]: { "@message": message, ...type, "#text": explainResult(result) } }),
  };
}

/** A test suite for each group, and a test case for each result. */
export function renderJunit(report: Report): string {
  const results = judgedNothing(report) ? [...report.results, NOTHING_JUDGED] : report.results;
  const testsuite = [...groupResults(results)].map(([group, members]) => {
    const name = visibleText(`${report.command}.${group}`);
    return {
      "@name": name,
      ...countsOf(members),
      "@time": members.reduce((total, { durationSeconds }) => total + durationSeconds, 0).toFixed(3),
      testcase: members.map((result) => testCaseOf(result, name)),
    };
  });
  // Jenkins' schema allows no `skipped` on the root.
  const { "@skipped": _, ...counts } = countsOf(results);
  const builder = new XMLBuilder({
    format: true,
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: { "@name": "proofhouse", ...counts, "@time": report.durationSeconds.toFixed(3), testsuite },
  });
}
