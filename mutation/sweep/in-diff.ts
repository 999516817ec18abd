import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from "diff";
import { InputError } from "../../conformance/messages/input-error.ts";
import { asInputError, nameOfInput } from "../../conformance/wire/read.ts";
import { withSlashes } from "../../conformance/files/slashes.ts";
import type { SourceFile } from "../languages/mutant.ts";

export interface ChangedLines {
  /** By the path of a source. */
  lines: Map<string, Set<number>>;
  /** The diff has no text, as when the command that made it failed. */
  isEmpty: boolean;
}

/** The parser takes a diff that stops here for one that changes nothing. */
const ENDS_IN_HEADING = /\n(--- a\/.*|--- .*\n\+\+\+ .*|@@.*)\n*$/;

function readDiff(file: string): StructuredPatch[] {
  const name = nameOfInput(file);
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file === "-" ? 0 : file)).replaceAll(/\r+\n?/g, "\n");
  } catch (error) {
    throw asInputError(error, file, 1);
  }
  if (text.slice(0, 4).includes("\0"))
    throw new InputError(`${name}: it looks like UTF-16; save it as UTF-8, as "git diff --output=FILE" does`);
  if (text.trim() === "") return [];
  // Anything else would read as a diff of nothing, and pass.
  if (!/^(diff --git |\+\+\+ )/m.test(text)) {
    throw new InputError(`${name} is not a unified diff, such as "git diff --no-color" prints`);
  }
  if (/^@@@ /m.test(text)) throw new InputError(`${name} is a combined diff: compare the merge with one parent`);
  if (ENDS_IN_HEADING.test(text))
    throw new InputError(`${name} is cut short: no changed line follows its last heading`);
  try {
    // The parser knows only one of the two ways in which git marks a change that it does not show as lines.
    return parsePatch(text.replace(/^GIT binary patch$/gm, "Binary files differ"));
  } catch (error) {
    throw new InputError(`${name}: ${(error as Error).message}`);
  }
}

/**
 * The files that a name in a diff may mean. It may have a prefix such as `b/`, and it starts at the top of the
 * repository, or with `--relative` at whichever folder the diff was made in.
 */
function pathsMeant(name: string, sources: readonly SourceFile[]): { above: string[]; below: string[] } {
  const whole = withSlashes(name);
  const names = [whole, whole.replace(/^[^/]+\//, "")];
  const folders = [realpathSync(".")];
  while (dirname(folders[0]!) !== folders[0]) folders.unshift(dirname(folders[0]!));
  const above = names
    .flatMap((each) => folders.map((folder) => resolve(folder, each)))
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  const below = sources
    .map(({ path }) => path)
    .filter((path) => names.some((each) => withSlashes(path).endsWith(`/${each}`)));
  return { above: [...new Set(above)], below };
}

/** Each row of the hunks, with the number that its line has after the change, or for a removed line the next. */
function rowsOf(hunks: StructuredPatchHunk[]): { row: string; number: number; next: string }[] {
  return hunks.flatMap(({ newStart, lines }) => {
    let number = newStart;
    const rows = lines.filter((line) => !line.startsWith("\\"));
    return rows.map((row, index) => ({
      row,
      number: row.startsWith("-") ? number : number++,
      next: rows[index + 1] ?? "",
    }));
  });
}

/** The first line of a file that is not as the hunks leave it. Spacing does not count, as under `git diff -w`. */
function firstMisfit(path: string, hunks: StructuredPatchHunk[]): number | undefined {
  if (!statSync(path).isFile()) return 1;
  const present = readFileSync(path, "utf8").split("\n");
  const bare = (line: string | undefined): string | undefined => line?.replace(/\s/g, "");
  return rowsOf(hunks).find(
    ({ row, number }) => !row.startsWith("-") && bare(row.slice(1)) !== bare(present[number - 1]),
  )?.number;
}

/** The sources that one entry of a diff changes. Where its name fits several files, their text decides. */
function sourcesChanged(patch: StructuredPatch, sources: readonly SourceFile[], diff: string): SourceFile[] {
  const { newFileName: name, hunks } = patch;
  if (name === undefined) throw new InputError(`${diff} changes a file with no name, which is not here`);
  const { above, below } = pathsMeant(name, sources);
  const among = (paths: string[]): SourceFile[] => sources.filter(({ path }) => paths.includes(path));
  const hidden = sources.find(({ path }) => above.some((folder) => path.startsWith(folder + sep)));
  if (hidden && hunks.length > 0)
    throw new InputError(
      `${diff} shows no lines of the submodule that holds ${hidden.name}: make it with "--submodule=diff"`,
    );
  for (const paths of [above, below]) {
    const fitting = paths.filter((path) => firstMisfit(path, hunks) === undefined);
    if (fitting.length > 0) return among(fitting);
  }
  const [stale] = among(above.length > 0 ? above : below);
  if (stale)
    throw new InputError(
      `${stale.name}:${firstMisfit(stale.path, hunks)} is not as ${diff} leaves it: make the diff again`,
    );
  if (above.length === 0) throw new InputError(`${diff} changes ${name}, which is not here`);
  return [];
}

function linesChanged({ hunks, isBinary, isCopy }: StructuredPatch, source: SourceFile, diff: string): number[] {
  if (isBinary)
    throw new InputError(`${diff} changes ${source.name} but shows none of its lines: make it with "git diff --text"`);
  // A copy's hunks show only how it differs from the original, and all of it is new.
  if (isCopy) return source.text.split("\n").map((_, index) => index + 1);
  const lines = rowsOf(hunks).flatMap(({ row, number, next }) => {
    if (row.startsWith("+")) return [number];
    return row.startsWith("-") && !/^[-+]/.test(next) ? [number - 1, number] : [];
  });
  if (lines.length === 0 && hunks.length > 0)
    throw new InputError(`${diff} adds and removes no line of ${source.name}: make it without "--word-diff"`);
  return lines;
}

/** The lines of each source, by path, that a diff adds or that stand beside lines which it only removes. */
export function readChangedLines(file: string, sources: readonly SourceFile[]): ChangedLines {
  const changed = new Map<string, Set<number>>();
  const diff = nameOfInput(file);
  const patches = readDiff(file);
  for (const patch of patches) {
    if (patch.hunks.length === 0 && patch.newHeader !== undefined && !patch.isBinary)
      throw new InputError(`${diff} has no "@@" line that can be read for ${patch.newFileName}: make the diff again`);
    const changesLines = patch.hunks.length > 0 || patch.isBinary || patch.isCopy;
    if (!changesLines || patch.isDelete || patch.newFileName === "/dev/null") continue;
    for (const source of sourcesChanged(patch, sources, diff)) {
      changed.set(source.path, new Set([...(changed.get(source.path) ?? []), ...linesChanged(patch, source, diff)]));
    }
  }
  return { lines: changed, isEmpty: patches.length === 0 };
}
