import { existsSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { findFiles } from "../files/find-files.ts";
import { withSlashes } from "../files/slashes.ts";
import { InputError } from "../messages/input-error.ts";

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Each script that paths, folders and globs name, with the path of its tape. `out` is that tape, or a folder of them. */
export async function nameTapes(patterns: readonly string[], out: string): Promise<{ file: string; path: string }[]> {
  const [only] = patterns;
  const isIntoFolder = isFolder(out) || /[\\/]$/.test(out);
  const isOneFile = patterns.length === 1 && (existsSync(only!) ? !isFolder(only!) : !/[*?{]/.test(only!));
  if (isOneFile && !isIntoFolder) return [{ file: only!, path: out }];
  if (patterns.includes("-")) throw new InputError("a script from standard input has no name: give --out a file");
  const names = new Map<string, { file: string; name: string }>();
  for (const pattern of patterns) {
    for (const file of await findFiles([pattern], (path) => /\.json$/i.test(path))) {
      const name = isFolder(pattern) ? relative(pattern, file) : basename(file);
      if (!names.has(resolve(file))) names.set(resolve(file), { file, name });
    }
  }
  if (!isIntoFolder && (existsSync(out) || /\.(jsonl|ndjson|tape|gz)$/i.test(out))) {
    if (names.size === 1) return [...names.values()].map(({ file }) => ({ file, path: out }));
    throw new InputError(`${names.size} scripts make ${names.size} tapes, so --out must name a folder, and not ${out}`);
  }
  // Windows takes two names that differ in letter case for one.
  const taken = new Map<string, string>();
  return [...names.values()].map(({ file, name }) => {
    const path = withSlashes(join(out, `${name.replace(/\.json$/i, "")}.jsonl`));
    const other = taken.get(path.toLowerCase());
    if (other !== undefined) throw new InputError(`${other} and ${file} would both be recorded as ${path}`);
    taken.set(path.toLowerCase(), file);
    return { file, path };
  });
}
