import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { extname, relative, resolve } from "node:path";
import { InputError } from "../messages/input-error.ts";
import { withSlashes } from "./slashes.ts";

/** Whether a file that was found in a folder, and not by its name, is one that the command reads. */
export type Belongs = (path: string) => boolean;

/** Unity writes a `.meta` file beside every other, and Windows the last two. */
const BYSTANDER = /(\.meta|\.md|[\\/](readme(\.txt)?|thumbs\.db|desktop\.ini))$/i;

/** Splits off the leading folders that exist, so that `Program Files (x86)` or another drive is not read as a glob. */
function splitGlob(pattern: string): [folder: string, glob: string] {
  const names = withSlashes(pattern).split("/");
  for (let count = names.length; count > 0; count--) {
    const folder = `${names.slice(0, count).join("/")}/`;
    if (existsSync(folder)) return [folder, names.slice(count).join("/")];
  }
  return [".", names.join("/")];
}

/** A glob library passes over what it cannot read, and the files there would go unjudged. */
async function matchAll(folder: string, glob: string): Promise<string[]> {
  const { globSync } = await import("tinyglobby");
  let trouble: string | undefined;
  const noting = <Read extends (path: string, ...rest: never[]) => unknown>(read: Read, why: string): Read =>
    ((path: string, ...rest: never[]) => {
      try {
        return read(path, ...rest);
      } catch (error) {
        const mayMatch = extname(path) === "" || extname(glob) === "" || extname(glob) === extname(path);
        const isAbsent = read === (readdirSync as unknown) && !existsSync(path);
        if (mayMatch && !isAbsent) trouble ??= `cannot read ${withSlashes(relative(".", path))}: ${why}`;
        throw error;
      }
    }) as Read;
  const fs = {
    readdirSync: noting(readdirSync, "the folder cannot be listed"),
    realpathSync: noting(realpathSync, "it is a link that leads nowhere"),
  };
  const matches = globSync(glob, { cwd: folder, fs });
  if (trouble) throw new InputError(trouble);
  return matches.map((match) => resolve(folder, match));
}

async function expand(pattern: string, belongs: Belongs): Promise<string[]> {
  // A name that holds brackets, or a pipe from the shell, is taken as it stands.
  if (pattern === "-" || (existsSync(pattern) && !statSync(pattern).isDirectory())) return [pattern];
  const [folder, glob] = splitGlob(pattern);
  const found = pattern.trim() === "" ? [] : await matchAll(folder, glob || "**");
  const matches = glob === "" ? found.filter((path) => !BYSTANDER.test(path) && belongs(path)) : found;
  if (matches.length === 0) throw new InputError(`${pattern} matches no file`);
  return matches.map((match) => withSlashes(relative(".", match))).sort();
}

/** The files that paths, folders and globs name, each once. No shell expands a glob on Windows. `-` stays as it is. */
export async function findFiles(patterns: readonly string[], belongs: Belongs = () => true): Promise<string[]> {
  const files = new Map<string, string>();
  for (const pattern of patterns) {
    for (const file of await expand(pattern, belongs)) if (!files.has(resolve(file))) files.set(resolve(file), file);
  }
  return [...files.values()];
}
