// What tells differences of one cause apart: two moves that both got weaker each change `hit /damage`. A mark is a word
// in or just before the record that differs, and it counts where records that stayed equal seldom have it.
import type { AnyCommand } from "../../schemas/generated/types.ts";
import { isObject } from "../wire/canonical.ts";
import { kindOf } from "./difference.ts";
import { isWithin, type Path } from "./pointers.ts";

/** A field goes into a group's name if it foretells a difference nearly as well as the best one does. */
const NEARLY = 0.9;
/** More are named only where they part one group from another. */
const MAX_IDLE_MARKS = 3;
const MAX_WORD_CHARACTERS = 60;
const MAX_WORDS_OF_A_RECORD = 50;
/** Such as `Thunder Punch` or `skill_102`, and not a GUID, a time or `70/100`. */
const NAME = /^\p{L}\D*\d{0,4}$/u;

/** Where a field's words come from: the record itself, what a command chose, or anything else near it. */
const [OWN, CHOSEN, NEARBY] = [0, 1, 2];

type Word = string | number;

/** The place of a record in its fight. */
export interface Scene {
  record: unknown;
  /** The last few records before it, the nearest last. */
  before: readonly unknown[];
  /** Those of the last tick, up to the record's, that had any. */
  commands: readonly AnyCommand[];
}

/** By field, such as `/weapon`, `move /args/1` or `command /move`. */
export type Words = Map<string, Word[]>;

export interface Mark {
  field: string;
  word: Word;
}

