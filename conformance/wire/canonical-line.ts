import { canonicalJson, canonicalRecord, isObject } from "./canonical.ts";
import { type Line, parseLine } from "./read.ts";
import { respell } from "./respell.ts";

/** The canonical bytes of one line of a file, good until the next call. Throws the `InputError` that names the line. */
export function canonicalLine(path: string, line: Line, dropsExt: boolean): Buffer {
  const quick = respell(line.bytes, dropsExt);
  if (quick) return quick;
  const value = parseLine(path, line);
  return Buffer.from(dropsExt && isObject(value) ? canonicalRecord(value) : canonicalJson(value));
}
