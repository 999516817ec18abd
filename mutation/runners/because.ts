// Looks for a mutation's `because` in what a test said.
import { stripVTControlCharacters } from "node:util";

/** A stream's last characters are searched again with the next, so that a text which is split between two is found. */
const OVERLAP_CHARACTERS = 4096;

function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/\s+/g, " ");
}

/** Colours, spacing and line ends do not count. */
export function holdsText(text: string, wanted: string): boolean {
  return plain(text).includes(plain(wanted).trim());
}

/** Searches all that a command prints, in bounded memory. */
export class OutputSearch {
  found = false;
  readonly #ends: string[] = [];

  constructor(readonly wanted: string) {}

  readonly add = (text: string, stream: number): void => {
    const joined = (this.#ends[stream] ?? "") + text;
    this.found ||= holdsText(joined, this.wanted);
    this.#ends[stream] = joined.slice(-OVERLAP_CHARACTERS - this.wanted.length);
  };
}
