// What the tapes teach about a game's scripts, with no knowledge of the game.
import { isObject } from "../../wire/canonical.ts";
import type { Random } from "../random.ts";
import { groupBy, isScalar, scalarsOf, type Site, sitesOf } from "./sites.ts";
import type { Founder } from "./stock.ts";

const ID_KEY = /^(id|uid|uuid|guid|key|name)$/i;
/** So many of the numbers at a place in commands must be ids, for that place to name things. */
const LEAST_SHARE_OF_IDS = 0.8;

/** A value, and the tape that holds it. */
export interface Sample {
  value: unknown;
  founder: Founder;
}

type Found = Site & Sample;

export interface Range {
  least: number;
  most: number;
  isWhole: boolean;
}

/** Each scalar once, so that a rare one is drawn as often as a default. */
function distinct(samples: Sample[]): Sample[] {
  return [...new Map(samples.map((sample) => [isScalar(sample.value) ? sample.value : sample, sample])).values()];
}

function samplesBy(found: Found[], keyOf: (site: Site) => string): Map<string, Sample[]> {
  return new Map([...groupBy(found, keyOf)].map(([key, group]) => [key, distinct(group)]));
}

/** The keys that tell the elements of a list apart: no two share a value, and it is an id or commands mention it. */
function findIdKeys(lists: Found[], mentioned: Map<Founder, Set<unknown>>): string[] {
  const elementsOf = ({ value }: Found): Record<string, unknown>[] => (value as unknown[]).filter(isObject);
  const keys = new Set(lists.flatMap(elementsOf).flatMap(Object.keys));
  return [...keys].filter((key) => {
    const columns = lists.map((list) => elementsOf(list).map((element) => element[key]));
    const isUnique = (column: unknown[]): boolean =>
      new Set(column).size === column.length && column.every((value) => isScalar(value) && value !== undefined);
    const isMentioned = (column: unknown[], index: number): boolean =>
      column.some((value) => typeof value === "string" && mentioned.get(lists[index]!.founder)!.has(value));
    return columns.every(isUnique) && (ID_KEY.test(key) || /[a-z](Id|ID|_id)$/.test(key) || columns.some(isMentioned));
  });
}

export class Pool {
  readonly founders: readonly Founder[];
  /** The places in commands at which a number is the id of something in the scenario. */
  readonly numberedPlaces = new Set<string>();
  readonly #byPlace: Map<string, Sample[]>;
  readonly #byField: Map<string, Sample[]>;
  readonly #ranges = new Map<string, Range>();
  readonly #idKeys = new Map<string, string[]>();
  readonly #ids = new Map<Founder, Set<unknown>>();

  constructor(founders: readonly Founder[]) {
    this.founders = founders;
    const found = founders.flatMap((founder) => sitesOf(founder.script).map((site) => ({ ...site, founder })));
    this.#byPlace = samplesBy(found, ({ place }) => place);
    this.#byField = samplesBy(found, ({ field }) => field);

    const mentioned = new Map(founders.map((founder) => [founder, scalarsOf(founder.script.commands)]));
    const lists = found.filter(({ value, isInCommand }) => Array.isArray(value) && !isInCommand);
    for (const [place, group] of groupBy(lists, (site) => site.place))
      this.#idKeys.set(`${place}/*`, findIdKeys(group, mentioned));

    for (const founder of founders) this.#ids.set(founder, new Set());
    for (const site of found) {
      const isKey = typeof site.key === "string" && site.place.endsWith("/*");
      if (isKey || this.isId(site)) this.idsOf(site.founder).add(isKey ? site.key : site.value);
    }

    const numbers = found.filter(({ value }) => typeof value === "number");
    for (const [place, group] of groupBy(numbers, (site) => site.place)) {
      const values = group.map(({ value }) => value as number).sort((a, b) => a - b);
      this.#ranges.set(place, { least: values[0]!, most: values.at(-1)!, isWhole: values.every(Number.isInteger) });
      const naming = group.filter((site) => site.isInCommand && this.idsOf(site.founder).has(site.value));
      if (naming.length >= LEAST_SHARE_OF_IDS * group.length) this.numberedPlaces.add(place);
    }
  }

  /** What the tapes hold at a place. */
  at(place: string): Sample[] {
    return this.#byPlace.get(place) ?? [];
  }

  /** A value from the same place, or now and then from a field of the same name elsewhere. */
  draw({ place, field }: Pick<Site, "place" | "field">, random: Random): Sample | undefined {
    return random.pick((random.chance(0.25) && this.#byField.get(field)) || this.at(place));
  }

  rangeAt(place: string): Range | undefined {
    return this.#ranges.get(place);
  }

  /** The keys that identify an object at a place. */
  idKeysAt(place: string): string[] {
    return this.#idKeys.get(place) ?? [];
  }

  /** The ids that a tape's scenario gives. */
  idsOf(founder: Founder): Set<unknown> {
    return this.#ids.get(founder)!;
  }

  isId({ parent, key }: Site): boolean {
    return parent !== undefined && this.idKeysAt(parent.place).includes(key as string);
  }
}
