import { readFileSync } from "node:fs";
import { InputError } from "../messages/input-error.ts";
import { readChunks, STANDARD_INPUT } from "./chunks.ts";
import { jsonArrayError, opensArray } from "./json-array.ts";
import { JsonError } from "./json-error.ts";
import { LineSplitter, LineTooLongError, withoutByteOrderMark } from "./lines.ts";
import { lineAt } from "./locate.ts";
import { parseStrict } from "./strict-json.ts";

const TOO_LARGE = "it is over 512 MiB, and only logs and tapes may be that large";
const READ_FAILURES: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  Z_BUF_ERROR: "it is gzipped, and cut short",
  Z_DATA_ERROR: "it is gzipped, and damaged",
  ERR_STRING_TOO_LONG: TOO_LARGE,
  ERR_FS_FILE_TOO_LARGE: TOO_LARGE,
};

export interface Line {
  /** Without its line end. */
  bytes: Buffer;
  /** From 1, blank lines counted. */
  number: number;
}

/** How messages name a path, which may be `-`. */
export function nameOfInput(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** Turns a failure to read or parse a file into the `InputError` that says where. Any other error is returned as it is. */
export function asInputError(error: unknown, path: string, lineNumber: number): unknown {
  if (error instanceof JsonError || error instanceof LineTooLongError) {
    return new InputError(`${nameOfInput(path)}:${lineNumber}: ${error.message}`);
  }
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined && !READ_FAILURES[code!]) return error;
  return new InputError(`cannot read ${nameOfInput(path)}: ${READ_FAILURES[code!] ?? message}`);
}

function isBlank(bytes: Buffer): boolean {
  return bytes.every((byte) => byte === 0x20 || byte === 0x09 || byte === 0x0d);
}

/** Streams the lines of a file or of `-` that are not blank, in batches, since a promise per line is slow. */
export async function* readLines(path: string): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter();
  let batch: Line[] = [];
  let number = 0;
  const take = (bytes: Buffer): void => {
    number += 1;
    if (bytes[0]! > 0x20 || !isBlank(bytes)) batch.push({ bytes, number });
  };
  try {
    for await (const chunk of readChunks(path)) {
      splitter.push(chunk, take);
      if (batch.length > 0) yield batch;
      batch = [];
    }
    const last = splitter.end();
    if (last) take(last);
    if (batch.length > 0) yield batch;
  } catch (error) {
    const isOneLongLine = error instanceof LineTooLongError && number === 0;
    if (isOneLongLine && opensArray(splitter.pending())) throw jsonArrayError(nameOfInput(path));
    throw asInputError(error, path, number + 1);
  }
}

/** Parses one line of a file as strict JSON, or throws the `InputError` that names the file and the line. */
export function parseLine(path: string, line: Line): unknown {
  try {
    return parseStrict(line.bytes);
  } catch (error) {
    const runsOn = error instanceof JsonError && error.offset >= line.bytes.toString().length;
    if (runsOn && opensArray(line.bytes)) throw jsonArrayError(nameOfInput(path));
    throw asInputError(error, path, line.number);
  }
}

/** Reads a file, or `-`, that is one strict JSON value. The text is for `lineOfPointer`. */
export function readJsonFile(path: string): { value: unknown; text: string } {
  let text = "";
  try {
    const bytes = withoutByteOrderMark(readFileSync(path === STANDARD_INPUT ? 0 : path));
    text = bytes.toString();
    return { value: parseStrict(bytes), text };
  } catch (error) {
    throw asInputError(error, path, error instanceof JsonError ? lineAt(text, error.offset) : 1);
  }
}
