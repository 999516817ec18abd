// A copy holds each file under its whole original path, so that `..` and relative links lead where they did.
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { withSlashes } from "../../conformance/files/slashes.ts";

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** The folders above a path, nearest first. */
export function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** An absolute path with its links resolved, as far as it exists. */
export function realPathOf(path: string, resolveLinks: (path: string) => string = realpathSync): string {
  try {
    return resolveLinks(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path), resolveLinks), basename(path));
  }
}

/** The names that lead to an absolute path. On Windows, the drive or the share comes first. */
export function stepsOf(path: string): string[] {
  const { root } = parse(path);
  return (root.replace(":", "").toUpperCase() + path.slice(root.length)).split(sep).filter(Boolean);
}

/** The value again, with each string in it changed. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change)) as Value;
  if (value instanceof Map) return new Map(mapStrings([...value], change)) as Value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(mapStrings(Object.entries(value), change)) as Value;
}

/** The ways in which programs write a path: as it is, with slashes, in JSON and as a URL. */
function spellingsOf(path: string): string[] {
  return [path, withSlashes(path), JSON.stringify(path).slice(1, -1), pathToFileURL(path).href];
}

/** Replaces each first path of a pair by the second, in the same spelling, where the two patterns around it match. */
function createReplacer(pairs: [string, string][], before: string, after: string): (text: string) => string {
  const ignoresCase = process.platform === "win32";
  const keyOf = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const replacements = new Map<string, string>();
  for (const [from, to] of pairs) {
    const targets = spellingsOf(to);
    for (const [index, spelling] of spellingsOf(from).entries()) {
      if (!replacements.has(keyOf(spelling))) replacements.set(keyOf(spelling), targets[index]!);
    }
  }
  const choices = [...replacements.keys()]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`${before}(?:${choices.join("|")})${after}`, ignoresCase ? "gi" : "g");
  return (text) => text.replace(pattern, (found) => replacements.get(keyOf(found))!);
}

/** Where the user's paths are in one copy, and the way back. */
export class Places {
  /** Stands for the root of the file system. */
  readonly files: string;
  readonly temporary: string;
  /** Makes a text that names any of the copied folders name the copy's. */
  readonly toCopy: (text: string) => string;
  readonly toOriginal: (text: string) => string;

  /** `copied` has the original's folders, each with the real path that it stands for. */
  constructor(folder: string, copied: ReadonlyMap<string, string>, realTemporary: string) {
    this.files = join(folder, "r");
    this.temporary = join(folder, "tmp");
    const inward = [...copied].map(([name, real]): [string, string] => [name, this.inCopy(real)]);
    // A path may follow a compiler's flag with no space, as in `-I/game/include`.
    this.toCopy = createReplacer(inward, String.raw`(?:(?<![\w./\\~-])|(?<=-[A-Z]))`, String.raw`(?![\w-]|\.\w)`);
    const roots = [...new Set([...copied.values()].map((path) => parse(path).root))];
    const outward = roots.map((root): [string, string] => [this.inCopy(root) + sep, root]);
    this.toOriginal = createReplacer([...outward, [this.temporary, realTemporary]], "", "");
  }

  inCopy(path: string): string {
    return join(this.files, ...stepsOf(path));
  }
}
