import { existsSync, readFileSync, statSync } from "node:fs";
import type { Result } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";
import { refuseNewerVersion } from "../messages/newer-version.ts";
import { asInputError, nameOfInput, readLines } from "../wire/read.ts";
import { requireUtf8 } from "../wire/strict-json.ts";
import { writeFileAtomically } from "../files/write-file.ts";

/** Version 1 has no names. */
const VERSION = 2;
const HEADER = `# Known-failing proofs, version ${VERSION}. One number, or name of a check, a line.`;
const HEADER_OF_VERSION_1 = /# Known-failing proofs, version 1\b(\. One number a line\.)?/i;

interface Entry {
  text: string;
  /** `FILE:LINE`. */
  place: string;
  /** A proof's number or a generated check's name, as a result has it. Absent on a line that is only a comment. */
  id?: string;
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
      const isNumber = /^\d+$/.test(word);
      if (!isNumber && word !== "" && !/^[^\s,]*[^\s,\d-][^\s,]*-[^\s,]+$/.test(word))
        throw new InputError(`${place}: expected one proof number, with any comment after a #, saw "${word}"`);
      entries.push({ text, place, id: isNumber ? String(Number(word)) : word || undefined });
    }
  }
  return entries;
}

/** The entries of a known-failing list, each with its `FILE:LINE`. */
export async function readKnownFailing(path: string): Promise<{ id: string; place: string }[]> {
  return (await readEntries(path)).flatMap(({ id, place }) => (id === undefined ? [] : [{ id, place }]));
}

async function listAfter(path: string, results: Result[]): Promise<string> {
  const isOf = ({ id }: Pick<Entry, "id">, result: Result): boolean => id?.toLowerCase() === result.id.toLowerCase();
  const before: Pick<Entry, "text" | "id">[] = existsSync(path) ? await readEntries(path) : [];
  const kept = before.filter((entry) => !results.some((result) => result.verdict === "pass" && isOf(entry, result)));
  const added = results
    .filter(
      ({ id, verdict, waiver, played }) => verdict === "fail" && !waiver && (/^\d+$/.test(id) || played !== undefined),
    )
    .filter((result) => !kept.some((entry) => isOf(entry, result)))
    .map(({ id, name }) => ({ id, text: name === undefined ? id : `${id} # ${name.replace(/\s/g, " ")}` }));
  const lines = [...kept, ...added];
  // With anything but numbers, only its heading would tell the file from any other.
  const ids = lines.flatMap(({ id }) => id ?? []);
  const isPlain = before.length > 0 && ids.length > 0 && ids.every((id) => /^\d+$/.test(id));
  if (!isPlain && !lines.some(({ text }) => /known-failing proofs, version/i.test(text)))
    lines.unshift({ text: HEADER });
  const texts = lines.map(({ text }) => (isPlain ? text : text.replace(HEADER_OF_VERSION_1, HEADER)));
  return [...texts, ""].join("\n");
}

/** Lists the proofs and checks that failed. A file that is there keeps its comments, and each entry that did not just pass. */
export async function writeKnownFailing(path: string, results: Result[]): Promise<void> {
  const present = (): string => (existsSync(path) && statSync(path).isFile() ? readFileSync(path, "latin1") : "");
  // Shards that run side by side write one list.
  for (;;) {
    const before = present();
    const text = await listAfter(path, results);
    if (present() === before) return writeFileAtomically(path, text);
  }
}
