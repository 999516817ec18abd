import { canonicalLine } from "../wire/canonical-line.ts";
import { type Line, parseLine } from "../wire/read.ts";
import { requireJson } from "../wire/syntax.ts";
import type { Rules } from "./rules.ts";
import { type Comparison, compareSides, type Side } from "./sides.ts";
import { compareUnderRules } from "./under-rules.ts";
import { finishReading, openRecordFile, type RecordFile, type Tape } from "../tapes/tape.ts";

export interface FileComparison extends Comparison<Line> {
  /** Of each file that is a tape. */
  tapes: [expected: Tape | undefined, seen: Tape | undefined];
}

function sideOf(file: RecordFile): Side<Line> {
  // A tape stays open past a difference, since only its end shows whether it can be trusted.
  const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => file.batches.next() }) };
  return {
    batches: file.isTape ? unclosable : file.batches,
    parse: (line) => parseLine(file.path, line),
    bytesOf: (line) => line.bytes.length,
    mayBeCut: !file.isTape,
    isStored: true,
  };
}

/** Compares two files that are open. Lines that are equal as they stand need only be JSON. */
export async function compareOpenFiles(expected: RecordFile, seen: RecordFile, rules?: Rules): Promise<FileComparison> {
  function same(left: Line, right: Line): boolean {
    if (!left.bytes.equals(right.bytes)) {
      return Buffer.from(canonicalLine(expected.path, left, true)).equals(canonicalLine(seen.path, right, true));
    }
    // A tape's lines were checked as it was read.
    if (!expected.isTape && !seen.isTape) requireJson(expected.path, left);
    return true;
  }

  const sides = [sideOf(expected), sideOf(seen)] as const;
  const comparison = await (rules?.list.length ? compareUnderRules(...sides, rules) : compareSides(...sides, same));
  return { ...comparison, tapes: [await finishReading(expected), await finishReading(seen)] };
}

/** Finds the first record in which two logs or tapes differ. */
export async function compareFiles(expectedPath: string, seenPath: string, rules?: Rules): Promise<FileComparison> {
  return compareOpenFiles(await openRecordFile(expectedPath), await openRecordFile(seenPath), rules);
}
