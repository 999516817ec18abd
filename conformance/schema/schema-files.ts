import { existsSync, statSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { toPointer } from "../../schemas/pointer.ts";
import { InputError } from "../messages/input-error.ts";
import { isObject } from "../wire/canonical.ts";
import { lineOfPointer } from "../wire/locate.ts";
import { nameOfInput, readJsonFile } from "../wire/read.ts";
import { type Dialect, type Draft, draftAt, guessDialect, isSchema, mapSubschemas, type Schema } from "./dialects.ts";

/** Where a file that is named only by its `$id` is looked for, from the folder of the file that names it. */
const NEIGHBOURS = ["*.json", "*/*.json", "*/*/*.schema.json", "../*.schema.json", "../*/*.schema.json"];
const MAX_NEIGHBOUR_BYTES = 4 * 1024 * 1024;

/** A file's root, or a schema with an `$id` of its own: what references resolve against. */
export interface Resource {
  address: string;
  dialect: Dialect;
  root: Place;
  anchors: Map<string, Place>;
  /** `$recursiveAnchor` is the one with no name. */
  dynamicAnchors: Map<string, Place>;
}

/** A schema, and where it stands. */
export interface Place {
  schema: Schema;
  file: { path: string; text: string };
  pointer: string;
  resource: Resource;
}

/** The file, line and field of a schema, or of something inside it. */
export function locate({ file, pointer }: Pick<Place, "file" | "pointer">, inner: string = ""): string {
  const field = pointer + inner;
  return `${nameOfInput(file.path)}:${lineOfPointer(file.text, field)}: ${field || "the schema"}`;
}

function splitAddress(reference: string, base: string): [address: string, fragment: string] | undefined {
  const [address, fragment = ""] = reference.split("#") as [string, string?];
  try {
    return [address === "" ? base : new URL(address, base).href, decodeURIComponent(fragment)];
  } catch {
    return undefined;
  }
}

function idOfFile(path: string): string | undefined {
  try {
    const value = statSync(path).size > MAX_NEIGHBOUR_BYTES ? undefined : readJsonFile(path).value;
    const id = isObject(value) ? (value.$id ?? value.id) : undefined;
    return typeof id === "string" ? splitAddress(id, pathToFileURL(path).href)?.[0] : undefined;
  } catch {
    // Not every JSON file in the folder is a schema.
    return undefined;
  }
}

/** A schema's file, and the files that its references lead to. Nothing is ever fetched from a network. */
export class SchemaFiles {
  readonly #roots = new Map<string, Place>();
  readonly #resources = new Map<string, Resource>();
  readonly #places = new Map<object, Place>();

  /** Of every file read so far, absolute. */
  get paths(): string[] {
    return [...this.#roots.keys()];
  }

  open(path: string, referrer?: Draft): Place {
    const known = this.#roots.get(resolve(path));
    if (known) return known;
    const { value, text } = readJsonFile(path);
    if (!isSchema(value)) throw new InputError(`${nameOfInput(path)}: a schema must be a JSON object`);
    const root = this.#index(value, { path, text }, "", undefined, referrer);
    this.#roots.set(resolve(path), root);
    this.#resources.set(pathToFileURL(path).href, root.resource);
    return root;
  }

  /** The place of a schema that stands inside another. */
  inside(outer: Place, schema: Schema, path: string[]): Place {
    return this.#index(schema, outer.file, outer.pointer + toPointer(path), outer.resource);
  }

  /** What a reference at some place leads to. */
  async follow(from: Place, keyword: string, reference: string): Promise<Place> {
    const refuse = (why: string): never => {
      throw new InputError(`${locate(from, `/${keyword}`)} leads nowhere: ${why}`);
    };
    const [address, fragment] = splitAddress(reference, from.resource.address) ?? refuse(`${reference} is no address`);
    const resource = this.#resources.get(address) ?? (await this.#openNeighbour(from, address));
    if (!resource) return refuse(`${reference} is not a file, nor the $id of one nearby, and no network is asked`);
    const isPointer = fragment === "" || fragment.startsWith("/");
    const target = isPointer ? this.#descend(resource.root, fragment) : resource.anchors.get(fragment);
    return target ?? refuse(`${nameOfInput(resource.root.file.path)} has no schema at #${fragment}`);
  }

  #descend(root: Place, pointer: string): Place | undefined {
    let outer = root;
    let path: string[] = [];
    let value: unknown = root.schema;
    for (const step of pointer.split("/").slice(1)) {
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
      value = (value as Record<string, unknown>)[key];
      const place = this.#places.get(value as object);
      path = place ? [] : [...path, key];
      outer = place ?? outer;
    }
    return isSchema(value) ? this.inside(outer, value, path) : undefined;
  }

  async #openNeighbour(from: Place, address: string): Promise<Resource | undefined> {
    const [wanted, own] = [new URL(address), new URL(from.resource.address)];
    const folder = dirname(from.file.path);
    let path: string | undefined;
    if (wanted.protocol === "file:" && wanted.host === own.host) path = fileURLToPath(wanted);
    else if (wanted.origin === own.origin && own.pathname.startsWith("/")) {
      // A schema that calls itself https://…/a.json means, by "b.json", the file beside it.
      const relative = posix.relative(new URL(".", own).pathname, wanted.pathname);
      path = resolve(folder, decodeURIComponent(relative));
    }
    if (path === undefined || !existsSync(path) || !statSync(path).isFile()) {
      const { globSync } = await import("tinyglobby");
      const neighbours = globSync(NEIGHBOURS, { cwd: folder, absolute: true, ignore: ["**/node_modules/**"] });
      const [first, second] = neighbours.filter((neighbour) => idOfFile(neighbour) === address).sort();
      if (second !== undefined) throw new InputError(`${first} and ${second} both have the $id ${address}`);
      path = first;
    }
    if (path === undefined) return undefined;
    const { resource } = this.open(resolve(path), from.resource.dialect.draft);
    this.#resources.set(address, resource);
    return resource;
  }

  #index(schema: Schema, file: Place["file"], pointer: string, outer: Resource | undefined, referrer?: Draft): Place {
    const known = this.#places.get(schema as object);
    if (known) return known;
    const place = { schema, file, pointer, resource: outer } as Place;
    const keywords = typeof schema === "boolean" ? {} : schema;
    const dialect = dialectOf(place, keywords.$schema) ?? outer?.dialect ?? guessDialect(schema, referrer);
    const base = outer?.address ?? pathToFileURL(file.path).href;
    // Up to draft 7, a `$ref` hides all that stands beside it.
    const id = dialect.draft <= 7 && "$ref" in keywords ? undefined : keywords[dialect.draft === 4 ? "id" : "$id"];
    const [address, anchor] = (typeof id === "string" && splitAddress(id, base)) || [base, ""];
    if (!outer || address !== base) {
      place.resource = { address, dialect, root: place, anchors: new Map(), dynamicAnchors: new Map() };
      this.#resources.set(address, place.resource);
    }
    const { anchors, dynamicAnchors, root } = place.resource;
    for (const name of [anchor, keywords.$anchor, keywords.$dynamicAnchor]) {
      if (typeof name === "string" && name !== "") anchors.set(name, place);
    }
    if (typeof keywords.$dynamicAnchor === "string") dynamicAnchors.set(keywords.$dynamicAnchor, place);
    if (keywords.$recursiveAnchor === true && root === place) dynamicAnchors.set("", place);
    this.#places.set(keywords, place);
    mapSubschemas(keywords, (inner, path) => this.inside(place, inner, path));
    return place;
  }
}

function dialectOf(place: Place, named: unknown): Dialect | undefined {
  // The address with no draft in it has meant "the latest" since draft 4.
  if (named === undefined || /^https?:\/\/json-schema\.org\/schema#?$/.test(String(named))) return undefined;
  const draft = draftAt(String(named));
  if (draft !== undefined) return { draft, checksFormats: draft <= 7 };
  throw new InputError(
    `${locate(place, "/$schema")} must name draft 4, 6, 7, 2019-09 or 2020-12, saw ${String(named)}`,
  );
}
