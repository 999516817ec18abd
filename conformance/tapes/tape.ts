import { createHash } from "node:crypto";
import type { ValidateFunction } from "ajv";
import { validateTapeEnd, validateTapeEntry, validateTapeHeader } from "#validators/tape";
import type { AnyCommand, AnyScenario, Script, TapeHeader } from "../../schemas/generated/types.ts";
import { findViolation } from "../../schemas/violation.ts";
import { InputError } from "../messages/input-error.ts";
import { refuseNewerVersion } from "../messages/newer-version.ts";
import type { StreamedScript } from "../scripts/plan.ts";
import { canonicalLine } from "../wire/canonical-line.ts";
import { canonicalJson, isObject } from "../wire/canonical.ts";
import { jsonArrayError } from "../wire/json-array.ts";
import { holdsOutput } from "../files/replaceable.ts";
import { type Line, nameOfInput, parseLine, readLines } from "../wire/read.ts";

export const TAPE_VERSION = 1;
export const RECORD_OPENING = '{"record":';

const COMMAND_OPENING = '{"command":';
/** Far more than a message shows, and than fits in a report. */
const MAX_KEPT_COMMANDS = 10_000;

/** What a tape holds besides its commands and records, which may be too many to keep. */
export interface Tape {
  header: TapeHeader;
  scenario: AnyScenario;
  /** Equal where two tapes have the same commands. */
  commandsDigest: string;
}

/** A log or a tape, open for one reading. */
export interface RecordFile {
  path: string;
  /** Its first line. */
  opening: unknown;
  /** The bare records. A tape throws here, at the latest after its last record, if it is truncated or edited. */
  batches: AsyncGenerator<Line[]>;
  /** Of a tape, once `batches` has been read to its end. */
  tape?: Tape;
  /** Of a tape, once its first record has been handed on. */
  scenario?: AnyScenario;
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
  const commandsHash = createHash("sha256");
  let header: TapeHeader | undefined;
  let scenario: AnyScenario | undefined;
  let recordCount = 0;
  let hasEnded = false;

  function refuse(line: Line, message: string): never {
    throw new InputError(`${nameOfInput(path)}:${line.number}: ${message}`);
  }

  function readEnd(line: Line): void {
    const { records, sha256 } = demandShape(validateTapeEnd, path, line).end;
    if (scenario === undefined) refuse(line, "the tape ends before its scenario");
    if (records !== recordCount) refuse(line, `the tape was edited: it holds ${recordCount} records, not ${records}`);
    if (sha256 !== hash.digest("hex")) refuse(line, "the tape was edited: its lines no longer give this SHA-256");
    hasEnded = true;
  }

  function readScriptLine(line: Line): void {
    const entry = demandShape(validateTapeEntry, path, line);
    if ((entry.scenario === undefined) === (scenario === undefined)) refuse(line, "a tape has one scenario, first");
    file.scenario = scenario ??= entry.scenario;
    if (entry.command) commandsHash.update(canonicalJson(entry.command));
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
  file.tape = { header: header!, scenario: scenario!, commandsDigest: commandsHash.digest("hex") };
}

function opensTape(path: string, firstLine: unknown): boolean {
  const version = isObject(firstLine) ? firstLine.proofhouseTape : undefined;
  refuseNewerVersion(nameOfInput(path), "tape", version, TAPE_VERSION);
  return version !== undefined;
}

/** The first line of a tape, whose rest may be truncated or edited. */
export async function readHeader(path: string): Promise<TapeHeader | undefined> {
  for await (const [line] of readLines(path)) {
    return opensTape(path, parseLine(path, line!)) ? demandShape(validateTapeHeader, path, line!) : undefined;
  }
  return undefined;
}

/** Whether a file in a folder is meant as a tape. Its name is enough, so that a damaged one is not passed over. */
export function isMeantAsTape(path: string): boolean {
  return /\.(jsonl|ndjson|tape)(\.gz)?$/i.test(path) || holdsOutput(path, "tape");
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
  const file: RecordFile = { path, opening, batches: resume(first.value), isTape: opensTape(path, opening) };
  if (file.isTape) file.batches = readEntries(path, file.batches, file);
  return file;
}

/** The same, but a file that is one array of records is refused, and not taken for one record. */
export async function openLog(path: string): Promise<RecordFile> {
  const file = await openRecordFile(path);
  if (Array.isArray(file.opening) && file.opening.every(isObject)) throw jsonArrayError(nameOfInput(path));
  return file;
}

/** The scenario of a file that is a tape, which leaves its records to be read. */
export async function peekScenario(file: RecordFile): Promise<AnyScenario | undefined> {
  const [rest, read]: [RecordFile["batches"], Line[][]] = [file.batches, []];
  for (let next; file.isTape && !file.scenario && !(next = await rest.next()).done;) read.push(next.value);
  file.batches = (async function* () {
    yield* read;
    yield* rest;
  })();
  return file.scenario;
}

/** Reads the rest of a tape, which checks that it is whole. */
export async function finishReading(file: RecordFile): Promise<Tape | undefined> {
  while (file.isTape && !(await file.batches.next()).done);
  return file.tape;
}

/** Reads a tape through, which checks that it is whole. */
export async function readTape(path: string): Promise<Tape> {
  const tape = await finishReading(await openRecordFile(path));
  if (!tape) throw new InputError(`${nameOfInput(path)} is not a tape; proofhouse record makes one from a script`);
  return tape;
}

/** Streams the parsed records of a tape. */
export async function* readRecords(path: string): AsyncGenerator<unknown[]> {
  for await (const batch of (await openRecordFile(path)).batches) yield batch.map((line) => parseLine(path, line));
}

/** Streams the commands of a tape that is known to be whole, in the order of their ticks. */
async function* readCommands(path: string): AsyncGenerator<AnyCommand> {
  for await (const batch of readLines(path)) {
    for (const line of batch) {
      const isCommand =
        !opensWith(line.bytes, RECORD_OPENING) && opensWith(canonicalLine(path, line, false), COMMAND_OPENING);
      if (isCommand) yield (parseLine(path, line) as { command: AnyCommand }).command;
    }
  }
}

/** A tape's script as far as a tick, to show with a difference there. Of very many commands, it has only the last. */
export async function readScriptUpTo(path: string, { scenario }: Tape, tick: number): Promise<Script> {
  const commands: AnyCommand[] = [];
  for await (const command of readCommands(path)) {
    if (command.tick > tick) break;
    if (commands.push(command) === 2 * MAX_KEPT_COMMANDS) commands.splice(0, MAX_KEPT_COMMANDS);
  }
  return { scenario, commands, ticks: tick + 1 };
}

/** A tape's script, for one playing. */
export function streamScript(path: string, { header, scenario }: Tape): StreamedScript {
  return { scenario, commands: readCommands(path), ticks: header.ticks };
}
