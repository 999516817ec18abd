import { InputError } from "../messages/input-error.ts";
import { canonicalLine } from "./canonical-line.ts";
import { nameOfInput, readLines } from "./read.ts";

const LINE_FEED = 0x0a;
const BLOCK_BYTES = 512 * 1024;

/**
 * Streams a log with each line in canonical form and ended by LF, in blocks that are good until the next one. The lines
 * before a bad one are handed over before its error.
 */
export async function* canonicalLog(path: string, dropsExt: boolean): AsyncGenerator<Buffer> {
  let block = Buffer.allocUnsafe(BLOCK_BYTES);
  let isEmpty = true;
  for await (const batch of readLines(path)) {
    isEmpty = false;
    let length = 0;
    try {
      for (const line of batch) {
        const bytes = canonicalLine(path, line, dropsExt);
        if (length + bytes.length >= block.length) block = Buffer.concat([block], 2 * (length + bytes.length));
        block.set(bytes, length);
        length += bytes.length;
        block[length++] = LINE_FEED;
      }
    } finally {
      yield block.subarray(0, length);
    }
  }
  // The digests of two logs that were never written must not agree.
  if (isEmpty) throw new InputError(`${nameOfInput(path)} holds no line`);
}
