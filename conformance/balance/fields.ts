// Sorts what two builds publish by record kind and field. Only one pair of fights is held at a time.
import { toPointer } from "../../schemas/pointer.ts";
import { kindOf } from "../compare/difference.ts";
import { InputError } from "../messages/input-error.ts";
import { maskText, namesIn } from "./no-measure.ts";
import type { Pair } from "./ratio.ts";
import type { Scalar } from "./trail.ts";

const MAX_FIELDS = 5000;
/** The first values of a list are also compared place by place, since it may be a pair of coordinates. */
const PLACES = 4;
/** A number that a build publishes as text, as it may a decimal. Longer ones are ids. */
const NUMERAL = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

/** What one fight of one build had in one field. A null counts as absent. */
export class Held {
  /** How often it stood there, and how often it was an object. */
  count = 0;
  objects = 0;
  readonly scalars: Scalar[] = [];
  readonly lengths: number[] = [];
  /** Of a kind: how many records came before its first. */
  onset = 0;
}

/** The records of one kind, or one place in them. */
export class Field {
  readonly children = new Map<string, Field>();
  held: Pair<Held> = [new Held(), new Held()];

  constructor(
    readonly kind: string,
    readonly steps: readonly string[] = [],
    /** The object that it is a member of. A list's items have none. */
    readonly owner?: Field,
    /** The nearest key on the way to it. */
    readonly key: string = "",
  ) {}

  get pointer(): string {
    return toPointer([...this.steps]);
  }
}

/** Every field that either build has published so far. */
export class Fields {
  /** Each after its owner. */
  readonly all: Field[] = [];
  /** The seeds of the pair of fights, as texts. */
  seeds: readonly string[] = [];
  readonly scriptNames: ReadonlySet<string>;
  readonly #kinds = new Map<string, Field>();
  #records: Pair<number> = [0, 0];

  constructor(script: object) {
    this.scriptNames = namesIn(script);
  }

  /** Forgets the last pair of fights. */
  begin(seeds: readonly string[]): void {
    this.seeds = seeds;
    this.#records = [0, 0];
    for (const field of this.all) field.held = [new Held(), new Held()];
  }

  take(side: 0 | 1, record: unknown): void {
    const kind = kindOf(record) ?? "(no kind)";
    const field = this.#kinds.get(kind) ?? this.#add(this.#kinds, kind, new Field(kind));
    if (field.held[side].count === 0) field.held[side].onset = this.#records[side];
    this.#records[side] += 1;
    this.#note(field, side, record);
  }

  #add(siblings: Map<string, Field>, name: string, field: Field): Field {
    if (this.all.push(field) > MAX_FIELDS) {
      const advice = field.owner ? `--ignore ${field.owner.pointer || field.pointer}` : "--drop";
      throw new InputError(
        `the records have more than ${MAX_FIELDS} fields, the last being ${field.kind} ${field.pointer}; where the keys are ids, leave them out with ${advice}`,
      );
    }
    siblings.set(name, field);
    return field;
  }

  #member(owner: Field, key: string): Field {
    const name = `.${key}`;
    return (
      owner.children.get(name) ??
      this.#add(owner.children, name, new Field(owner.kind, [...owner.steps, key], owner, key))
    );
  }

  #item(list: Field, step: string): Field {
    return (
      list.children.get(step) ??
      this.#add(list.children, step, new Field(list.kind, [...list.steps, step], undefined, list.key))
    );
  }

  #note(field: Field, side: 0 | 1, value: unknown): void {
    if (value === null || value === undefined) return;
    const held = field.held[side];
    held.count += 1;
    if (Array.isArray(value)) {
      held.lengths.push(value.length);
      for (const [index, item] of value.entries()) {
        this.#note(this.#item(field, "*"), side, item);
        if (index < PLACES && typeof item !== "object") this.#note(this.#item(field, String(index)), side, item);
      }
    } else if (typeof value === "object") {
      held.objects += 1;
      for (const [key, member] of Object.entries(value)) {
        if (key === "kind" && field.steps.length === 0) continue;
        this.#note(this.#member(field, maskText(key, this.seeds, this.scriptNames)), side, member);
      }
    } else if (typeof value === "string") {
      held.scalars.push(NUMERAL.test(value) ? Number(value) : maskText(value, this.seeds, this.scriptNames));
    } else held.scalars.push(value as Scalar);
  }
}
