import { existsSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { InputError } from "./input-error.ts";
import { withSlashes } from "./slashes.ts";

/** Splits off the leading folders that exist, so that `Program Files (x86)` or another drive is not read as a glob. */
function splitGlob(pattern: string): [folder: string, glob: string] {
  const names = withSlashes(pattern).split("/");
  for (let count = names.length; count > 0; count--) {
    const folder = `${names.slice(0, count).join("/")}/`;
    if (existsSync(folder)) return [folder, names.slice(count).join("/") || "**"];
  }
  return [".", names.join("/")];
}

async function expand(pattern: string): Promise<string[]> {
  // A name that holds brackets, or a pipe from the shell, is taken as it stands.
  if (pattern === "-" || (existsSync(pattern) && !statSync(pattern).isDirectory())) return [pattern];
  const { globSync } = await import("tinyglobby");
  const [folder, glob] = splitGlob(pattern);
  const matches = pattern.trim() === "" ? [] : globSync(glob, { cwd: folder });
  if (matches.length === 0) throw new InputError(`${pattern} matches no file`);
  return matches.map((match) => withSlashes(relative(".", resolve(folder, match)))).sort();
}

/** The files that paths, folders and globs name, each once. No shell expands a glob on Windows. `-` stays as it is. */
export async function findFiles(patterns: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const pattern of patterns) {
    for (const file of await expand(pattern)) if (!files.has(resolve(file))) files.set(resolve(file), file);
  }
  return [...files.values()];
}
