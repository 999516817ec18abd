import { existsSync } from "node:fs";
import { InputError } from "./input-error.ts";

/** The files that these paths or globs name, each once. Windows shells expand no glob, so we do. `-` is kept. */
export async function expandPaths(patterns: readonly string[]): Promise<string[]> {
  const paths: string[] = [];
  for (const pattern of patterns) {
    if (pattern === "-" || existsSync(pattern)) {
      paths.push(pattern);
      continue;
    }
    const { globSync } = await import("tinyglobby");
    const matches = globSync(pattern.replaceAll("\\", "/"));
    if (matches.length === 0) throw new InputError(`${pattern} matches no file`);
    paths.push(...matches.sort());
  }
  return [...new Set(paths)];
}
