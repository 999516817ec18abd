import { createHash } from "node:crypto";
import type { ValidateFunction } from "ajv";
import { validateTapeEnd, validateTapeEntry, validateTapeHeader } from "#validators/tape";
import type { Script, TapeHeader } from "../../schemas/generated/types.ts";
import { findViolation } from "../../schemas/violation.ts";
import { InputError } from "../input-error.ts";
import { canonicalLine } from "../wire/canonical-line.ts";
import { isObject } from "../wire/canonical.ts";
import { type Line, nameOfInput, parseLine, readLines } from "../wire/read.ts";

export const TAPE_VERSION = 1;
export const RECORD_OPENING = '{"record":';

/** What a tape holds besides its records. */
export interface Tape {
  header: TapeHeader;
  script: Script;
}

/** A log or a tape, open for one reading. */
export interface RecordFile {
  /** The bare records. A tape throws here, at the latest after its last record, if it is cut or edited. */
  batches: AsyncGenerator<Line[]>;
  /** Of a tape, once `batches` has been read to its end. */
  tape?: Tape;
  isTape: boolean;
}

function demandShape<Shape>(validate: ValidateFunction<Shape>, path: string, line: Line): Shape {
  const value = parseLine(path, line);
  const violation = findViolation(validate, value);
  if (!violation) return value as Shape;
  throw new InputError(`${nameOfInput(path)}:${line.number}: ${violation.pointer || "the line"} ${violation.message}`);
}

function opensWith(bytes: Buffer, opening: string): boolean {
  return bytes.toString("latin1", 0, opening.length) === opening;
}

async function* readEntries(path: string, batches: AsyncIterable<Line[]>, file: RecordFile): AsyncGenerator<Line[]> {
  const hash = createHash("sha256");
  const commands: Script["commands"] = [];
  let header: TapeHeader | undefined;
  let scenario: Script["scenario"] | undefined;
  let recordCount = 0;
  let hasEnded = false;

  function refuse(line: Line, message: string): never {
    throw new InputError(`${nameOfInput(path)}:${line.number}: ${message}`);
  }

  function readEnd(line: Line): void {
    const { records, sha256 } = demandShape(validateTapeEnd, path, line).end;
    if (records !== recordCount) refuse(line, `the tape was edited: it holds ${recordCount} records, not ${records}`);
    if (sha256 !== hash.digest("hex")) refuse(line, "the tape was edited: its lines no longer give this SHA-256");
    hasEnded = true;
  }

  function readScriptLine(line: Line): void {
    const entry = demandShape(validateTapeEntry, path, line);
    if ((entry.scenario === undefined) === (scenario === undefined)) refuse(line, "a tape has one scenario, first");
    scenario ??= entry.scenario;
    if (entry.command) commands.push(entry.command);
  }

  for await (const batch of batches) {
    const records: Line[] = [];
    for (const line of batch) {
      if (hasEnded) refuse(line, "the tape goes on after its end");
      const bytes = canonicalLine(path, line, false);
      if (opensWith(bytes, '{"end":')) {
        readEnd(line);
        continue;
      }
      hash.update(bytes).update("\n");
      if (header === undefined) header = demandShape(validateTapeHeader, path, line);
      else if (scenario === undefined || !opensWith(bytes, RECORD_OPENING)) readScriptLine(line);
      else {
        const kept = bytes.equals(line.bytes) ? line.bytes : Buffer.from(bytes);
        records.push({ bytes: kept.subarray(RECORD_OPENING.length, -1), number: line.number });
        recordCount += 1;
      }
    }
    yield records;
  }
  if (!hasEnded) throw new InputError(`${nameOfInput(path)} is cut short: the tape has no end line`);
  file.tape = { header: header!, script: { scenario: scenario!, commands, ticks: header!.ticks } };
}

/** Opens a log or a tape, which its first line tells apart. */
export async function openRecordFile(path: string): Promise<RecordFile> {
  const lines = readLines(path);
  const first = await lines.next();
  if (first.done) throw new InputError(`${nameOfInput(path)} is empty`);
  async function* resume(batch: Line[]): AsyncGenerator<Line[]> {
    try {
      yield batch;
      yield* lines;
    } finally {
      await lines.return(undefined);
    }
  }
  const opening = parseLine(path, first.value[0]!);
  const version = isObject(opening) ? opening.proofhouseTape : undefined;
  if (typeof version === "number" && version > TAPE_VERSION) {
    const advice = `this Proofhouse reads version ${TAPE_VERSION}, so upgrade it`;
    throw new InputError(`${nameOfInput(path)} is a tape of version ${version}; ${advice}`);
  }
  const file: RecordFile = { batches: resume(first.value), isTape: version !== undefined };
  if (file.isTape) file.batches = readEntries(path, file.batches, file);
  return file;
}

/** Reads the rest of a tape, which checks that it is whole. */
export async function finishReading(file: RecordFile): Promise<Tape | undefined> {
  while (file.isTape && !(await file.batches.next()).done);
  return file.tape;
}

/** Reads a tape through, and keeps all but its records. */
export async function readTape(path: string): Promise<Tape> {
  const tape = await finishReading(await openRecordFile(path));
  if (!tape) throw new InputError(`${nameOfInput(path)} is not a tape; proofhouse record makes one from a script`);
  return tape;
}

/** Streams the parsed records of a tape. */
export async function* readRecords(path: string): AsyncGenerator<unknown[]> {
  for await (const batch of (await openRecordFile(path)).batches) yield batch.map((line) => parseLine(path, line));
}
