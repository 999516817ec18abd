import { isUtf8 } from "node:buffer";
import { isDense, parseDense } from "./dense.ts";
import { JsonError } from "./json-error.ts";
import { MAX_NESTING, scanJson } from "./scan.ts";

const ESCAPED_SURROGATE = /\\u[dD][89a-fA-F]/;

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes, with or without its mark. */
function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0) !== (bytes[1] === 0) || (bytes[0]! >= 0xfe && bytes[1]! >= 0xfe);
}

/** Throws a `JsonError` for bytes that are not UTF-8: decoding them anyway could make two different ids equal. */
export function requireUtf8(bytes: Buffer): void {
  if (isUtf16(bytes)) {
    throw new JsonError("encoding", "the text is UTF-16, as PowerShell 5 redirection writes; save it as UTF-8", 0);
  }
  if (!isUtf8(bytes)) {
    const offset = bytes.toString().indexOf("\ufffd");
    throw new JsonError("encoding", "the text is not valid UTF-8; write it as UTF-8, not in a code page", offset);
  }
}

/** The number of keys in a value, or NaN if it is nested too deep or holds a number that may have been rounded. */
function countKeys(value: unknown, depth: number): number {
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? 0 : NaN;
  if (typeof value !== "object" || value === null) return 0;
  if (depth === MAX_NESTING) return NaN;
  let count = 0;
  if (Array.isArray(value)) {
    for (const element of value) count += countKeys(element, depth + 1);
  } else {
    for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key], depth + 1);
  }
  return count;
}

/** Never less than the number of keys that the text spells, since each is followed by such a colon. */
function countKeyColons(text: string): number {
  let count = 0;
  for (let offset = text.indexOf(":"); offset !== -1; offset = text.indexOf(":", offset + 1)) {
    const before = text.charCodeAt(offset - 1);
    // A colon after an escaped quote is inside a string, such as a snapshot, unless the backslash is itself escaped.
    if (before === 0x22) count += text.charCodeAt(offset - 2) !== 0x5c || text.charCodeAt(offset - 3) === 0x5c ? 1 : 0;
    else if (before <= 0x20) count += 1;
  }
  return count;
}

/**
 * Parses UTF-8 JSON, and throws a `JsonError` for whatever `JSON.parse` would refuse, hide or round. A repeated key
 * leaves the value with fewer keys than the text, so two counts clear nearly every text without a second parse.
 */
export function parseStrict(bytes: Buffer): unknown {
  const text = bytes.toString();
  // Decoding puts this character for every bad byte, and looking for it costs less than a second pass over the bytes.
  if (text.includes("\ufffd")) requireUtf8(bytes);
  if (isDense(text)) {
    requireUtf8(bytes);
    scanJson(text);
    return parseDense(bytes);
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    requireUtf8(bytes);
    scanJson(text);
    throw error;
  }
  if (countKeys(value, 0) !== countKeyColons(text) || (text.includes("\\") && ESCAPED_SURROGATE.test(text))) {
    scanJson(text);
  }
  return value;
}
