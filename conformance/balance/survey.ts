// Adds up pairs of fights, field by field, into the subjects that are tested.
import { isDeepStrictEqual } from "node:util";
import type { Balance } from "../../schemas/generated/types.ts";
import { type Field, Fields, type Held } from "./fields.ts";
import { isNamedAsId, type Reason, REASONS, whyNoMeasure } from "./no-measure.ts";
import { Numbers } from "./numbers.ts";
import { type Pair, Ratio } from "./ratio.ts";
import { Shares } from "./shares.ts";
import type { Sample, Subject } from "./subject.ts";
import { type Scalar, Trail } from "./trail.ts";

function both<From, To>(pair: Pair<From>, read: (each: From) => To): Pair<To> {
  return [read(pair[0]), read(pair[1])];
}

function hasAny([expected, seen]: Pair<readonly unknown[]>): boolean {
  return expected.length + seen.length > 0;
}

function shareOf(name: string, ratio: Ratio, [yes, no]: [string, string]): Sample {
  const [expected, seen] = ratio.ratios;
  return {
    aspects: () => [{ name, isShare: true, ratio }],
    bars: () => [
      { label: yes, expected, seen },
      { label: no, expected: 1 - expected, seen: 1 - seen },
    ],
  };
}

/** All that has been added up of one field. */
class Column {
  readonly trails: Pair<Trail> = [new Trail(), new Trail()];
  /** Of how often it stood in a fight. */
  readonly countTrails: Pair<Trail> = [new Trail(), new Trail()];
  /** Of a member that has not come yet, which starts from this. */
  readonly neverPresent = new Ratio();
  readonly numeric = new Ratio();
  readonly onsets = new Ratio();
  readonly #isId: boolean;
  counts: Numbers | undefined;
  numbers: Numbers | undefined;
  lengths: Numbers | undefined;
  shares: Shares | undefined;

  constructor(
    readonly field: Field,
    readonly presence: Ratio | undefined,
    earlierFights: number,
  ) {
    this.#isId = isNamedAsId(field.key);
    if (field.steps.length > 0) return;
    this.counts = new Numbers(true);
    for (let fight = 0; fight < earlierFights; fight++) this.counts.add([[0], [0]]);
  }

  add(seeds: readonly string[]): void {
    const { held, owner } = this.field;
    const [left, right] = held;
    this.counts?.add([[left.count], [right.count]]);
    if (owner) this.presence!.add(left.count, owner.held[0].objects, right.count, owner.held[1].objects);
    if (left.count + right.count === 0) return;
    this.neverPresent.add(0, left.objects, 0, right.objects);
    if (this.counts) this.onsets.add(left.onset, Math.sign(left.count), right.onset, Math.sign(right.count));
    const lengths = both(held, (each) => each.lengths);
    if (hasAny(lengths)) (this.lengths ??= new Numbers()).add(lengths);

    const numbers = both(held, ({ scalars }) => scalars.filter((value) => typeof value === "number"));
    for (const side of [0, 1] as const) {
      this.trails[side].add(held[side].scalars, numbers[side], seeds);
      if (held[side].count > 0) this.countTrails[side].add([held[side].count], [], []);
    }
    // The mean of some ids says nothing, and the share of each may.
    const isValue = (value: Scalar): boolean => this.#isId || typeof value !== "number";
    const values = both(held, ({ scalars }) => scalars.filter(isValue).map((value) => JSON.stringify(value)));
    if (hasAny(values)) (this.shares ??= new Shares()).add(values);
    if (this.#isId) return;
    if (hasAny(numbers)) (this.numbers ??= new Numbers()).add(numbers);
    this.numeric.add(numbers[0].length, left.count, numbers[1].length, right.count);
  }

  samples(isMeasure: boolean): [Subject["sort"], Sample | undefined][] {
    const { presence, numeric, field } = this;
    const isMixed = [this.numbers, this.shares ?? this.lengths ?? field.children.size].every(Boolean);
    const ofPlace: [Subject["sort"], Sample | undefined][] = [
      ["count", this.counts],
      ["presence", presence && shareOf("share that has it", presence, ["present", "absent or null"])],
      ["length", this.lengths],
    ];
    if (!isMeasure) return ofPlace;
    return [
      ...ofPlace,
      ["presence", isMixed ? shareOf("share that is a number", numeric, ["a number", "no number"]) : undefined],
      ["value", this.shares],
      [field.pointer === "/tick" ? "tick" : "number", this.numbers],
    ];
  }
}

/** What came of all the fights of one script. */
export interface Surveyed {
  subjects: Subject[];
  leftOut: Balance["leftOut"];
  /** Whether the seeds changed anything in each build's records, ids, clocks and the seed itself aside. */
  varies: Pair<boolean>;
}

function nameOf({ kind, pointer }: Field): string {
  return `${kind} ${pointer}`;
}

/** The fields that differ between the two sides, where those are one build's two plays of one seed. */
export function findUnsteady({ all }: Fields): string[] {
  const scalarsOf = ({ scalars }: Held): Scalar[] => scalars;
  return all.filter(({ held }) => !isDeepStrictEqual(...both(held, scalarsOf))).map(nameOf);
}

export class Survey {
  /** Hand each pair of fights to this, then call `add`. */
  readonly fields: Fields;
  readonly #columns = new Map<Field, Column>();
  #fights = 0;

  constructor(script: object) {
    this.fields = new Fields(script);
  }

  add(): void {
    // New columns come first, since they start from their owners' totals over the earlier fights.
    for (const field of this.fields.all.slice(this.#columns.size)) {
      const presence = field.owner && this.#columns.get(field.owner)!.neverPresent.copy();
      this.#columns.set(field, new Column(field, presence, this.#fights));
    }
    for (const column of this.#columns.values()) column.add(this.fields.seeds);
    this.#fights += 1;
  }

  #varies({ trails, countTrails }: Column, side: 0 | 1, reason: Reason | undefined): boolean {
    const { fights, valuesVary } = countTrails[side];
    if (valuesVary || (fights > 0 && fights < this.#fights)) return true;
    return trails[side].valuesVary && (reason === undefined || reason === REASONS.roll);
  }

  /** `unsteady` is what `findUnsteady` gave, for either build. */
  finish(unsteady: ReadonlySet<string>): Surveyed {
    const surveyed: Surveyed = { subjects: [], leftOut: [], varies: [false, false] };
    const onsets = new Map<string, number>();
    for (const [field, column] of this.#columns) {
      const { kind, pointer, key } = field;
      const { trails, shares, counts } = column;
      const { sums, sizes } = column.onsets;
      if (counts) onsets.set(kind, (sums[0] + sums[1]) / (sizes[0] + sizes[1]));
      const hasScalars = trails.some(({ fights }) => fights > 0);
      const evidence = { pointer, key, trails, shares, isUnsteady: unsteady.has(nameOf(field)) };
      const reason = hasScalars ? whyNoMeasure(evidence, this.fields.scriptNames) : undefined;
      if (reason) surveyed.leftOut.push({ kind, field: pointer, reason });
      for (const side of [0, 1] as const) surveyed.varies[side] ||= this.#varies(column, side, reason);
      for (const [sort, sample] of column.samples(reason === undefined)) {
        if (sample)
          surveyed.subjects.push({ kind, field: pointer || undefined, sort, onset: onsets.get(kind)!, sample });
      }
    }
    return surveyed;
  }
}
