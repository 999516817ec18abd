// Unfolds the `$ref`, `allOf`, `oneOf`, `anyOf` and `if` of a bundled schema into a flat list of cases.
import { InputError } from "../messages/input-error.ts";
import type { Keywords, Schema } from "../schema/dialects.ts";
import {
  type Definitions,
  fieldsOf,
  JSON_TYPES,
  jsonTypeOf,
  listedValues,
  partsOf,
  referredName,
  valuesOf,
} from "../schema/shape.ts";

/** One way to fit a schema: to fit each of these parts, leaving aside the keywords that were unfolded. */
export type Case = readonly Keywords[];

const MAX_CASES = 10_000;
const OBJECT_KEYWORDS = ["properties", "required", "additionalProperties", "patternProperties"];
const ARRAY_KEYWORDS = ["items", "prefixItems"];
const SHAPING_KEYWORDS = ["type", "const", "enum", "unevaluatedProperties", ...OBJECT_KEYWORDS, ...ARRAY_KEYWORDS];

/** Whether a part bears on a type, unlike one that only describes, bounds or refers to another. */
export function isShaping(part: Keywords): boolean {
  return SHAPING_KEYWORDS.some((keyword) => keyword in part);
}

/** The cases of the values that fit all of some schemas, and the `parts` already chosen. */
export function casesOf(schemas: readonly Schema[], definitions: Definitions, parts: Case = []): Case[] {
  const [first, ...rest] = schemas;
  if (first === undefined) return [parts];
  if (first === false) return [];
  if (first === true || parts.includes(first)) return casesOf(rest, definitions, parts);
  const name = referredName(first);
  const inner = [...(name === undefined ? [] : [definitions.get(name)!]), ...((first.allOf as Schema[]) ?? [])];
  const [ones, anys] = [first.oneOf, first.anyOf].map((branches) => (branches as Schema[] | undefined) ?? [true]);
  const cases = ones!.flatMap((one) =>
    anys!.flatMap((any) => casesOf([...inner, one, any, ...rest], definitions, [...parts, first])),
  );
  if (cases.length > MAX_CASES)
    throw new InputError(`a schema's unions combine in more than ${MAX_CASES} ways, too many for types`);
  return cases;
}

/** The values that a case lists, if it does. */
export function valuesIn(parts: Case): unknown[] | undefined {
  const lists = parts.map(listedValues).filter((list) => list !== undefined);
  return lists[0]?.filter((value) => typeof value === "object" || lists.every((list) => list.includes(value)));
}

/** The JSON types of a case, or nothing if it does not say. One that only speaks of fields is taken for an object. */
export function typesIn(parts: Case): string[] | undefined {
  const named = parts.filter(({ type }) => type !== undefined).map(({ type }) => [type as string].flat());
  const listed = valuesIn(parts)?.map(jsonTypeOf);
  const lists = listed ? [...named, listed] : named;
  if (lists.length > 0) {
    return JSON_TYPES.filter((type) =>
      lists.every((list) => list.includes(type) || (type === "number" && list.includes("integer"))),
    );
  }
  const speaksOf = (keywords: string[]): boolean => parts.some((part) => keywords.some((keyword) => keyword in part));
  if (speaksOf(OBJECT_KEYWORDS)) return ["object"];
  return speaksOf(ARRAY_KEYWORDS) ? ["array"] : undefined;
}

/** What the parts of a case say of one field. */
export function schemasOfField(parts: Case, field: string): Schema[] {
  return parts.flatMap(fieldsOf).flatMap(([name, schema]) => (name === field ? [schema] : []));
}

/** The field and the values that an `if` tests, if it tests nothing else. */
function readTest(test: Schema, definitions: Definitions): [field: string, values: unknown[]] | undefined {
  const parts = partsOf(test, definitions);
  const [only, another] = parts.flatMap(fieldsOf);
  const values = only && !another && valuesOf(only[1], definitions);
  const required = parts.flatMap((part) => (part.required as string[] | undefined) ?? []);
  return values && required.every((name) => name === only[0]) ? [only[0], values] : undefined;
}

/** A case with the `then` or the `else` of each `if` on a tag, for one value of that tag. */
export function settleConditions(
  parts: Case,
  tag: string,
  value: string,
  definitions: Definitions,
  settled: number = 0,
): Case[] {
  const outcomes = parts.slice(settled).flatMap((part) => {
    const test = part.if === undefined ? undefined : readTest(part.if as Schema, definitions);
    return test?.[0] === tag ? [((test[1].includes(value) ? part.then : part.else) as Schema) ?? true] : [];
  });
  if (outcomes.length === 0) return [parts];
  return casesOf(outcomes, definitions, parts).flatMap((wider) =>
    settleConditions(wider, tag, value, definitions, parts.length),
  );
}

/** The values of a field that the `if`s of a case test for, down any chain of `else`. */
export function testedValues(parts: Case, field: string, definitions: Definitions): unknown[] {
  const chain = new Set(parts);
  const values: unknown[] = [];
  for (const part of chain) {
    const test = part.if === undefined ? undefined : readTest(part.if as Schema, definitions);
    if (test?.[0] !== field) continue;
    values.push(...test[1]);
    for (const next of partsOf((part.else as Schema) ?? true, definitions)) chain.add(next);
  }
  return values;
}

/** The parts that hold only under some `if`, other than one on a tag that is settled. */
export function conditionalParts(parts: Case, settledTag: string | undefined, definitions: Definitions): Case {
  const all = new Set(parts);
  for (const part of all) {
    if (part.if === undefined) continue;
    if (settledTag !== undefined && readTest(part.if as Schema, definitions)?.[0] === settledTag) continue;
    for (const outcome of [part.then, part.else]) {
      for (const inner of casesOf([(outcome as Schema) ?? true], definitions).flat()) all.add(inner);
    }
  }
  return [...all].slice(new Set(parts).size);
}
