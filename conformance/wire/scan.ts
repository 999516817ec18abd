import { clip } from "../../schemas/clip.ts";
import { JsonError, type JsonRefusal } from "./json-error.ts";
import { likelyCause } from "./likely-cause.ts";
import { toPointer } from "../../schemas/pointer.ts";

/** The most objects and arrays that may be open at once. */
export const MAX_NESTING = 64;

const QUOTED_CHARACTERS = 30;
/** As many as tell any two doubles apart. */
const DOUBLE_DIGITS = 17;
const SPACE = /[ \t\r\n]*/y;
const WORD = /true|false|null/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
// oxlint-disable-next-line no-control-regex -- JSON forbids exactly these in a string.
const PLAIN_CHARACTERS = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const LONE_SURROGATE = /\p{Surrogate}/u;

type Path = readonly (string | number)[];

/** The digits of a number without the zeros at either end, and the power of ten that they count in. */
function significand(literal: string): [digits: string, exponent: number] {
  const [, whole, fraction = "", exponent = "0"] = /(\d+)(?:\.(\d+))?(?:e(.+))?/i.exec(literal)!;
  const digits = whole + fraction;
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return [digits.slice(0, end).replace(/^0+/, ""), Number(exponent) + whole!.length - end];
}

/** Whether a literal, however it is spelt, is an integer that comes out as another when its double is written again. */
function isChangedInteger(literal: string, value: number): boolean {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return false;
  const [digits, exponent] = significand(literal);
  if (exponent < 0 || digits === significand(value.toExponential())[0]) return false;
  // C's %.17g and Mono's "R" write the double 1e23 as 9.9999999999999992E+22, which is no id.
  const isRoundedDouble = /e/i.test(literal) && digits.length <= DOUBLE_DIGITS;
  return !isRoundedDouble || digits !== significand(value.toExponential(digits.length - 1))[0];
}

/**
 * The definition of strict JSON: reads a text to its end or throws the first `JsonError`. It builds no value and is
 * slow, so it runs only on text that a quicker check has doubted. `visit` hears where each member or element starts.
 */
export function scanJson(text: string, visit?: (path: Path, offset: number) => void): void {
  const path: (string | number)[] = [];
  let offset = 0;

  function refuse(refusal: JsonRefusal, what: string, start: number, advice?: string): never {
    const field = path.length > 0 && refusal !== "nesting" ? ` at ${toPointer(path)}` : "";
    throw new JsonError(refusal, `${what}${field}${advice ? ` (${advice})` : ""}`, start);
  }

  function expected(what: string): never {
    const near = text.slice(Math.max(0, offset - QUOTED_CHARACTERS), offset + QUOTED_CHARACTERS);
    const cause = likelyCause(text, offset);
    const message = `not JSON: expected ${what} near \`${near.replace(/\s+/g, " ").trim()}\``;
    return refuse("syntax", message, offset, cause && `likely cause: ${cause}`);
  }

  function match(pattern: RegExp): boolean {
    pattern.lastIndex = offset;
    if (!pattern.test(text)) return false;
    offset = pattern.lastIndex;
    return true;
  }

  function skipSpace(): void {
    if (text.charCodeAt(offset) <= 0x20) match(SPACE);
  }

  function skip(character: string): boolean {
    skipSpace();
    if (text[offset] !== character) return false;
    offset += 1;
    return true;
  }

  function scanString(): string {
    const start = offset - 1;
    do match(PLAIN_CHARACTERS);
    while (match(ESCAPE));
    if (text[offset] !== '"') expected(text[offset] === "\\" ? "a known escape" : "a closing quote");
    offset += 1;
    const value = JSON.parse(text.slice(start, offset)) as string;
    if (LONE_SURROGATE.test(value)) refuse("lone-surrogate", "a lone surrogate", start, "half of a character");
    return value;
  }

  function scanNumber(): void {
    const start = offset;
    if (!match(NUMBER)) expected("a value");
    const literal = text.slice(start, offset);
    const value = Number(literal);
    if (!Number.isFinite(value))
      refuse("number-too-large", `${clip(literal, QUOTED_CHARACTERS)} is too large for a double`, start);
    if (isChangedInteger(literal, value)) {
      const what = `the integer ${clip(literal, QUOTED_CHARACTERS)} would change to ${value}`;
      refuse("integer-changes", what, start, "send ids and seeds as strings");
    }
  }

  function scanMembers(): void {
    const keys = new Set<string>();
    do {
      if (!skip('"')) expected("a key");
      const start = offset - 1;
      const key = scanString();
      path.push(key);
      if (keys.has(key)) refuse("repeated-key", "a repeated key", start);
      keys.add(key);
      visit?.(path, start);
      if (!skip(":")) expected("a colon");
      scanValue();
      path.pop();
    } while (skip(","));
    if (!skip("}")) expected("a comma or }");
  }

  function scanElements(): void {
    let index = 0;
    do {
      path.push(index++);
      skipSpace();
      visit?.(path, offset);
      scanValue();
      path.pop();
    } while (skip(","));
    if (!skip("]")) expected("a comma or ]");
  }

  function open(bracket: string): boolean {
    if (!skip(bracket)) return false;
    if (path.length >= MAX_NESTING) refuse("nesting", `nesting deeper than the limit of ${MAX_NESTING}`, offset - 1);
    return true;
  }

  function scanValue(): void {
    if (open("{")) {
      if (!skip("}")) scanMembers();
    } else if (open("[")) {
      if (!skip("]")) scanElements();
    } else if (skip('"')) scanString();
    else if (!match(WORD)) scanNumber();
  }

  skipSpace();
  visit?.(path, offset);
  scanValue();
  skipSpace();
  if (offset < text.length) expected("nothing more");
}
