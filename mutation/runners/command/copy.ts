import {
  constants as files,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { createScratchFolder } from "../../../conformance/files/scratch.ts";
import { writing } from "../../../conformance/files/write-file.ts";
import { listProjectFiles, matchFiles } from "../../project-files.ts";
import type { Patch } from "../runner.ts";

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

function filesToCopy(globs: string | string[] | undefined): string[] {
  if (globs === undefined) return listProjectFiles();
  const idle = [globs].flat().find((glob) => !glob.startsWith("!") && matchFiles(glob).length === 0);
  if (idle !== undefined) throw new InputError(`"copy" matches no file with ${idle}`);
  return matchFiles(globs);
}

/** The project again, in a temporary folder. It is the only place where a patch is ever written. */
export class Copy {
  readonly #lent = createScratchFolder();
  /** Holds the copy, and has room beside it. */
  readonly scratch = this.#lent.folder;
  /** What the working directory is to the original. */
  readonly cwd: string;
  /** The folder of the original that holds all that is copied. */
  #top = process.cwd();
  /** For each file that a patch has touched, the text that it had and the text that it has. */
  readonly #touched = new Map<string, { original: string; current?: string }>();

  constructor(globs: string | string[] | undefined) {
    const paths = filesToCopy(globs).map((file) => resolve(file));
    for (const path of paths) {
      while (!isInside(this.#top, path) && this.#top !== dirname(this.#top)) this.#top = dirname(this.#top);
    }
    this.cwd = this.#inCopy(process.cwd());
    writing(this.cwd, () => mkdirSync(this.cwd, { recursive: true }));
    for (const path of paths) writing(`a copy of ${path}`, () => this.#copyFile(path));
    // Installed packages are ignored by git, needed by the tests, and too many to copy.
    for (const packages of new Set([resolve("node_modules"), join(this.#top, "node_modules")])) {
      if (existsSync(packages) && !existsSync(this.#inCopy(packages)))
        symlinkSync(packages, this.#inCopy(packages), "junction");
    }
  }

  /** Leaves the copy with this patch and no other, and tells whether that changed any file. */
  apply(patch: Patch): boolean {
    for (const path of patch.keys()) {
      if (this.#touched.has(path)) continue;
      const target = this.#inCopy(path);
      // Through a link, a write could reach the user's own file.
      if (!isInside(this.#top, path) || !existsSync(target) || realpathSync(target) !== target) {
        throw new InputError(`${relative(".", path)} is not among the files that are copied: add it to "copy"`);
      }
      // With no current text, even a control is written, so that whatever writing does to a file is controlled for.
      this.#touched.set(path, { original: readFileSync(target, "utf8") });
    }
    let changed = false;
    for (const [path, texts] of this.#touched) {
      const text = patch.get(path) ?? texts.original;
      if (text === texts.current) continue;
      const target = this.#inCopy(path);
      // Tools compare times, Python in whole seconds: a write must be newer than the last one and than what was built.
      const seconds = Math.max(statSync(target).mtimeMs, Date.now()) / 1000 + 1;
      // A new file, since the old one may be read-only, as Perforce leaves it.
      const { mode } = statSync(target);
      rmSync(target, { force: true });
      writing(target, () => writeFileSync(target, (texts.current = text), { mode }));
      utimesSync(target, seconds, seconds);
      changed = true;
    }
    return changed;
  }

  readonly remove = this.#lent.remove;

  #inCopy(path: string): string {
    return join(this.scratch, "copy", basename(this.#top), relative(this.#top, path));
  }

  #copyFile(path: string): void {
    const target = this.#inCopy(path);
    mkdirSync(dirname(target), { recursive: true });
    if (!lstatSync(path).isSymbolicLink()) return copyFileSync(path, target, files.COPYFILE_FICLONE);
    const destination = resolve(dirname(path), readlinkSync(path));
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    symlinkSync(
      isInside(this.#top, destination) ? this.#inCopy(destination) : destination,
      target,
      isFolder ? "junction" : "file",
    );
  }
}
