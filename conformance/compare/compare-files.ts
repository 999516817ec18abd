import { canonicalLine } from "../wire/canonical-line.ts";
import { isObject } from "../wire/canonical.ts";
import { jsonArrayError } from "../wire/json-array.ts";
import { type Line, nameOfInput, parseLine } from "../wire/read.ts";
import { requireJson } from "../wire/syntax.ts";
import { type Comparison, compareSides, type Side } from "./compare.ts";
import { finishReading, openRecordFile, type RecordFile, type Tape } from "../tapes/tape.ts";

export interface FileComparison extends Comparison<Line> {
  /** Of each file that is a tape. */
  tapes: [expected: Tape | undefined, seen: Tape | undefined];
}

function sideOf(path: string, file: RecordFile): Side<Line> {
  // A tape stays open past a difference, since only its end shows whether it can be trusted.
  const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => file.batches.next() }) };
  return {
    batches: file.isTape ? unclosable : file.batches,
    parse: (line) => parseLine(path, line),
    bytesOf: (line) => line.bytes.length,
    mayBeCut: !file.isTape,
  };
}

/** Two logs that are each one array would be compared as one record, with every `ext` in it. */
function requireLines(path: string, line: Line): void {
  const value = parseLine(path, line);
  if (Array.isArray(value) && value.every(isObject)) throw jsonArrayError(nameOfInput(path));
}

/** Finds the first record in which two logs or tapes differ. Lines that are equal as they stand need only be JSON. */
export async function compareFiles(expectedPath: string, seenPath: string): Promise<FileComparison> {
  const expected = await openRecordFile(expectedPath);
  const seen = await openRecordFile(seenPath);
  let isFirst = true;

  function same(left: Line, right: Line): boolean {
    if (isFirst) {
      requireLines(expectedPath, left);
      requireLines(seenPath, right);
      isFirst = false;
    }
    if (!left.bytes.equals(right.bytes)) {
      return Buffer.from(canonicalLine(expectedPath, left, true)).equals(canonicalLine(seenPath, right, true));
    }
    // A tape's lines were checked as it was read.
    if (!expected.isTape && !seen.isTape) requireJson(expectedPath, left);
    return true;
  }

  const comparison = await compareSides(sideOf(expectedPath, expected), sideOf(seenPath, seen), same);
  return { ...comparison, tapes: [await finishReading(expected), await finishReading(seen)] };
}
