import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { parsePatch, type StructuredPatch } from "diff";
import { InputError } from "../../conformance/input-error.ts";
import { asInputError, nameOfInput } from "../../conformance/wire/read.ts";
import type { FoundFile } from "./sources.ts";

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
  if (text.slice(0, 4).includes("\0")) throw new InputError(`${name}: it looks like UTF-16; save it as UTF-8`);
  // Anything else would read as a diff of nothing, and pass.
  if (text.trim() !== "" && !/^(diff --git |\+\+\+ )/m.test(text)) {
    throw new InputError(`${name} is not a unified diff, such as "git diff --no-color" prints`);
  }
  if (/^@@@ /m.test(text)) throw new InputError(`${name} is a combined diff: compare the merge with one parent`);
  if (ENDS_IN_HEADING.test(text))
    throw new InputError(`${name} is cut short: no changed line follows its last heading`);
  try {
    return parsePatch(text);
  } catch (error) {
    throw new InputError(`${name}: ${(error as Error).message}`);
  }
}

/** Git names a file from the top of its repository, which may lie above, and after a prefix such as `b/`. */
function findFile(name: string): string | undefined {
  const names = [name.replace(/^[^/]+\//, ""), name];
  if (!/^[a-z12]\//.test(name)) names.reverse();
  const folders = [realpathSync(".")];
  while (dirname(folders[0]!) !== folders[0]) folders.unshift(dirname(folders[0]!));
  const top = folders.findLast((folder) => existsSync(join(folder, ".git")));
  const bases = [...(top ? [top] : []), ...folders.reverse()];
  const found = names.flatMap((each) => bases.map((base) => join(base, each))).find((path) => existsSync(path));
  return found && realpathSync(found);
}

/** The lines of each source, by path, that a diff adds or that stand beside lines which it only removes. */
export function readChangedLines(file: string, sources: readonly FoundFile[]): Map<string, Set<number>> {
  const changed = new Map<string, Set<number>>();
  const byPath = new Map(sources.map((source) => [source.path, source]));
  for (const { newFileName, hunks } of readDiff(file)) {
    if (hunks.length === 0 || newFileName === "/dev/null") continue;
    const path = newFileName && findFile(newFileName);
    if (!path)
      throw new InputError(`${nameOfInput(file)} changes ${newFileName ?? "a file with no name"}, which is not here`);
    const source = byPath.get(path);
    if (!source) continue;
    const present = source.text.split("\n");
    const lines = changed.get(path) ?? new Set();
    changed.set(path, lines);
    for (const hunk of hunks) {
      let number = hunk.newStart;
      const rows = hunk.lines.filter((line) => !line.startsWith("\\"));
      for (const [index, row] of rows.entries()) {
        if (row.startsWith("-")) {
          if (!/^[-+]/.test(rows[index + 1] ?? "")) lines.add(number - 1).add(number);
          continue;
        }
        if (row.slice(1).trim() !== present[number - 1]?.trim()) {
          throw new InputError(
            `${source.name}:${number} is not as ${nameOfInput(file)} leaves it: make the diff again`,
          );
        }
        if (row.startsWith("+")) lines.add(number);
        number++;
      }
    }
  }
  return changed;
}
