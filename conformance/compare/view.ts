// One side's records as the rules leave them.
import { canonicalJson, isObject } from "../wire/canonical.ts";
import { Aliases } from "./aliases.ts";
import { changedFields, type FieldChange } from "./fields.ts";
import { fitsStep, type Path } from "./pointers.ts";
import type { Rule, Rules } from "./rules.ts";

/** A team's `normalise` has a bug, which says nothing about the build. */
export class NormaliseFault extends Error {
  constructor(cause: unknown, record: unknown) {
    super(`the function normalise is at fault, and not the build: ${(cause as Error)?.message ?? cause}`);
    const frames = String((cause as Error)?.stack).match(/^\s+at .*/gm) ?? [];
    const given = `it was given ${JSON.stringify(record).slice(0, 200)}`;
    this.stack = [this.message, given, ...frames.slice(0, 3)].join("\n");
  }
}

export interface View {
  published: unknown;
  normalised: unknown;
  /** What is compared. */
  left: unknown;
  /** What `ignore` and `alias` took away, by its place. */
  taken: Map<string, [Rule, unknown]>;
}

interface Walk {
  /** Absent for a look that gives no id a number. */
  taken?: View["taken"];
  /** The key under which such a look is taken. */
  ownId?: string;
}

/** A member of an object whose keys are ids. */
interface Entry {
  id: string;
  number: number;
  look: unknown;
}

const LEFT_OUT = Symbol("left out");

function runNormalise(normalise: NonNullable<Rule["normalise"]>, record: unknown): unknown {
  try {
    const returned: unknown = normalise(structuredClone(record));
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new Error("it returned a promise; it must return a record");
    }
    if (!isObject(returned)) throw new Error(`it returned ${JSON.stringify(returned)}; it must return a record`);
    return JSON.parse(JSON.stringify(returned, refuseWhatJsonLoses));
  } catch (error) {
    throw new NormaliseFault(error, record);
  }
}

/** Each of these would look the same on both sides, whatever it was made from. */
function refuseWhatJsonLoses(key: string, value: unknown): unknown {
  const isLost = typeof value === "number" ? !Number.isFinite(value) : value instanceof Map || value instanceof Set;
  if (isLost || typeof value === "function") throw new Error(`it made ${key} ${String(value)}, which is no JSON`);
  return value;
}

function orderOf(change: FieldChange | undefined): number {
  if (!change) return 0;
  const { expected, seen } = change;
  if (typeof expected === "number" && typeof seen === "number") return expected - seen;
  return (canonicalJson(expected) ?? "") < (canonicalJson(seen) ?? "") ? -1 : 1;
}

