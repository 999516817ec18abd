// Finds the rules that would make two runs of one build equal. Each guess is put to the real comparison, so rules that
// are suggested have been seen to work.
import { toPointer } from "../../schemas/pointer.ts";
import { quoteCommand } from "../messages/quote.ts";
import { type Batches, compareRecords } from "./compare.ts";
import { fieldsOf } from "./describe.ts";
import type { Difference } from "./difference.ts";
import type { FieldChange } from "./fields.ts";
import { parseRules, type Rule, Rules, wordsOfRules } from "./rules.ts";

/** Two runs of one script on one build. They are read several times. */
export type RunPair = () => [first: Batches<unknown>, second: Batches<unknown>];

type Guesses = Map<string, "ignore" | "alias">;

/** More fields than this are no stray timestamps: the fight itself has gone another way. */
const MAX_RULES = 8;
const TIME = /\d\d:\d\d|^\d{4}-\d\d-\d\d|^[\d.]+$/;
/** How a key reads once it has an alias. */
const ALIASED_KEY = /^id \d/;

function looksLikeId(value: unknown): boolean {
  return typeof value === "string" && /^(?=.*\d)\S{8,}$/.test(value) && !TIME.test(value);
}

function pointerOf(path: FieldChange["path"]): string {
  return toPointer(path.map((step) => (typeof step === "number" || ALIASED_KEY.test(step) ? "*" : step)));
}

/** The rule for one field, if a rule can name it. An alias goes first, since it still sees a wrong actor. */
function guessRule({ path, expected, seen }: FieldChange, tried: Guesses): [string, "ignore" | "alias"] | undefined {
  const [key, pointer] = [path.findLast((step) => typeof step === "string"), pointerOf(path)];
  if (pointer === "" || pointer === "/kind" || pointer === "/tick") return undefined;
  if (expected === undefined || seen === undefined)
    return path.length > 1 && looksLikeId(path.at(-1)) ? [pointerOf(path.slice(0, -1)), "alias"] : undefined;
  const isId = /(^id|[_-]id|Id|ID|[gu]uid)s?$/.test(key!) || looksLikeId(expected) || looksLikeId(seen);
  if (isId && !tried.has(pointer)) return [pointer, "alias"];
  // In a list of plain values, each place may mean something else.
  const exact = pointerOf(path.slice(0, -1)) + toPointer(path.slice(-1));
  return [tried.has(pointer) || ALIASED_KEY.test(String(path.at(-1))) ? pointer : exact, "ignore"];
}

function rulesOf(guesses: Guesses): Rule[] {
  const pointers = (type: string): string[] =>
    [...guesses.keys()].filter((key) => guesses.get(key) === type).toSorted();
  return parseRules({ ignore: pointers("ignore"), alias: pointers("alias") }, true);
}

async function findDifference(pairs: readonly RunPair[], rules: Rule[]): Promise<Difference | undefined> {
  for (const pair of pairs) {
    const { difference } = await compareRecords(...pair(), new Rules(rules));
    if (difference) return difference;
  }
  return undefined;
}

/** The rules that, added to those in force, hide all that differs within each pair. None if no few rules do. */
export async function suggestRules(pairs: readonly RunPair[], inForce: readonly Rule[]): Promise<Rule[]> {
  const guesses: Guesses = new Map();
  for (let difference; (difference = await findDifference(pairs, [...inForce, ...rulesOf(guesses)]));) {
    const found = fieldsOf(difference).map((field) => guessRule(field, guesses));
    if (found.includes(undefined) || found.every((guess) => guesses.get(guess![0]) === guess![1])) return [];
    for (const guess of found) guesses.set(...guess!);
    if (guesses.size > MAX_RULES) return [];
  }
  return rulesOf(guesses);
}

/** The same, as lines for a message. */
export async function describeSuggestedRules(pairs: readonly RunPair[], inForce: readonly Rule[]): Promise<string[]> {
  const rules = await suggestRules(pairs, inForce);
  if (rules.length === 0) return [];
  return [
    "The runs are equal under these flags. Use them if the fields are no part of the game, like a clock or a GUID:",
    `  ${quoteCommand(wordsOfRules(rules))}`,
  ];
}