/** `Thunder Punch` in a record is `thunderpunch` in a command. */
function plainWord(word: Word): string {
  return String(word)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Each text and whole number in a value, with its path. */
export function* leavesOf(value: unknown, path: Path = []): Generator<[Path, Word]> {
  if (Array.isArray(value) || isObject(value)) {
    for (const [key, member] of Object.entries(value)) yield* leavesOf(member, [...path, key]);
  } else if (Number.isInteger(value) || (typeof value === "string" && value.length <= MAX_WORD_CHARACTERS)) {
    yield [path, value as Word];
  }
}

/** `names` are the texts of the fight's script. Fields at `hidden` pointers differ by chance, so they mark nothing. */
export function wordsOf({ record, before, commands }: Scene, names: Set<string>, hidden: string[][]): Words {
  const words: Words = new Map();
  function add(owner: string, value: unknown, isCommand: boolean): void {
    let count = 0;
    for (const [path, word] of leavesOf(value)) {
      if (path[0] === "tick" || path[0] === "ext" || (path[0] === "kind" && !isCommand)) continue;
      if (!isCommand && hidden.some((steps) => isWithin(path, steps))) continue;
      // A number in a record is a result, unless commands choose it under the same name.
      const isName =
        typeof word === "number"
          ? isCommand || commands.some((command) => Object.hasOwn(command, path.at(-1)!))
          : isCommand || NAME.test(word) || names.has(word);
      if (!isName) continue;
      if (++count > MAX_WORDS_OF_A_RECORD) return;
      const field = `${owner}/${path.join("/")}`;
      if (!words.get(field)?.includes(word)) words.set(field, [...(words.get(field) ?? []), word]);
    }
  }
  add("", record, false);
  const kinds = new Set([kindOf(record)]);
  for (const other of before.toReversed()) {
    if (!kinds.has(kindOf(other))) add(`${kindOf(other)} `, other, false);
    kinds.add(kindOf(other));
  }
  for (const command of commands) add("command ", command, true);
  return words;
}

function isCommanded(word: Word, words: Words): boolean {
  const commanded = [...words].flatMap(([field, each]) => (field.startsWith("command ") ? each : []));
  return commanded.some((each) => plainWord(each) === plainWord(word));
}

interface Count {
  differing: number;
  equal: number;
}

interface Field {
  name: string;
  /** The word of each difference. */
  words: (Word | undefined)[];
  /** The share of the records with those words that differed, and the same with rare words trusted less. */
  purity: number;
  score: number;
  distance: number;
}

/** Weighs the words of some differences of one cause against those of the records that stayed equal. */
export class Marking {
  readonly #counts = new Map<string, Map<Word | undefined, Count>>();
  #equalRecords = 0;

  constructor(readonly differences: readonly Words[]) {
    for (const field of new Set(differences.flatMap((words) => [...words.keys()]))) {
      const counts = new Map<Word | undefined, Count>();
      for (const word of differences.flatMap((words): (Word | undefined)[] => words.get(field) ?? [undefined]))
        counts.set(word, { differing: (counts.get(word)?.differing ?? 0) + 1, equal: 0 });
      this.#counts.set(field, counts);
    }
  }

  seeEqual(words: Words): void {
    this.#equalRecords += 1;
    for (const [field, counts] of this.#counts) {
      for (const word of words.get(field) ?? [undefined]) if (counts.has(word)) counts.get(word)!.equal += 1;
    }
  }

  #weigh(name: string): Field {
    const share = (word: Word | undefined, doubt: number): number => {
      const { differing, equal } = this.#counts.get(name)!.get(word)!;
      return differing / (differing + equal + doubt);
    };
    // Several commands of one tick each give a word.
    const words = this.differences.map((each) => each.get(name)?.toSorted((a, b) => share(b, 1) - share(a, 1))[0]);
    const mean = (doubt: number): number =>
      words.reduce<number>((sum, word) => sum + share(word, doubt), 0) / words.length;
    const isChosen = words.some((word, index) => word !== undefined && isCommanded(word, this.differences[index]!));
    const distance = name.startsWith("/") ? OWN : isChosen ? CHOSEN : NEARBY;
    return { name, words, purity: mean(0), score: mean(1), distance };
  }

  #chooseFields(): Field[] {
    const { length } = this.differences;
    const isScattered = ({ words }: Field): boolean => new Set(words).size > Math.max(2, length / 2);
    // A number that is new nearly every time is an amount or a place.
    const isAmount = (field: Field): boolean =>
      isScattered(field) && field.words.some((word) => typeof word === "number");
    // A word that every record has, such as the kind of the only command, says nothing.
    const chance = length / (length + this.#equalRecords);
    const isTelling = ({ purity, name }: Field): boolean =>
      this.#equalRecords === 0 ? name !== "command /kind" : purity >= Math.min(1.5 * chance, (1 + chance) / 2);
    const fields = [...this.#counts.keys()].map((name) => this.#weigh(name)).filter((field) => !isAmount(field));
    const [best] = fields.toSorted((a, b) => b.score - a.score);
    // In doubt it parts too much, since a group that holds two changes would let one be accepted with the other.
    const chosen = fields.filter((field) => isTelling(field) && field.purity >= NEARLY * best!.purity);
    // But a word from nearby that is new nearly every time, and that no one chose, is there by chance.
    return chosen.filter(
      (field) => field.distance < NEARBY || field.score >= NEARLY * best!.score || !isScattered(field),
    );
  }

  /** The marks of each difference. Equal marks make a group. */
  marks(): Mark[][] {
    let marks: Mark[][] = this.differences.map(() => []);
    const countGroups = (all: Mark[][]): number => new Set(all.map((each) => JSON.stringify(each))).size;
    const variety = ({ words }: Field): number => new Set(words).size;
    const fields = this.#chooseFields().toSorted(
      (a, b) => b.purity - a.purity || a.distance - b.distance || variety(b) - variety(a),
    );
    for (const { name: field, words } of fields) {
      const longer = marks.map((own, index) => {
        const word = words[index];
        const isNew = word !== undefined && !own.some((mark) => plainWord(mark.word) === plainWord(word));
        return isNew ? [...own, { field, word }] : own;
      });
      if (longer.every(({ length }) => length <= MAX_IDLE_MARKS) || countGroups(longer) > countGroups(marks))
        marks = longer;
    }
    return marks;
  }
}
