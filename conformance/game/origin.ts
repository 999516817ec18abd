import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { PACKAGE_ROOT } from "../files/package.ts";
import { withSlashes } from "../files/slashes.ts";

const IN_PACKAGE = /^proofhouse\/(?=(schemas|fixtures)\/)/;

/** Where a game or a proof was written. */
export interface Origin {
  /** Absolute. Paths are relative to it. */
  folder: string;
  importFile(path: string): Promise<Record<string, unknown>>;
  /** Whether it is a team's, so that a failure names the file and every script is checked before any is played. */
  isTeams: boolean;
}

/** A team's files, which may be TypeScript. */
export function teamOrigin(folder: string): Origin {
  return {
    folder: resolve(folder),
    importFile: async (path) => (await import("../files/user-module.ts")).loadUserModule(path),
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
