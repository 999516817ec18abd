import type { Schema } from "./dialects.ts";
import { type Definitions, JSON_TYPES, referredName } from "./shape.ts";

/** Whether a bundled schema may refuse some value. In doubt, it may. */
export function canFail(root: Schema, definitions: Definitions): boolean {
  const followed = new Map<string, boolean>();

  function followsToCheck(name: string): boolean {
    if (!followed.has(name)) followed.set(name, false).set(name, checks(definitions.get(name)!));
    return followed.get(name)!;
  }

  function checks(schema: Schema | undefined): boolean {
    if (typeof schema !== "object") return schema === false;
    return Object.entries(schema).some(([keyword, value]) => {
      switch (keyword) {
        case "title":
        case "description":
        case "default":
        case "then":
        case "else":
        case "minContains":
        case "maxContains":
          return false;
        case "$ref":
          return referredName(schema) === undefined || followsToCheck(referredName(schema)!);
        case "type":
          return !JSON_TYPES.every((type) => [value].flat().includes(type));
        case "required":
          return (value as string[]).length > 0;
        case "dependentRequired":
          return Object.values(value as object).flat().length > 0;
        case "minLength":
        case "minItems":
        case "minProperties":
        case "uniqueItems":
          return Boolean(value);
        case "properties":
        case "patternProperties":
        case "dependentSchemas":
        case "prefixItems":
        case "allOf":
          return Object.values(value as Schema[]).some(checks);
        case "anyOf":
          return (value as Schema[]).every(checks);
        case "oneOf":
          return (value as Schema[]).length > 1 || (value as Schema[]).some(checks);
        case "items":
        case "additionalProperties":
        case "propertyNames":
        case "unevaluatedItems":
        case "unevaluatedProperties":
          return checks(value as Schema);
        case "if":
          return checks(schema.then as Schema) || (checks(value as Schema) && checks(schema.else as Schema));
        case "not":
          return value !== false;
        default:
          return true;
      }
    });
  }

  return checks(root);
}
