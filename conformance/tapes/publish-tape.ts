import { appendFileSync, closeSync, copyFileSync, openSync, readSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { demandReplaceable, holdsOutput, isGzipped } from "../files/replaceable.ts";
import { replaceFile } from "../files/write-file.ts";

const PACKED_BLOCK_BYTES = 16 * 1024 * 1024;

function* readBlocks(path: string, bytes: number): Generator<Buffer> {
  const [descriptor, block] = [openSync(path, "r"), Buffer.allocUnsafe(bytes)];
  try {
    for (let length; (length = readSync(descriptor, block)) > 0;) yield block.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a finished tape in its place, all at once. It is gzipped if the old one was, or if a new one's name ends in `.gz`. */
export function publishTape(draft: string, path: string): void {
  demandReplaceable(path, "tape");
  const isPacked = holdsOutput(path, "tape") ? isGzipped(path) : /\.gz$/i.test(path);
  replaceFile(path, (temporary) => {
    if (!isPacked) return copyFileSync(draft, temporary);
    writeFileSync(temporary, "");
    // A gzip file may be several in a row, so a long tape is never in memory.
    for (const block of readBlocks(draft, PACKED_BLOCK_BYTES)) appendFileSync(temporary, gzipSync(block));
  });
}
