// What can be told about the values of a bundled schema without trying one.
import { isObject } from "../wire/canonical.ts";
import type { Keywords, Schema } from "./dialects.ts";

export type Definitions = ReadonlyMap<string, Schema>;

export const DEFINITION = "#/$defs/";
export const JSON_TYPES: readonly string[] = ["object", "array", "string", "number", "boolean", "null"];

/** The name of the definition that a schema refers to. */
export function referredName(schema: Keywords): string | undefined {
  const { $ref } = schema;
  return typeof $ref === "string" && $ref.startsWith(DEFINITION) ? $ref.slice(DEFINITION.length) : undefined;
}

/** A schema and all that a value must fit along with it, through `$ref` and `allOf`. */
export function partsOf(schema: Schema, definitions: Definitions): Keywords[] {
  const parts = new Set([schema]);
  for (const part of parts) {
    if (typeof part === "boolean") continue;
    const name = referredName(part);
    if (name !== undefined) parts.add(definitions.get(name)!);
    for (const inner of (part.allOf as Schema[] | undefined) ?? []) parts.add(inner);
  }
  return [...parts].filter(isObject);
}

/**
 * The list that holds every value of some trait that a schema allows, or nothing if no list does. `read` gives what
 * one part says by itself.
 */
function allowed<Trait>(
  schema: Schema,
  definitions: Definitions,
  read: (part: Keywords) => Trait[] | undefined,
  open: readonly Schema[] = [],
): Trait[] | undefined {
  if (open.includes(schema)) return undefined;
  const lists = partsOf(schema, definitions).flatMap((part) => {
    const unions = ([part.oneOf, part.anyOf] as (Schema[] | undefined)[]).map((branches) => {
      const each = branches?.map((branch) => allowed(branch, definitions, read, [...open, schema]));
      return each?.every((list) => list !== undefined) ? each.flat() : undefined;
    });
    return [read(part), ...unions].filter((list) => list !== undefined);
  });
  return lists[0] && [...new Set(lists[0])].filter((trait) => lists.every((list) => list.includes(trait)));
}

export function listedValues(part: Keywords): unknown[] | undefined {
  return "const" in part ? [part.const] : (part.enum as unknown[] | undefined);
}

export function jsonTypeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** The JSON types that a value may have. An integer counts as a number. */
export function typesOf(schema: Schema, definitions: Definitions): readonly string[] {
  const read = (part: Keywords): string[] | undefined =>
    part.type === undefined
      ? listedValues(part)?.map(jsonTypeOf)
      : [part.type as string].flat().map((type) => (type === "integer" ? "number" : type));
  return allowed(schema, definitions, read) ?? JSON_TYPES;
}

/** All the values that a schema allows, if it lists them and none is an object or an array. */
export function valuesOf(schema: Schema, definitions: Definitions): unknown[] | undefined {
  return allowed(schema, definitions, (part) => {
    const values = listedValues(part);
    return values?.some((value) => typeof value === "object" && value !== null) ? undefined : values;
  });
}

export function fieldsOf(part: Keywords): [name: string, schema: Schema][] {
  return Object.entries((part.properties as Record<string, Schema> | undefined) ?? {});
}

/** The same for one field of an object. */
export function valuesOfField(schema: Schema, field: string, definitions: Definitions): unknown[] | undefined {
  return allowed(schema, definitions, (part) => {
    const found = fieldsOf(part).find(([name]) => name === field);
    return found && valuesOf(found[1], definitions);
  });
}

/** The field, such as `kind`, whose value tells some of the branches of a union from the others. */
export function findTag(branches: readonly Schema[], definitions: Definitions): string | undefined {
  const fields = branches.flatMap((branch) => partsOf(branch, definitions).flatMap(fieldsOf)).map(([name]) => name);
  return [...new Set(["kind", ...fields])].find((field) => {
    const lists = branches.map((branch) => valuesOfField(branch, field, definitions));
    if (!lists.every((list) => list !== undefined)) return false;
    return lists.flat().some((value) => !lists.every((list) => list.includes(value)));
  });
}
