import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statfsSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { deserialize, serialize } from "node:v8";
import { InputError } from "../../conformance/messages/input-error.ts";
import { removeAll } from "../../conformance/files/scratch.ts";
import { writing } from "../../conformance/files/write-file.ts";
import { cleanUpAtExit } from "../../conformance/processes/process-group.ts";
import { MemoryLimit } from "../workers/memory-limit.ts";
import type { Patch } from "../runners/runner.ts";
import { decodeSource, encodeSource } from "../sources/source-bytes.ts";
import { createFolder, type Folder, folderAt } from "./entries.ts";
import { environmentFor } from "./environment.ts";
import { type Ledger, Mirror } from "./mirror.ts";
import { type Original, PACKAGES } from "./original.ts";
import { mapStrings, Places, stepsOf } from "./paths.ts";
import { writePythonStartUp } from "./python.ts";
import { CONTENTS, type Shelved, takeFolder } from "./shelf.ts";

const LEDGER = "ledger-1";
const SAVED = "saved";
/** Fewer packages than this are copied in a moment. */
const MIN_KEPT_BYTES = 8 * 2 ** 20;
/** On a disk with coarse times, a file this fresh can change again and keep its stamp. */
const FRESH_MS = 2000;

/** Without its ledger, a kept folder is simply written again. */
function readLedger(file: string): Ledger {
  try {
    return deserialize(readFileSync(file));
  } catch {
    return new Map();
  }
}

/** A private copy of a project, with a home and a temporary folder of its own. Mutants run nowhere else. */
export class Copy {
  readonly places: Places;
  /** Holds all that a trial can reach by a relative path. Anything that is put there goes at the next `restore`. */
  readonly folder: string;
  /** Has room for our own files, out of a trial's way. */
  readonly beside: string;
  /** For Node's cache of compiled code, which is kept with the packages. Node checks each entry against its source. */
  readonly compiled: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly memory: MemoryLimit;
  /** The workers that are in a call, and so may be writing. */
  readonly occupants = new Set<{ kill(): unknown }>();
  /** Removes the copy, but for its packages if they are worth keeping. It is also done if the run is interrupted. */
  readonly close: () => void;
  readonly #shelved: Shelved;
  readonly #mirror: Mirror;
  readonly #pristine: Folder;
  readonly #largestPackages: string | undefined;
  readonly #startedMs = Date.now();
  readonly #originalBytes = new Map<string, Buffer>();
  #writtenMs = 0;
  #isLedgerStale = false;

