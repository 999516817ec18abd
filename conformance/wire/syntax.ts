import { isUtf8 } from "node:buffer";
import { isDense, withStandIns } from "./dense.ts";
import { type Line, parseLine } from "./read.ts";

/** The pattern doubles in length with each level. */
const QUICK_NESTING = 5;
/** A pattern's stack grows with the line. */
const MAX_QUICK_BYTES = 64 * 1024;

const PLAIN = String.raw`[^"\\\x00-\x1f]*`;
const STRING = String.raw`"${PLAIN}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${PLAIN})*"`;
const SCALAR = String.raw`${STRING}|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null`;

function valuePattern(nesting: number): string {
  if (nesting === 0) return SCALAR;
  const inner = `(?:${valuePattern(nesting - 1)})`;
  const object = String.raw`\{(?:${STRING}: ?${inner}(?:, ?(?=")|(?=\})))*\}`;
  const array = String.raw`\[(?:${inner}(?:, ?(?!\])|(?=\])))*\]`;
  return `${SCALAR}|${object}|${array}`;
}

/** Matches JSON as it is usually written, and nothing that is not JSON, in a quarter of the time of a parse. */
const USUAL_JSON = new RegExp(`^(?:${valuePattern(QUICK_NESTING)})$`);

function parses(bytes: Buffer): boolean {
  if (bytes.length <= MAX_QUICK_BYTES && USUAL_JSON.test(bytes.toString("latin1"))) return true;
  const text = bytes.toString();
  try {
    JSON.parse(isDense(text) ? withStandIns(bytes) : text);
    return true;
  } catch {
    return false;
  }
}

/** Throws the `InputError` that names a line which is not UTF-8 JSON. Unlike `parseLine`, it lets a 64-bit id by. */
export function requireJson(path: string, line: Line): void {
  if (!isUtf8(line.bytes) || !parses(line.bytes)) parseLine(path, line);
}
