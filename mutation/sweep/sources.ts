import { realpathSync, statSync } from "node:fs";
import { relative } from "node:path";
import { InputError } from "../../conformance/messages/input-error.ts";
import { readText } from "../anchors/source.ts";
import { matchFiles } from "../project-files.ts";
import { withSlashes } from "../../conformance/files/slashes.ts";

export interface FoundFile {
  /** Real and absolute. */
  path: string;
  /** From the working directory, with forward slashes. */
  name: string;
  /** As it is on disk, with its BOM and line ends. */
  text: string;
}

const SOURCE = /(?<!\.d)\.[cm]?[jt]sx?$/i;
const TEST = /\.(test|spec|test-d|bench)\.[^./]+$|(^|\/)__(tests|mocks)__\//i;

/** The TypeScript and JavaScript files that the arguments name, sorted. A glob or a folder leaves tests out. */
export function findSources(patterns: readonly string[], except: readonly string[]): FoundFile[] {
  const idle = except.find((pattern) => matchFiles(pattern).length === 0);
  if (idle !== undefined) throw new InputError(`--except ${idle} matches no file`);
  const excluded = new Set(except.flatMap((pattern) => matchFiles(pattern)).map((file) => realpathSync(file)));
  const paths = patterns.flatMap((pattern) => {
    const named = withSlashes(pattern);
    const isFile = statSync(named, { throwIfNoEntry: false })?.isFile();
    const files = (isFile ? [named] : matchFiles(pattern).filter((file) => !TEST.test(file))).filter((file) =>
      SOURCE.test(file),
    );
    if (files.length === 0) throw new InputError(`${pattern} names no TypeScript or JavaScript source file`);
    return files.map((file) => realpathSync(file));
  });
  return [...new Set(paths)]
    .filter((path) => !excluded.has(path))
    .map((path) => ({ path, name: withSlashes(relative(realpathSync("."), path)), text: readText(path) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
