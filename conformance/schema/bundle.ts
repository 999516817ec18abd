import { basename } from "node:path";
import { isObject } from "../wire/canonical.ts";
import {
  CHECKING_KEYWORDS,
  draftAt,
  FORMATS,
  type Keywords,
  mapSubschemas,
  METASCHEMAS,
  type Schema,
} from "./dialects.ts";
import { DEFINITION } from "./shape.ts";
import { type Place, SchemaFiles } from "./schema-files.ts";
import { findSlips } from "./slips.ts";
import { requireDefinitionsUsed, requireNoRecord, requirePatterns, requireWellFormed } from "./well-formed.ts";

/** They bear on no verdict, but generated types use them. */
const KEPT_ANNOTATIONS = ["title", "description", "default"];

/** Schemas and all that they refer to, in the words of 2020-12. Each `$ref` is `#/$defs/NAME`, or a metaschema's. */
export interface Bundle {
  /** One for each file that was asked for. */
  roots: Schema[];
  definitions: Map<string, Schema>;
  /** Every file that was read, absolute. */
  files: string[];
  /** On what the files say that checks nothing. */
  notes: string[];
}

/** The outermost schema that has each dynamic anchor, on the way to some place. */
type Scope = ReadonlyMap<string, Place>;

function inLatestWords(schema: Keywords): Keywords {
  const { dependencies, additionalItems, ...latest } = schema;
  if (Array.isArray(schema.items)) Object.assign(latest, { prefixItems: schema.items, items: additionalItems });
  if (isObject(dependencies)) {
    const entries = Object.entries(dependencies);
    latest.dependentRequired = Object.fromEntries(entries.filter(([, value]) => Array.isArray(value)));
    latest.dependentSchemas = Object.fromEntries(entries.filter(([, value]) => !Array.isArray(value)));
  }
  if (typeof schema.exclusiveMinimum === "boolean")
    latest.exclusiveMinimum = schema.exclusiveMinimum ? schema.minimum : undefined;
  if (typeof schema.exclusiveMaximum === "boolean")
    latest.exclusiveMaximum = schema.exclusiveMaximum ? schema.maximum : undefined;
  return Object.fromEntries(Object.entries(latest).filter(([, value]) => value !== undefined));
}

function keptKeywords({ schema, resource: { dialect } }: Place): Keywords {
  const isHidden = dialect.draft <= 7 && "$ref" in (schema as Keywords);
  const kept = Object.entries(schema).filter(([keyword, value]) => {
    if (keyword === "$ref" || KEPT_ANNOTATIONS.includes(keyword)) return true;
    if (keyword === "format") return !isHidden && dialect.checksFormats && FORMATS.includes(value as string);
    return !isHidden && CHECKING_KEYWORDS.has(keyword);
  });
  return Object.fromEntries(kept);
}

class Bundler {
  readonly files = new SchemaFiles();
  readonly definitions = new Map<string, Schema>();
  readonly visited = new Set<Place>();
  readonly targets = new Set<unknown>();
  readonly #names = new Map<string, string>();
  readonly #unfollowed: { copy: Keywords; keyword: string; place: Place; scope: Scope }[] = [];

  async bundle(root: Place): Promise<Schema> {
    const name = this.#define(root, new Map());
    while (this.#unfollowed.length > 0) {
      const { copy, keyword, place, scope } = this.#unfollowed.shift()!;
      const $ref = await this.#follow(place, keyword, copy[keyword] as string, scope);
      delete copy[keyword];
      if (keyword === "$ref") copy.$ref = $ref;
      else copy.allOf = [...((copy.allOf as Schema[] | undefined) ?? []), { $ref }];
    }
    return { $ref: DEFINITION + name };
  }

  async #follow(place: Place, keyword: string, reference: string, scope: Scope): Promise<string> {
    const draft = draftAt(reference);
    if (draft !== undefined) return METASCHEMAS.get(draft)!;
    const target = await this.files.follow(place, keyword, reference);
    const anchor = reference.split("#")[1] ?? "";
    const isDynamic = keyword !== "$ref" && target.resource.dynamicAnchors.get(anchor) === target;
    return DEFINITION + this.#define((isDynamic && scope.get(anchor)) || target, scope);
  }

  /** A schema is copied once for each scope that it is reached in, which settles its dynamic references for good. */
  #define(place: Place, outer: Scope): string {
    const scope = new Map([...place.resource.dynamicAnchors, ...outer]);
    const where = ({ file, pointer }: Place): string => `${file.path}#${pointer}`;
    const key = JSON.stringify([where(place), [...scope].map(([anchor, holder]) => [anchor, where(holder)]).sort()]);
    const known = this.#names.get(key);
    if (known !== undefined) return known;
    requireWellFormed(place);
    const word = place.pointer.split("/").at(-1) || basename(place.file.path).split(".")[0]!;
    const stem = word.replace(/[^a-z\d]+/gi, "-");
    let name = stem;
    for (let count = 2; this.definitions.has(name); count++) name = `${stem}${count}`;
    this.#names.set(key, name);
    this.targets.add(place.schema);
    this.definitions.set(name, this.#copy(place, scope));
    return name;
  }

  #copy(place: Place, outer: Scope): Schema {
    if (typeof place.schema === "boolean") return place.schema;
    this.visited.add(place);
    requirePatterns(place);
    const scope = new Map([...place.resource.dynamicAnchors, ...outer]);
    const copy = inLatestWords(
      mapSubschemas(keptKeywords(place), (inner, path) => this.#copy(this.files.inside(place, inner, path), scope)),
    );
    for (const keyword of ["$ref", "$dynamicRef", "$recursiveRef"]) {
      if (keyword in copy) this.#unfollowed.push({ copy, keyword, place, scope });
    }
    return copy;
  }
}

/** Reads schemas of draft 4, 6, 7, 2019-09 or 2020-12. Throws an `InputError` if one is ill-formed or has a slip. */
export async function bundleSchemas(files: readonly string[]): Promise<Bundle> {
  const bundler = new Bundler();
  const roots: Schema[] = [];
  for (const file of files) {
    const place = bundler.files.open(file);
    requireNoRecord(place);
    roots.push(await bundler.bundle(place));
    requireDefinitionsUsed(place);
  }
  const notes = new Set([...bundler.visited].flatMap((visited) => findSlips(visited, bundler.targets)));
  return { roots, definitions: bundler.definitions, files: bundler.files.paths, notes: [...notes] };
}
