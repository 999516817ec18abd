import { existsSync, readFileSync } from "node:fs";
import { extname, isAbsolute, join, relative, resolve } from "node:path";
import { PACKAGE_ROOT } from "../files/package.ts";
import { withSlashes } from "../files/slashes.ts";
import { InputError } from "../messages/input-error.ts";
import type { JsonError } from "../wire/json-error.ts";
import { lineAt } from "../wire/locate.ts";
import { requireUtf8 } from "../wire/strict-json.ts";

const IN_PACKAGE = /^proofhouse\/(?=(schemas|fixtures)\/)/;

/** Where a game or a proof was written. */
export interface Origin {
  /** Absolute. Paths are relative to it. */
  folder: string;
  importFile(path: string): Promise<Record<string, unknown>>;
  /** Whether it is a team's, so that a failure names the file and every script is checked before any is played. */
  isTeams: boolean;
}

async function importTeamFile(path: string): Promise<Record<string, unknown>> {
  const bytes = readFileSync(path);
  try {
    // Read as UTF-8, a name in a code page would match no record, and a law about it would never complain.
    requireUtf8(bytes);
  } catch (error) {
    const { offset, message } = error as JsonError;
    throw new InputError(`line ${lineAt(bytes.toString(), offset)}: ${message}`);
  }
  const ending = extname(path);
  if (ending !== ending.toLowerCase())
    throw new InputError(`Node needs ${ending.toLowerCase()} in small letters: rename it`);
  return (await import("../files/user-module.ts")).loadUserModule(path);
}

/** A team's files, which may be TypeScript. */
export function teamOrigin(folder: string): Origin {
  return {
    folder: resolve(folder),
    importFile: importTeamFile,
    isTeams: true,
  };
}

/** A path as messages and reports show it: from the working directory. */
export function shownPath(path: string): string {
  const near = relative(".", path);
  return withSlashes(isAbsolute(near) ? path : near) || ".";
}

/** The absolute form of a path or a glob that a game gives. A folder of the team's named `proofhouse` goes first. */
export function locate({ folder }: Origin, path: string): string {
  const [slashed, own] = [withSlashes(path), resolve(folder, withSlashes(path))];
  const isOwn = !IN_PACKAGE.test(slashed) || existsSync(join(folder, ...slashed.split("/", 2)));
  return isOwn ? own : join(PACKAGE_ROOT, slashed.replace(IN_PACKAGE, ""));
}