  constructor(readonly original: Original) {
    this.#largestPackages = [...original.packages].sort((a, b) => b[1] - a[1])[0]?.[0];
    this.#shelved = this.#writing(() => takeFolder(this.#largestPackages));
    this.folder = join(this.#shelved.folder, CONTENTS);
    this.beside = join(this.#shelved.folder, "own");
    this.compiled = join(this.#shelved.folder, "compiled");
    this.places = new Places(this.folder, original.names, original.temporary);
    this.cwd = this.places.inCopy(original.cwd);
    this.#pristine = this.#withFiles(original.tree);
    const ledger = readLedger(join(this.#shelved.folder, LEDGER));
    this.#mirror = new Mirror(this.folder, this.#pristine, ledger, this.places);
    try {
      if (ledger.size === 0) this.#checkRoom();
      this.#writing(() => mkdirSync(this.beside, { recursive: true }));
      const python = this.#writing(() => writePythonStartUp(this.beside, original.names.values(), this.places));
      this.restore();
      this.env = environmentFor(original, this.places, python);
    } catch (error) {
      this.#shelved.giveUp();
      throw error;
    }
    this.close = cleanUpAtExit(() => this.#putAway());
    this.memory = new MemoryLimit(this.beside);
  }

  /**
   * Undoes all that was done at or below these paths, or else anywhere. It tells whether a process that is still running
   * may have suffered: from a damaged package that it loaded, or from the loss of its working directory.
   */
  restore(paths?: readonly string[]): boolean {
    const rewritten = this.#writing(() => this.#mirror.restore(paths));
    const hasPackages = rewritten.some((path) => path.includes(PACKAGES));
    this.#isLedgerStale ||= hasPackages;
    return hasPackages || rewritten.includes(this.cwd);
  }

  /**
   * Makes what has been built or set up, with no mutant on, part of what `restore` goes back to. It returns the paths
   * that had changed. With `isInUse`, a running program owns them and they are left alone. With `sparesPackages`,
   * installed packages are taken to be as they were.
   */
  adopt({ isInUse = false, sparesPackages = false } = {}): string[] {
    const isPackage = (path: string): boolean =>
      basename(dirname(path)) === PACKAGES && !/^\.(?!pnpm$)/.test(basename(path));
    const store = join(this.beside, SAVED);
    return this.#writing(() => {
      mkdirSync(store, { recursive: true });
      return this.#mirror.adopt(isInUse ? undefined : store, (path) => sparesPackages && isPackage(path));
    });
  }

  /** Goes back to the original for one trial. The next `restore` brings back what has been adopted. */
  restoreOriginal(): void {
    const adopted = this.#mirror.tree;
    this.#mirror.tree = this.#pristine;
    this.restore();
    this.#mirror.tree = adopted;
  }

  /** Goes back to the original, as if nothing had been adopted. */
  reset(): void {
    this.#mirror.tree = this.#pristine;
    this.restore();
    this.#writing(() => removeAll(join(this.beside, SAVED)));
  }

  /** Whether a patch holds only the texts that its files have. */
  isControl(patch: Patch): boolean {
    return [...patch].every(([path, text]) => text === decodeSource(this.#bytesOf(path)));
  }

  /** A patched text in the encoding of its file. */
  encode(path: string, text: string): Buffer {
    return encodeSource(text, this.#bytesOf(path), relative(".", path));
  }

  /** Puts a patch on disk, until the next `restore`. */
  write(patch: Patch): void {
    for (const [path, text] of patch) {
      const target = this.places.inCopy(path);
      // Through a link, a write could reach the user's own file.
      if (!existsSync(target) || realpathSync(target) !== target) {
        throw new InputError(`${relative(".", path)} is not among the files that are copied: add it to "copy"`);
      }
      const { mode, mtimeMs } = statSync(target);
      // Tools compare times, Python in whole seconds: a write must be newer than the last one and than what was built.
      this.#writtenMs = Math.max(this.#writtenMs, mtimeMs, Date.now()) + 1000;
      const bytes = this.encode(path, text);
      this.#writing(() => {
        // A new file, since the old one may be read-only, as Perforce leaves it.
        rmSync(target, { force: true });
        writeFileSync(target, bytes, { mode });
        utimesSync(target, this.#writtenMs / 1000, this.#writtenMs / 1000);
      });
    }
  }

  /** The value again, with the user's paths in the place of the copy's. */
  toOriginal<Value>(value: Value): Value {
    return mapStrings(value, this.places.toOriginal);
  }

  /** The value again, with the paths of another copy in the place of this one's. They differ in one name. */
  toOther<Value>(other: Copy, value: Value): Value {
    if (other === this) return value;
    const [from, to] = [basename(this.#shelved.folder), basename(other.#shelved.folder)];
    return mapStrings(value, (text) => text.replaceAll(from, to));
  }

  #putAway(): void {
    for (const worker of this.occupants) void worker.kill();
    const bytes = [...this.original.packages.values()].reduce((sum, each) => sum + each, 0);
    if (bytes < MIN_KEPT_BYTES) return this.#shelved.giveUp();
    try {
      this.#leaveOnlyPackages();
      this.#shelved.giveUp({ packages: this.#largestPackages!, bytes });
    } catch (error) {
      // A folder that the system will not let us clear is not one to keep.
      this.#shelved.giveUp();
      if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    }
  }

  #leaveOnlyPackages(): void {
    const files = createFolder();
    for (const path of this.original.packages.keys()) {
      // The next run checks each file in them against the ledger.
      folderAt(files, stepsOf(dirname(path))).children.set(PACKAGES, { kind: "foreign" });
    }
    this.#mirror.tree = this.#withFiles(files);
    this.#mirror.restore();
    removeAll(this.beside);
    if (!this.#isLedgerStale) return;
    const settled = [...this.#mirror.ledger].filter(
      ([path, [, changedMs]]) => path.includes(PACKAGES) && changedMs < this.#startedMs - FRESH_MS && existsSync(path),
    );
    writeFileSync(join(this.#shelved.folder, LEDGER), serialize(new Map(settled)));
  }

  #withFiles(files: Folder): Folder {
    const tree = createFolder();
    tree.children.set(basename(this.places.files), files).set(basename(this.places.temporary), createFolder());
    return tree;
  }

  #bytesOf(path: string): Buffer {
    if (!this.#originalBytes.has(path)) this.#originalBytes.set(path, readFileSync(path));
    return this.#originalBytes.get(path)!;
  }

  #checkRoom(): void {
    const { bavail, bsize } = statfsSync(this.#shelved.folder);
    if (this.original.bytes <= bavail * bsize) return;
    const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;
    throw new InputError(
      `a copy of the project takes ${megabytes(this.original.bytes)}, and ${tmpdir()} has ${megabytes(bavail * bsize)} free: ` +
        `name another folder in TMPDIR (on Windows, TEMP)`,
    );
  }

  #writing<Value>(write: () => Value): Value {
    return writing(`a copy of the project in ${tmpdir()}`, write);
  }
}
