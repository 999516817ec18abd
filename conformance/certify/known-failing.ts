import { existsSync } from "node:fs";
import type { Result } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";
import { refuseNewerVersion } from "../messages/newer-version.ts";
import { asInputError, nameOfInput, readLines } from "../wire/read.ts";
import { requireUtf8 } from "../wire/strict-json.ts";
import { writeFileAtomically } from "../files/write-file.ts";

const VERSION = 1;
const HEADER = `# Known-failing proofs, version ${VERSION}. One number a line.`;

interface Entry {
  text: string;
  /** `FILE:LINE`. */
  place: string;
  /** Absent on a line that is only a comment. */
  number?: number;
}

async function readEntries(path: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const batch of readLines(path)) {
    for (const line of batch) {
      try {
        requireUtf8(line.bytes);
      } catch (error) {
        throw asInputError(error, path, line.number);
      }
      const text = line.bytes.toString();
      const place = `${nameOfInput(path)}:${line.number}`;
      // In a comment, it would hide every entry after it.
      if (text.trimEnd().includes("\r"))
        throw new InputError(`${place}: lines end in a carriage return alone; save the file with LF or CRLF`);
      const version = Number(/^\s*#\s*known-failing proofs, version (\d+)/i.exec(text)?.[1]);
      refuseNewerVersion(place, "list", version, VERSION);
      const word = text.split("#")[0]!.trim();
      if (!/^\d*$/.test(word))
        throw new InputError(`${place}: expected one proof number, with any comment after a #, saw "${word}"`);
      entries.push({ text, place, number: word === "" ? undefined : Number(word) });
    }
  }
  return entries;
}

/** The numbers on a known-failing list, each with its `FILE:LINE`. */
export async function readKnownFailing(path: string): Promise<{ number: number; place: string }[]> {
  return (await readEntries(path)).flatMap(({ number, place }) => (number === undefined ? [] : [{ number, place }]));
}

/** Lists the proofs that failed. A file that is there keeps its comments, and each entry that did not just pass. */
export async function writeKnownFailing(path: string, results: Result[]): Promise<void> {
  const passed = new Set(results.filter(({ verdict }) => verdict === "pass").map(({ id }) => Number(id)));
  const before: Pick<Entry, "text" | "number">[] = existsSync(path) ? await readEntries(path) : [];
  const kept = before.filter(({ number }) => number === undefined || !passed.has(number));
  // With no number left, only its heading would tell the file from any other of comments.
  const isMarked = kept.some(({ text, number }) => number !== undefined || /known-failing proofs, version/i.test(text));
  if (!isMarked) kept.unshift({ text: HEADER });
  const added = results
    .filter(({ waiver }) => waiver === undefined)
    .filter(
      ({ id, verdict }) => verdict === "fail" && /^\d+$/.test(id) && !kept.some(({ number }) => number === Number(id)),
    )
    .map(({ id, name = "" }) => `${id} # ${name.replace(/\s/g, " ")}`);
  writeFileAtomically(path, [...kept.map(({ text }) => text), ...added, ""].join("\n"));
}
