import { isObject } from "../wire/canonical.ts";
import type { Keywords } from "./dialects.ts";
import { JSON_TYPES, jsonTypeOf } from "./shape.ts";

export const MAX_FIELDS = 1000;
/** An object inside a record that has shown more keys than this is keyed by ids. */
const MAX_INNER_FIELDS = 100;
/** So many different numbers, and all of them whole, are no accident. */
const INTEGER_EVIDENCE = 100;
const MAX_KEPT_TEXTS = 10_000;
const MAX_ID_CHARACTERS = 64;
/** Such as `17`, `p1`, `ship-3` and a GUID. */
const ID_LIKE = /^-?\d|[-_:#/ ]\d+$|^[\da-f]{8}-[\da-f]{4}-|^[a-z]+\d+$/i;

/** What the values at one place of a log have been, in memory that does not grow with their number. */
export class Sample {
  count = 0;
  objectCount = 0;
  readonly types = new Set<string>();
  readonly fields = new Map<string, Sample>();
  /** Some of the different numbers, for as long as all are whole. */
  wholes: Set<number> | undefined = new Set();
  elements: Sample | undefined;
  /** The members of objects that have too many keys to be told apart. */
  members: Sample | undefined;
  /** Some of the strings of the whole log. */
  readonly texts: Set<string>;
  readonly #isRecord: boolean;

  constructor(texts: Set<string>, isRecord: boolean = false) {
    this.texts = texts;
    this.#isRecord = isRecord;
  }

  add(value: unknown): void {
    this.count += 1;
    this.types.add(jsonTypeOf(value));
    if (typeof value === "number") this.#addNumber(value);
    else if (typeof value === "string") {
      if (value.length <= MAX_ID_CHARACTERS && this.texts.size < MAX_KEPT_TEXTS) this.texts.add(value);
    } else if (Array.isArray(value)) {
      for (const element of value) (this.elements ??= new Sample(this.texts)).add(element);
    } else if (isObject(value)) {
      this.objectCount += 1;
      for (const key of Object.keys(value)) {
        // A record's `ext` is the build's own, and no part of the game.
        if (!this.#isRecord || key !== "ext") this.#sampleOf(key).add(value[key]);
      }
    }
  }

  /** The samples of all the members as one, whatever their keys. */
  mergedMembers(): Sample {
    const merged = new Sample(this.texts);
    for (const sample of this.members ? [this.members] : this.fields.values()) merged.#absorb(sample);
    return merged;
  }

  #addNumber(value: number): void {
    if (!Number.isInteger(value)) this.wholes = undefined;
    else if (this.wholes && this.wholes.size < INTEGER_EVIDENCE) this.wholes.add(value);
  }

  #sampleOf(key: string): Sample {
    if (!this.members && !this.fields.has(key)) {
      if (this.#isRecord || this.fields.size < MAX_INNER_FIELDS) this.fields.set(key, new Sample(this.texts));
      else this.#forgetKeys();
    }
    return this.members ?? this.fields.get(key)!;
  }

  #forgetKeys(): void {
    this.members = this.mergedMembers();
    this.fields.clear();
  }

  #absorb(other: Sample): void {
    this.count += other.count;
    this.objectCount += other.objectCount;
    for (const type of other.types) this.types.add(type);
    for (const value of other.wholes ?? [NaN]) this.#addNumber(value);
    if (other.elements) (this.elements ??= new Sample(this.texts)).#absorb(other.elements);
    if (other.members) {
      this.#forgetKeys();
      this.members!.#absorb(other.members);
    }
    for (const [key, sample] of other.fields) this.#sampleOf(key).#absorb(sample);
  }
}

/** Whether the keys name things, such as players, of which another fight has others. */
function isKeyedByIds({ members, fields, texts }: Sample): boolean {
  if (members) return true;
  const keys = [...fields.keys()];
  const types = new Set([...fields.values()].flatMap((sample) => [...sample.types]).filter((type) => type !== "null"));
  return keys.length > 0 && types.size <= 1 && keys.every((key) => ID_LIKE.test(key) || texts.has(key));
}

/** The `required` and the `properties` of the objects that were seen. */
export function describeObjects({ fields, objectCount }: Sample): Keywords {
  return {
    required: [...fields].filter(([, { count }]) => count === objectCount).map(([name]) => name),
    properties: Object.fromEntries([...fields].map(([name, sample]) => [name, describe(sample, name)])),
  };
}

function describe(sample: Sample, name?: string): Keywords {
  const { types, wholes, elements, fields } = sample;
  // A field that was always null has not shown what else it can be.
  if (types.size === 1 && types.has("null")) return {};
  const isInteger = wholes !== undefined && (name === "tick" || wholes.size === INTEGER_EVIDENCE);
  const names = JSON_TYPES.filter((type) => types.has(type)).map((type) =>
    type === "number" && isInteger ? "integer" : type,
  );
  const schema: Keywords = { type: names.length === 1 ? names[0] : names };
  if (elements) schema.items = describe(elements);
  if (isKeyedByIds(sample)) return { ...schema, additionalProperties: describe(sample.mergedMembers()) };
  return fields.size > 0 ? { ...schema, ...describeObjects(sample) } : schema;
}
