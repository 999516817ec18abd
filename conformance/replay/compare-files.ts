import { canonicalLine } from "../wire/canonical-line.ts";
import { type Line, parseLine } from "../wire/read.ts";
import { type Comparison, compareSides, type Side } from "./compare.ts";
import { finishReading, openRecordFile, type RecordFile, type Tape } from "./tape.ts";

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

/** Finds the first record in which two logs or tapes differ. Lines that are equal as they stand are not parsed. */
export async function compareFiles(expectedPath: string, seenPath: string): Promise<FileComparison> {
  const expected = await openRecordFile(expectedPath);
  const seen = await openRecordFile(seenPath);
  const comparison = await compareSides(
    sideOf(expectedPath, expected),
    sideOf(seenPath, seen),
    (left, right) =>
      left.bytes.equals(right.bytes) ||
      Buffer.from(canonicalLine(expectedPath, left, true)).equals(canonicalLine(seenPath, right, true)),
  );
  return { ...comparison, tapes: [await finishReading(expected), await finishReading(seen)] };
}
