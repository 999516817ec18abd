// `--json tapes/*.jsonl`, typed as if the flag took no value, hands it the first input. This loads with `--help`.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { InvalidArgumentError } from "commander";

const OPENING_BYTES = 64;

/** How an earlier output of each kind is known: by its name, or else by its first bytes. */
const KINDS = {
  "JSON report": { name: /\.json$/i, opening: /^\{\s*"(version|schemaVersion)"/ },
  "JUnit report": { name: /\.xml$/i, opening: /^<\?xml/ },
  "HTML report": { name: /\.html?$/i, opening: /^<!doctype html/i },
  transcript: { name: undefined, opening: /^\{"seq":/ },
};

function openingOf(path: string): string {
  const bytes = Buffer.alloc(OPENING_BYTES);
  const descriptor = openSync(path, "r");
  try {
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** A parser for a flag that names a file to write. It refuses to replace a file of another kind. */
export function outputFile(kind: keyof typeof KINDS): (path: string) => string {
  return (path) => {
    if (path.trim() === "") throw new InvalidArgumentError("It is empty.");
    if (path === "-" || /^\/dev\/(std|fd\/)/.test(path) || !existsSync(path)) return path;
    const stats = statSync(path);
    const { name, opening } = KINDS[kind];
    if (!stats.isFile() || stats.size === 0 || name?.test(path) || opening.test(openingOf(path))) return path;
    throw new InvalidArgumentError(
      `That file is no ${kind}, and would be lost. Name the file to write after the flag.`,
    );
  };
}
