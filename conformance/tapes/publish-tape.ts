import { appendFileSync, closeSync, copyFileSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { demandReplaceable, holdsOutput } from "../files/replaceable.ts";
import { replaceFile } from "../files/write-file.ts";

const OPENING_BYTES = 4096;
const PACKED_BLOCK_BYTES = 16 * 1024 * 1024;

function* readBlocks(path: string, bytes: number): Generator<Buffer> {
  const [descriptor, block] = [openSync(path, "r"), Buffer.allocUnsafe(bytes)];
  try {
    for (let length; (length = readSync(descriptor, block)) > 0;) yield block.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function isGzippedTape(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const [opening] = readBlocks(path, OPENING_BYTES);
    const text = gunzipSync(opening!, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
    return /^\s*\{[^\n]*"proofhouseTape"\s*:/.test(text);
  } catch {
    // It is absent, or not gzipped.
    return false;
  }
}

/** Whether a file starts as a tape does, gzipped or not. */
export function holdsTape(path: string): boolean {
  return holdsOutput(path, "tape") || isGzippedTape(path);
}

/** Throws an `InputError` for a file that a tape must not replace. */
export function demandRoomForTape(path: string): void {
  if (!isGzippedTape(path)) demandReplaceable(path, "tape");
}

/** Puts a finished tape in its place, all at once. It is gzipped if the old one was, or if a new one's name ends in `.gz`. */
export function publishTape(draft: string, path: string): void {
  demandRoomForTape(path);
  const isPacked = isGzippedTape(path) || (/\.gz$/i.test(path) && !holdsOutput(path, "tape"));
  replaceFile(path, (temporary) => {
    if (!isPacked) return copyFileSync(draft, temporary);
    writeFileSync(temporary, "");
    // A gzip file may be several in a row, so a long tape is never in memory.
    for (const block of readBlocks(draft, PACKED_BLOCK_BYTES)) appendFileSync(temporary, gzipSync(block));
  });
}
