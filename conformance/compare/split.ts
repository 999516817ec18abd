// `--split-by`: one log holds many matches, whose lines may interleave.
import { appendFileSync, closeSync, openSync, readSync } from "node:fs";
import { toPointer } from "../../schemas/pointer.ts";
import { writing } from "../files/write-file.ts";
import { InputError } from "../messages/input-error.ts";
import { canonicalJson } from "../wire/canonical.ts";
import { type Line, nameOfInput } from "../wire/read.ts";
import { parsePointer, valuesAt } from "./pointers.ts";

const MAX_HELD_BYTES = 8 * 1024 * 1024;
/** A line's number, and then its length. */
const [NUMBER_BYTES, LENGTH_BYTES] = [6, 4];

/** The steps of the pointer that `--split-by` was given. */
export function parseSplit(pointer: string): string[] {
  const steps = parsePointer("--split-by", pointer);
  if (steps.includes("*")) throw new InputError(`--split-by ${pointer} must name one field, so it takes no *`);
  return steps;
}

/** The match of a record, as JSON. One that belongs to no match would escape its judgement, so that is an error. */
export function matchOf(record: unknown, steps: string[], path: string, line: Line): string {
  const [id] = valuesAt(record, steps);
  if (id !== undefined && id !== null) return canonicalJson(id);
  throw new InputError(`${nameOfInput(path)}:${line.number}: the record has no ${toPointer(steps)} to tell its match`);
}

interface Match {
  /** Where its earlier lines are in the file. */
  blocks: [offset: number, bytes: number][];
  held: Buffer[];
}

function unpack(block: Buffer): Line[] {
  const lines: Line[] = [];
  for (let at = 0; at < block.length;) {
    const [number, length] = [block.readUIntLE(at, NUMBER_BYTES), block.readUInt32LE(at + NUMBER_BYTES)];
    at += NUMBER_BYTES + LENGTH_BYTES + length;
    lines.push({ number, bytes: block.subarray(at - length, at) });
  }
  return lines;
}

/** The lines of a log by their match. All but the latest wait in one scratch file, so the log may be of any length. */
export class MatchStore {
  readonly #matches = new Map<string, Match>();
  readonly #holding = new Set<Match>();
  #heldBytes = 0;
  #fileBytes = 0;

  constructor(readonly scratchFile: string) {}

  /** In the order of their first lines. */
  get names(): string[] {
    return [...this.#matches.keys()];
  }

  add(name: string, { number, bytes }: Line): void {
    if (!this.#matches.has(name)) this.#matches.set(name, { blocks: [], held: [] });
    const packed = Buffer.allocUnsafe(NUMBER_BYTES + LENGTH_BYTES + bytes.length);
    packed.set(bytes, packed.writeUInt32LE(bytes.length, packed.writeUIntLE(number, 0, NUMBER_BYTES)));
    const match = this.#matches.get(name)!;
    match.held.push(packed);
    this.#holding.add(match);
    this.#heldBytes += packed.length;
    if (this.#heldBytes > MAX_HELD_BYTES) this.#spill();
  }

  #spill(): void {
    const blocks = [...this.#holding].map((match) => {
      const block = Buffer.concat(match.held.splice(0));
      match.blocks.push([this.#fileBytes, block.length]);
      this.#fileBytes += block.length;
      return block;
    });
    writing(this.scratchFile, () => appendFileSync(this.scratchFile, Buffer.concat(blocks)));
    this.#holding.clear();
    this.#heldBytes = 0;
  }

  *read(name: string | undefined): Generator<Line[]> {
    const match = name === undefined ? undefined : this.#matches.get(name);
    for (const [offset, bytes] of match?.blocks ?? []) {
      const [descriptor, block] = [openSync(this.scratchFile, "r"), Buffer.allocUnsafe(bytes)];
      try {
        readSync(descriptor, block, 0, bytes, offset);
      } finally {
        closeSync(descriptor);
      }
      yield unpack(block);
    }
    yield unpack(Buffer.concat(match?.held ?? []));
  }
}
