import { InputError } from "../messages/input-error.ts";
import { isObject } from "../wire/canonical.ts";
import { CHECKING_KEYWORDS, isPattern, type Keywords } from "./dialects.ts";
import { locate, type Place } from "./schema-files.ts";
import { compileMetaschema } from "./validator.ts";

export function requirePatterns(place: Place): void {
  const { pattern, patternProperties = {} } = place.schema as Keywords;
  for (const source of [String(pattern), ...Object.keys(patternProperties as object)]) {
    // JavaScript reads .NET's \A and \z as letters, and "\b" in JSON is a backspace.
    const isForeign = /\\[AZz]|[\b]/.test(source.replaceAll("\\\\", ""));
    if (!isForeign && (isPattern(source, "u") || isPattern(source, ""))) continue;
    const where = locate(place, source === pattern ? "/pattern" : "/patternProperties");
    throw new InputError(
      `${where} must be a regular expression as JavaScript writes them, saw ${JSON.stringify(source)}`,
    );
  }
}

export function requireWellFormed(place: Place): void {
  const violation = isObject(place.schema) && compileMetaschema(place.resource.dialect.draft)(place.schema);
  if (violation)
    throw new InputError(`${locate(place, violation.pointer)} ${violation.message}, so this is not a usable schema`);
}

/** `{"type": "object", "$defs": …}` is a list of definitions that has lost its union. */
export function requireDefinitionsUsed(root: Place): void {
  const keywords = Object.keys(root.schema);
  const holder = keywords.find((keyword) => keyword === "$defs" || keyword === "definitions");
  if (holder === undefined || keywords.some((keyword) => keyword !== "type" && CHECKING_KEYWORDS.has(keyword))) return;
  throw new InputError(`${locate(root, `/${holder}`)} checks nothing: no "$ref" leads to any of these definitions`);
}

export function requireNoRecord(root: Place): void {
  if (!isObject(root.schema) || (typeof root.schema.kind !== "string" && typeof root.schema.tick !== "number")) return;
  throw new InputError(`${locate(root)} checks nothing: it is a record, where a JSON Schema of records belongs`);
}
