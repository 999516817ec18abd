// `{}` takes two bytes of a line and some sixty of memory, so a legal line of millions of them would fill the heap.
const MAX_EMPTY_VALUES = 500_000;
const EMPTY = /\{\s*\}|\[\s*\]/g;
/** Strict JSON has no infinite number, so the two can stand for the empty object and the empty list. */
const OBJECT_STAND_IN = Buffer.from(" 1e999 ");
const LIST_STAND_IN = Buffer.from(" -1e999 ");
const EMPTY_OBJECT = Object.freeze({});
const EMPTY_LIST = Object.freeze([]);

const [QUOTE, BACKSLASH, OPEN_BRACE, OPEN_BRACKET] = Buffer.from('"\\{[');
/** In ASCII, each closing bracket is this far after its opening one. */
const TO_CLOSING = 2;
const SPACES = new Set(Buffer.from(" \t\r\n"));

export function isDense(text: string): boolean {
  if (text.length < 2 * MAX_EMPTY_VALUES) return false;
  let count = 0;
  for (const _ of text.matchAll(EMPTY)) if (++count > MAX_EMPTY_VALUES) return true;
  return false;
}

/** The text with a number in the place of each empty value. It is JSON exactly if the text was. */
export function withStandIns(bytes: Buffer): string {
  const target = Buffer.allocUnsafe((bytes.length * LIST_STAND_IN.length) / 2);
  let [length, isInString] = [0, false];
  for (let offset = 0; offset < bytes.length; offset++) {
    const byte = bytes[offset]!;
    if (!isInString && (byte === OPEN_BRACE || byte === OPEN_BRACKET)) {
      let end = offset + 1;
      while (SPACES.has(bytes[end]!)) end++;
      if (bytes[end] === byte + TO_CLOSING) {
        const standIn = byte === OPEN_BRACE ? OBJECT_STAND_IN : LIST_STAND_IN;
        for (let index = 0; index < standIn.length; index++) target[length++] = standIn[index]!;
        offset = end;
        continue;
      }
    }
    target[length++] = byte;
    if (byte === QUOTE) isInString = !isInString;
    else if (byte === BACKSLASH && ++offset < bytes.length) target[length++] = bytes[offset]!;
  }
  return target.toString("utf8", 0, length);
}

function restore(value: unknown): unknown {
  if (value === Infinity) return EMPTY_OBJECT;
  if (value === -Infinity) return EMPTY_LIST;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(restore);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, restore(member)]));
}

/** The value of a text that is known to be strict JSON. Its empty objects are all one, and so are its empty lists. */
export function parseDense(bytes: Buffer): unknown {
  return restore(JSON.parse(withStandIns(bytes)));
}

/** Gives a parsed value empty values of its own, in place, so that they can be written to. */
export function unshare(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  const members = value as Record<string | number, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (members[key] === EMPTY_OBJECT) members[key] = {};
    else if (members[key] === EMPTY_LIST) members[key] = [];
    else unshare(members[key]);
  }
}
