import type { Report, Result } from "../../schemas/generated/types.ts";
import { InputError } from "../input-error.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { nameOfInput } from "../wire/read.ts";
import { compareFiles, type FileComparison } from "./compare-files.ts";
import { counted, describeField, explainDifference } from "./describe.ts";
import { changedFields } from "./fields.ts";

function judgeComparison(
  names: string[],
  { equalRecords, difference, items = [undefined, undefined], tapes: [expected, seen] }: FileComparison,
): Pick<Result, "verdict" | "message" | "detail"> {
  const [change] = expected && seen ? changedFields(expected.script, seen.script) : [];
  const scripts = change ? [`the tapes hold different scripts, first at ${describeField(change)}`] : [];
  if (!difference) {
    const message = [...scripts, counted(equalRecords, "equal record")].join("\n");
    return { verdict: change ? "fail" : "pass", message };
  }
  const { message, detail } = explainDifference(difference, (expected ?? seen)?.script);
  const [left, right] = names.map((name, side) =>
    items[side] ? `${name}:${items[side].number}` : `the end of ${name}`,
  );
  return {
    verdict: "fail",
    message: [...scripts, message, `expected is ${left}, seen is ${right}`].join("\n"),
    detail,
  };
}

/** Reports the first difference between two logs or tapes, the first being the one expected. */
export async function diff(expectedPath: string, seenPath: string): Promise<Report> {
  if (expectedPath === "-" && seenPath === "-") throw new InputError("only one of the two can be standard input");
  const started = performance.now();
  const names = [expectedPath, seenPath].map(nameOfInput);
  const judged = judgeComparison(names, await compareFiles(expectedPath, seenPath));
  const result = { position: 0, id: names.join(" and "), group: "diff", ...judged };
  return createReport({ command: "diff", results: [{ ...result, durationSeconds: secondsSince(started) }] });
}