export class Viewer {
  readonly #aliases = new Aliases();
  readonly #rules: Rules;
  readonly #pointing: Rule[];

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#pointing = rules.list.filter(({ type }) => type === "ignore" || type === "alias");
  }

  ofRecord(published: unknown): View {
    let normalised = published;
    for (const { normalise } of this.#rules.list) if (normalise) normalised = runNormalise(normalise, normalised);
    const view = this.ofState(normalised, "ext");
    view.published = published;
    return view;
  }

  /** A state has no kind to drop, and is no record for `normalise`. */
  ofState(value: unknown, neverCompared?: string): View {
    this.#rules.noteMatches(value);
    const taken: View["taken"] = new Map();
    const isSpared = neverCompared !== undefined && isObject(value) && Object.hasOwn(value, neverCompared);
    const bare = isSpared ? Object.fromEntries(Object.entries(value).filter(([key]) => key !== neverCompared)) : value;
    return { published: value, normalised: value, left: this.#walk(bare, this.#pointing, [], { taken }), taken };
  }

  /** `rules` are those whose pointers fit the path so far. */
  #walk(value: unknown, rules: Rule[], path: Path, walk: Walk): unknown {
    if (rules.length === 0) return value;
    const arrived = rules.filter(({ steps }) => steps.length <= path.length);
    const rule = arrived.find(({ type }) => type === "ignore") ?? arrived[0];
    if (rule?.type === "ignore") {
      walk.taken?.set(JSON.stringify(path), [rule, value]);
      return LEFT_OUT;
    }
    if (Array.isArray(value)) return this.#walkList(value, rules, path, walk);
    if (isObject(value) && rule) return this.#walkKeyedById(value, rule, rules, path, walk);
    if (isObject(value)) return this.#walkFields(value, rules, path, walk);
    // Null, false and an empty text say that there is no one, which must not match someone.
    if (!rule || !(typeof value === "number" || (typeof value === "string" && value !== ""))) return value;
    const id = String(value);
    if (!walk.taken) return id === walk.ownId ? "its own id" : `id ${this.#aliases.peek(id)}`;
    walk.taken.set(JSON.stringify(path), [rule, value]);
    return `id ${this.#aliases.take([id])}`;
  }

  #walkFields(object: Record<string, unknown>, rules: Rule[], path: Path, walk: Walk): unknown {
    const copy = { ...object };
    const named = Object.keys(object).filter((key) => rules.some(({ steps }) => fitsStep(steps[path.length], key)));
    // Sorted, so that ids appear in one order however a build writes its keys.
    for (const key of named.sort()) {
      copy[key] = this.#walk(object[key], below(rules, path, key), [...path, key], walk);
      if (copy[key] === LEFT_OUT) delete copy[key];
    }
    return copy;
  }

  #walkList(list: unknown[], rules: Rule[], path: Path, walk: Walk): unknown[] {
    const ofEach = rules.filter(({ steps }) => steps.length <= path.length);
    const elements = list.map((element, index) => {
      // In a list of objects, the keys are the names of fields.
      const own = [...below(rules, path, index), ...(isObject(element) ? [] : ofEach)];
      return this.#walk(element, own, [...path, index], walk);
    });
    while (elements.at(-1) === LEFT_OUT) elements.pop();
    return elements.map((element) => (element === LEFT_OUT ? null : element));
  }

  /** Keys have no order, so they appear in that of their numbers, and then of their values. */
  #walkKeyedById(object: Record<string, unknown>, rule: Rule, rules: Rule[], path: Path, walk: Walk): unknown {
    const visit = (id: string, name: string, how: Walk): unknown => {
      const member = this.#walk(object[id], below(rules, path, id), [...path, name], how);
      return member === LEFT_OUT ? null : member;
    };
    const arrange = (ids: string[]): Entry[][] =>
      this.#groupAlike(
        ids.map((id) => ({ id, number: this.#aliases.peek(id), look: visit(id, id, { ownId: id }) })),
        path,
      );
    const groups = arrange(Object.keys(object));
    const numbers = groups.map((group) =>
      walk.taken ? this.#aliases.take(group.map(({ id }) => id)) : group[0]!.number,
    );
    const [renamed, uses]: [Record<string, unknown>, Map<number, number>] = [{}, new Map()];
    for (const [index, group] of groups.entries()) {
      // To number the ids inside one of several alike would be to choose among them by chance. They get a second look,
      // since the ids that they name may have got their numbers just now.
      const numbersInside = walk.taken && group.length === 1;
      for (const { id, look } of numbersInside ? group : arrange(group.map(({ id }) => id)).flat()) {
        const number = numbers[index]!;
        uses.set(number, (uses.get(number) ?? 0) + 1);
        const name = `id ${number}${uses.get(number)! > 1 ? `.${uses.get(number)}` : ""}`;
        walk.taken?.set(`the key ${JSON.stringify([...path, name])}`, [rule, id]);
        renamed[name] = numbersInside ? visit(id, name, walk) : look;
      }
    }
    return renamed;
  }

  #groupAlike(entries: Entry[], path: Path): Entry[][] {
    // As members of an object, since at the top of a value `ext` would be passed over.
    const inPlace = ({ look }: Entry): object => ({ "*": look });
    const order = (a: Entry, b: Entry): number =>
      a.number - b.number || orderOf(this.#rules.changesBeyondTolerance(inPlace(a), inPlace(b), path)[0]);
    const exactOrder = (a: Entry, b: Entry): number => orderOf([...changedFields(inPlace(a), inPlace(b))][0]);
    const groups: Entry[][] = [];
    for (const entry of entries.toSorted((a, b) => order(a, b) || exactOrder(a, b))) {
      if (groups.length > 0 && order(groups.at(-1)![0]!, entry) === 0) groups.at(-1)!.push(entry);
      else groups.push([entry]);
    }
    return groups;
  }
}

function below(rules: Rule[], path: Path, key: string | number): Rule[] {
  return rules.filter(({ steps }) => fitsStep(steps[path.length], key));
}
