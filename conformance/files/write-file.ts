import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../messages/input-error.ts";
import { exitIfInterrupted } from "../processes/process-group.ts";

const RENAME_TRIES = 20;
const RENAME_PAUSE_MILLISECONDS = 100;
/** What Windows says while a virus scanner, an indexer or an editor has either file open. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
/** These may lead to a file, such as a CI job's log, which is not ours to replace. */
const OWN_STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;

/** Turns the system's refusal, such as a full disk, into an `InputError`. Any other error is returned as it is. */
export function asWriteError(error: unknown, path: string): unknown {
  const { syscall, message } = error as NodeJS.ErrnoException;
  return syscall === undefined ? error : new InputError(`cannot write ${path}: ${message}`);
}

/** Does something that writes to `path`, and names that path if it cannot. */
export function writing<Value>(path: string, write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    throw asWriteError(error, path);
  }
}

/** Makes the folder that a file will be in. Windows refuses to make the root of a drive, even where it exists. */
export function makeFolderFor(path: string): void {
  const folder = dirname(resolve(path));
  if (folder !== dirname(folder)) mkdirSync(folder, { recursive: true });
}

function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const mayPass = process.platform === "win32" && IN_USE.includes((error as NodeJS.ErrnoException).code!);
      if (!mayPass || tries === RENAME_TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MILLISECONDS);
    }
  }
}

/** A device or a pipe, which a rename would destroy. */
export function isStream(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return OWN_STREAM.test(path) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

/** The real path of the file that a write would reach. It need not exist, even where a link leads to it. */
export function destinationOf(path: string): string {
  const absolute = resolve(path);
  if (existsSync(path)) return realpathSync(path);
  if (dirname(absolute) === absolute) return absolute;
  const place = join(destinationOf(dirname(absolute)), basename(absolute));
  // Node 24 throws for a path that leads through a file.
  const isInFolder = statSync(dirname(place), { throwIfNoEntry: false })?.isDirectory();
  const isLink = isInFolder && lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? destinationOf(resolve(dirname(place), readlinkSync(place))) : place;
}

/**
 * Writes to a temporary name and renames, so that a reader finds the old file or the new one, never a part. A link
 * stays a link, and a file keeps its permissions.
 */
export function replaceFile(path: string, write: (temporary: string) => void): void {
  exitIfInterrupted();
  writing(path, () => {
    if (isStream(path)) throw new InputError(`cannot write ${path}: it is a device or a pipe, not a file`);
    const old = statSync(path, { throwIfNoEntry: false });
    const target = destinationOf(path);
    const temporary = `${target}.${process.pid}.tmp`;
    makeFolderFor(target);
    try {
      write(temporary);
      if (old) chmodSync(temporary, old.mode);
      renamePatiently(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** Replaces a file all at once. A device or a pipe, such as `/dev/null`, just gets the text. */
export function writeFileAtomically(path: string, text: string): void {
  writing(path, () =>
    isStream(path) ? appendFileSync(path, text) : replaceFile(path, (temporary) => writeFileSync(temporary, text)),
  );
}
