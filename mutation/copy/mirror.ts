import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readlinkSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { removeAll } from "../../conformance/files/scratch.ts";
import { createFolder, type Entry, type File, type Folder, type Link, type Stamp, stampOf } from "./entries.ts";
import { isInside, type Places } from "./paths.ts";
import { redirectedText } from "./recorded-paths.ts";

/** For each file that was copied, by its path in the copy: the stamp of its source then, and its own. */
export type Ledger = Map<string, [...source: Stamp, ...own: Stamp]>;

const OWNER_MAY_DO_ALL = 0o700;
const OWNER_MAY_WRITE = 0o200;

function isReadable(path: string): boolean {
  try {
    closeSync(openSync(path, "r"));
    return true;
  } catch {
    return false;
  }
}

/** Keeps a folder equal to a tree of entries, and writes only what differs. It never follows a link. */
export class Mirror {
  /** What the current `restore` has had to write. */
  #rewritten: string[] = [];
  #savedCount = 0;

  constructor(
    readonly folder: string,
    public tree: Folder,
    readonly ledger: Ledger,
    readonly places: Places,
  ) {}

  /** Looks at these real paths and all below them, or else at everything. It returns the files and folders that it put back. */
  restore(paths: readonly string[] = [this.folder]): string[] {
    this.#rewritten = [];
    for (const path of paths) {
      if (isInside(path, this.folder)) this.#restore(this.folder, this.tree);
      else if (isInside(this.folder, path))
        this.#follow(this.folder, this.tree, relative(this.folder, path).split(sep));
    }
    return this.#rewritten;
  }

  /**
   * Makes what the folder holds now the state that `restore` goes back to, and saves the changed files under `store`.
   * With none, what has changed is left to its owner from now on. It returns the paths that had changed.
   */
  adopt(store: string | undefined, isPassedOver: (path: string) => boolean): string[] {
    const changed: string[] = [];
    const savedIn = store && mkdtempSync(store + sep);
    const read = (path: string, old: Entry | undefined): Entry | undefined => {
      if (old && (old.kind === "foreign" || isPassedOver(path))) return old;
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      const isSame = old !== undefined && this.#isIntact(path, old, stats);
      if (!isSame) changed.push(path);
      if (!isSame && !savedIn) return { kind: "foreign" };
      if (!stats.isDirectory()) return isSame ? old : this.#save(path, stats, savedIn!);
      const folder = createFolder();
      const before = old?.kind === "folder" ? old.children : undefined;
      for (const name of readdirSync(path)) {
        const entry = read(path + sep + name, before?.get(name));
        if (entry) folder.children.set(name, entry);
      }
      for (const name of before?.keys() ?? []) if (!folder.children.has(name)) changed.push(path + sep + name);
      return folder;
    };
    this.tree = read(this.folder, this.tree) as Folder;
    return changed;
  }

  #save(path: string, stats: Stats, folder: string): Entry {
    if (stats.isSymbolicLink()) {
      const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
      return { kind: "link", target: readlinkSync(path), leadsIn: false, isFolder };
    }
    if (!stats.isFile() || !isReadable(path)) return { kind: "foreign" };
    const source = join(folder, String(this.#savedCount++));
    copyFileSync(path, source, constants.COPYFILE_FICLONE);
    const stamp = stampOf(stats);
    this.ledger.set(path, [...stamp, ...stamp]);
    return { kind: "file", source, stamp };
  }

  #follow(path: string, entry: Entry, [step, ...rest]: string[]): void {
    if (step === undefined || entry.kind !== "folder") return this.#restore(path, entry);
    if (!this.#isIntact(path, entry, lstatSync(path, { throwIfNoEntry: false }))) return this.#restore(path, entry);
    const child = entry.children.get(step);
    if (child) this.#follow(path + sep + step, child, rest);
    else this.#removeStrangers(path, entry);
  }

  #isIntact(path: string, entry: Entry, stats: Stats | undefined): boolean {
    if (entry.kind === "foreign") return true;
    if (!stats) return false;
    if (entry.kind === "folder") {
      const isOpen = process.platform === "win32" || (stats.mode & OWNER_MAY_DO_ALL) === OWNER_MAY_DO_ALL;
      return stats.isDirectory() && isOpen;
    }
    if (entry.kind === "link") {
      const leadsTo = (text: string): string => resolve(dirname(path), text);
      return stats.isSymbolicLink() && leadsTo(readlinkSync(path)) === leadsTo(this.#targetOf(entry));
    }
    const noted = this.ledger.get(path);
    const own = stampOf(stats);
    return (
      noted !== undefined &&
      stats.isFile() &&
      entry.stamp.every((value, index) => value === noted[index] && own[index] === noted[own.length + index])
    );
  }

  #restore(path: string, entry: Entry): void {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!this.#isIntact(path, entry, stats)) {
      if (stats) removeAll(path);
      return this.#create(path, entry);
    }
    if (entry.kind !== "folder") return;
    this.#removeStrangers(path, entry);
    for (const [name, child] of entry.children) this.#restore(path + sep + name, child);
  }

  #removeStrangers(path: string, { children }: Folder): void {
    for (const name of readdirSync(path)) if (!children.has(name)) removeAll(path + sep + name);
  }

  #create(path: string, entry: Entry): void {
    if (entry.kind === "file") return this.#createFile(path, entry);
    if (entry.kind === "link") return symlinkSync(this.#targetOf(entry), path, entry.isFolder ? "junction" : "file");
    if (entry.kind === "foreign") return;
    mkdirSync(path);
    this.#rewritten.push(path);
    for (const [name, child] of entry.children) this.#create(path + sep + name, child);
  }

  #createFile(path: string, file: File): void {
    try {
      copyFileSync(file.source, path, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
    } catch (error) {
      // An editor may have locked or removed it. No test could read it in the original either.
      if (isReadable(file.source)) throw error;
      return;
    }
    const text = redirectedText(file, this.places);
    if (text !== undefined) {
      chmodSync(path, statSync(path).mode | OWNER_MAY_WRITE);
      writeFileSync(path, text);
    }
    // Builds decide by these times what is out of date.
    const seconds = file.stamp[0] / 1000;
    utimesSync(path, Date.now() / 1000, seconds);
    this.ledger.set(path, [...file.stamp, ...stampOf(lstatSync(path))]);
    this.#rewritten.push(path);
  }

  #targetOf({ target, leadsIn }: Link): string {
    return leadsIn ? this.places.inCopy(target) : target;
  }
}
