import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Report, Result } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { nameOfInput } from "../wire/read.ts";
import { compareFiles } from "./compare-files.ts";
import { counted } from "../messages/counted.ts";
import { describeField, explainDifference } from "./describe.ts";
import { changedFields } from "./fields.ts";
import { readScriptUpTo, type Tape } from "../tapes/tape.ts";

function describeScripts(expected: Tape | undefined, seen: Tape | undefined): string[] {
  if (!expected || !seen) return [];
  const [left, right] = [expected, seen].map(({ scenario, header: { ticks } }) => ({ scenario, ticks }));
  const [change] = changedFields(left, right);
  if (change) return [`the tapes hold different scripts, first at ${describeField(change)}`];
  return expected.commandsDigest === seen.commandsDigest ? [] : ["the tapes hold different commands"];
}

async function judgeFiles(paths: [string, string]): Promise<Pick<Result, "verdict" | "message" | "detail">> {
  const { equalRecords, difference, items, tapes } = await compareFiles(...paths);
  const scripts = describeScripts(...tapes);
  if (!difference) {
    const verdict = scripts.length > 0 ? "fail" : equalRecords > 0 ? "pass" : "not-run";
    return { verdict, message: [...scripts, counted(equalRecords, "equal record")].join("\n") };
  }
  // The commands take a second reading, which a pipe does not allow.
  const side = paths.findIndex((path, index) => tapes[index] && path !== "-" && statSync(path).isFile());
  const script = side < 0 ? undefined : await readScriptUpTo(paths[side]!, tapes[side]!, difference.tick ?? 0);
  const { message, detail } = explainDifference(difference, script);
  const [left, right] = paths
    .map(nameOfInput)
    .map((name, index) => (items![index] ? `${name}:${items![index].number}` : `the end of ${name}`));
  return {
    verdict: "fail",
    message: [...scripts, message, `expected is ${left}, seen is ${right}`].join("\n"),
    detail,
  };
}

function identityOf(path: string): string | undefined {
  let stats: BigIntStats;
  try {
    stats = path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    // Reading the file will say what is wrong with it.
    return undefined;
  }
  // Some network drives number every file 0.
  return stats.ino === 0n ? resolve(path) : `${stats.dev}:${stats.ino}`;
}

/** Reports the first difference between two logs or tapes, the first being the one expected. */
export async function diff(expectedPath: string, seenPath: string): Promise<Report> {
  if (expectedPath === "-" && seenPath === "-") throw new InputError("only one of the two can be standard input");
  const started = performance.now();
  const id = `${nameOfInput(expectedPath)} and ${nameOfInput(seenPath)}`;
  const identity = identityOf(expectedPath);
  if (identity !== undefined && identity === identityOf(seenPath)) {
    throw new InputError(`${id} are the same file, so they cannot differ`);
  }
  const result = { position: 0, id, group: "diff", ...(await judgeFiles([expectedPath, seenPath])) };
  return createReport({ command: "diff", results: [{ ...result, durationSeconds: secondsSince(started) }] });
}
