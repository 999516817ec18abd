import { isObject } from "../wire/canonical.ts";
import type { Keywords, Schema } from "./dialects.ts";
import { type Definitions, fieldsOf, findTag, partsOf, typesOf, jsonTypeOf, valuesOfField } from "./shape.ts";

/** The one branch of a union that a value is plainly meant for, by its type or by a field such as `kind`. */
function branchFor(value: unknown, union: Schema[], definitions: Definitions): Schema[] {
  const branches = union.filter((branch) => typesOf(branch, definitions).includes(jsonTypeOf(value)));
  const tag = branches.length > 1 && isObject(value) ? findTag(branches, definitions) : undefined;
  const meant = branches.filter(
    (branch) => tag === undefined || valuesOfField(branch, tag, definitions)!.includes((value as Keywords)[tag]),
  );
  return meant.length === 1 ? meant : [];
}

/** Gives each missing field its `default`, in place and at any depth. A default under a condition is left alone. */
export function fillInDefaults(value: unknown, schema: Schema, definitions: Definitions): void {
  if (typeof value !== "object" || value === null) return;
  for (const part of partsOf(schema, definitions)) {
    const fill = (inner: unknown, by: unknown): void => fillInDefaults(inner, (by as Schema) ?? true, definitions);
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) fill(item, (part.prefixItems as Schema[])?.[index] ?? part.items);
    } else {
      const [members, fields] = [value as Keywords, new Map(fieldsOf(part))];
      for (const [name, field] of fields) {
        const holder = !Object.hasOwn(members, name) && partsOf(field, definitions).find((each) => "default" in each);
        if (holder) members[name] = structuredClone(holder.default);
      }
      for (const [name, member] of Object.entries(members)) fill(member, fields.get(name) ?? part.additionalProperties);
    }
    for (const union of [part.oneOf, part.anyOf] as (Schema[] | undefined)[]) {
      for (const branch of branchFor(value, union ?? [], definitions)) fill(value, branch);
    }
  }
}
