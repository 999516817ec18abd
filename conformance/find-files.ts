import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "./input-error.ts";

async function expand(pattern: string): Promise<string[]> {
  // A name that holds brackets, or a pipe from the shell, is taken as it stands.
  if (pattern === "-" || (existsSync(pattern) && !statSync(pattern).isDirectory())) return [pattern];
  const { globSync } = await import("tinyglobby");
  const matches = pattern.trim() === "" ? [] : globSync(pattern.replaceAll("\\", "/"));
  if (matches.length === 0) throw new InputError(`${pattern} matches no file`);
  return matches.toSorted();
}

/** The files that paths, folders and globs name, each once. No shell expands a glob on Windows. `-` stays as it is. */
export async function findFiles(patterns: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const pattern of patterns) {
    for (const file of await expand(pattern)) if (!files.has(resolve(file))) files.set(resolve(file), file);
  }
  return [...files.values()];
}
