import { isObject } from "../wire/canonical.ts";

export type Keywords = Record<string, unknown>;
export type Schema = boolean | Keywords;

/** A draft of JSON Schema. Later drafts have higher numbers. */
export type Draft = 4 | 6 | 7 | 2019 | 2020;

export interface Dialect {
  draft: Draft;
  /** From 2019-09 on, the standard has `format` only describe a value. */
  checksFormats: boolean;
}

export const METASCHEMAS: ReadonlyMap<Draft, string> = new Map([
  [4, "http://json-schema.org/draft-04/schema#"],
  [6, "http://json-schema.org/draft-06/schema#"],
  [7, "http://json-schema.org/draft-07/schema#"],
  [2019, "https://json-schema.org/draft/2019-09/schema"],
  [2020, "https://json-schema.org/draft/2020-12/schema"],
]);

const words = (text: string): string[] => text.split(/\s+/);
const within = (first: Draft, last: Draft, names: string): [string, [Draft, Draft]][] =>
  words(names).map((name) => [name, [first, last]]);

/** Each keyword that bears on a verdict, with the first and the last draft that has it. */
export const CHECKING_KEYWORDS: ReadonlyMap<string, [first: Draft, last: Draft]> = new Map([
  ...within(4, 2020, "$ref type enum format pattern minLength maxLength allOf anyOf oneOf not"),
  ...within(4, 2020, "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
  ...within(4, 2020, "items minItems maxItems uniqueItems"),
  ...within(4, 2020, "properties patternProperties additionalProperties required minProperties maxProperties"),
  ...within(4, 7, "dependencies"),
  ...within(4, 2019, "additionalItems"),
  ...within(6, 2020, "const contains propertyNames"),
  ...within(7, 2020, "if then else"),
  ...within(2019, 2019, "$recursiveRef"),
  ...within(2019, 2020, "dependentRequired dependentSchemas minContains maxContains"),
  ...within(2019, 2020, "unevaluatedItems unevaluatedProperties"),
  ...within(2020, 2020, "prefixItems $dynamicRef"),
]);

/** What the standard and the common generators write to name, hold or describe a schema. */
export const DESCRIBING_KEYWORDS: ReadonlySet<string> = new Set(
  words(`$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment $defs definitions
    title description default examples deprecated readOnly writeOnly contentEncoding contentMediaType contentSchema
    discriminator example markdownDescription tsType`),
);

export const FORMATS: readonly string[] = words(`date date-time time duration email idn-email hostname ipv4 ipv6 uri
  uri-reference uri-template iri iri-reference uuid json-pointer relative-json-pointer regex`);

const HOLDS_SCHEMAS = words(`allOf anyOf oneOf not if then else items prefixItems additionalItems contains
  unevaluatedItems additionalProperties propertyNames unevaluatedProperties`);
const HOLDS_SCHEMAS_BY_NAME = words("properties patternProperties dependencies dependentSchemas $defs definitions");

export function isSchema(value: unknown): value is Schema {
  return typeof value === "boolean" || isObject(value);
}

export function isPattern(source: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(source, flags));
  } catch {
    return false;
  }
}

export function nameOfDraft(draft: Draft): string {
  return { 4: "draft 4", 6: "draft 6", 7: "draft 7", 2019: "draft 2019-09", 2020: "draft 2020-12" }[draft];
}

/** The draft whose metaschema an address names, with http or https and with or without its `#`. */
export function draftAt(address: string): Draft | undefined {
  const bare = (text: string): string => text.replace(/^https?:|#$/g, "");
  return [...METASCHEMAS].find(([, metaschema]) => bare(metaschema) === bare(address))?.[0];
}

/** A copy of a schema in which each schema directly inside it is replaced. `path` leads from the one to the other. */
export function mapSubschemas(schema: Keywords, replace: (inner: Schema, path: string[]) => unknown): Keywords {
  const visit = (value: unknown, ...path: string[]): unknown => (isSchema(value) ? replace(value, path) : value);
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (HOLDS_SCHEMAS_BY_NAME.includes(keyword) && isObject(value)) {
      const members = Object.entries(value).map(([name, inner]) => [name, visit(inner, keyword, name)]);
      return [keyword, Object.fromEntries(members)];
    }
    if (!HOLDS_SCHEMAS.includes(keyword)) return [keyword, value];
    if (Array.isArray(value)) return [keyword, value.map((inner, index) => visit(inner, keyword, String(index)))];
    return [keyword, visit(value, keyword)];
  });
  return Object.fromEntries(entries) as Keywords;
}

/**
 * For a file with no `$schema`: 2020-12 if it is written in the words of that draft alone, as pydantic writes. Else the
 * draft of the file that refers to it, if its words allow, and else draft 7.
 */
export function guessDialect(root: Schema, referrer: Draft = 7): Dialect {
  let hasNewWord = false;
  let hasOldWord = false;
  function visit(schema: Schema): void {
    if (typeof schema === "boolean") return;
    for (const keyword of Object.keys(schema)) {
      const [first, last] = CHECKING_KEYWORDS.get(keyword) ?? [4, 2020];
      hasNewWord ||= first > 7 || ["$defs", "$anchor"].includes(keyword);
      hasOldWord ||= last < 2020;
    }
    hasOldWord ||= Array.isArray(schema.items) || String(schema.$id).startsWith("#");
    mapSubschemas(schema, visit);
  }
  visit(root);
  if (hasOldWord) return { draft: referrer === 2020 ? 7 : referrer, checksFormats: true };
  return { draft: hasNewWord && referrer <= 7 ? 2020 : referrer, checksFormats: true };
}
