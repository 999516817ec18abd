import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { resolveUserImport } from "./user-module.ts";

/** It also matches in a comment or a string, which at worst adds a file that is there. */
const IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;

/** These modules and every file of the project that they import, at any depth. Packages are left out. */
export function findImportedFiles(modules: readonly string[]): string[] {
  const files = new Set(modules.map((module) => realpathSync(module)));
  for (const file of files) {
    if (!/\.[cm]?[jt]sx?$/.test(file)) continue;
    for (const [, specifier = ""] of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const url = /^proofhouse(\/|$)/.test(specifier) ? undefined : resolveUserImport(specifier, pathToFileURL(file));
      const path = url?.startsWith("file:") ? realpathSync(fileURLToPath(url)) : undefined;
      if (path && (specifier.startsWith(".") || !/[\\/]node_modules[\\/]/.test(path))) files.add(path);
    }
  }
  return [...files];
}
