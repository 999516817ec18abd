// Copying a project's packages takes longer than many a run, so a copy of them is kept in the temporary folder for the
// next one. A file in each folder says who has it. Taking one is a rename, which only one of two runs can win.
import { existsSync, lstatSync, mkdtempSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { discardScratch, isScratchName, SCRATCH_PREFIX } from "../../conformance/files/scratch.ts";
import { namesIn } from "./reach.ts";

/** What a kept folder holds: the path of the largest `node_modules`, and the size of them all. */
export interface Label {
  packages: string;
  bytes: number;
}

export interface Shelved {
  folder: string;
  /** With a label, the folder is left for another run. With none, it goes. */
  giveUp(label?: Label): void;
}

/** The part of a folder that trials work in. Windows limits the length of a path, so the name is short. */
export const CONTENTS = "c";
const FREE = "kept-packages";
/** Containers may share a temporary folder, and each counts its processes for itself. */
const HELD = `used-on-${encodeURIComponent(hostname())}-by-`;
const MINE = HELD + process.pid;
const MAX_KEPT = 12;
const MAX_KEPT_BYTES = 4 * 2 ** 30;
const MAX_IDLE_MS = 7 * 24 * 3600 * 1000;

/** Another user could put a folder there whose code we would then run. */
function listOwnFolders(): string[] {
  const temporary = realpathSync.native(tmpdir());
  const folders = namesIn(temporary).filter(isScratchName);
  return folders
    .map((name) => join(temporary, name))
    .filter((folder) => {
      const stats = lstatSync(folder, { throwIfNoEntry: false });
      return stats?.isDirectory() && (!process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o77) === 0));
    });
}

/** The folders that nobody has, the latest used first. */
function listKept(): (Label & { folder: string; usedMs: number })[] {
  const kept = listOwnFolders().flatMap((folder) => {
    try {
      const label: Label = JSON.parse(readFileSync(join(folder, FREE), "utf8"));
      return [{ ...label, folder, usedMs: lstatSync(join(folder, FREE)).mtimeMs }];
    } catch {
      return [];
    }
  });
  return kept.sort((a, b) => b.usedMs - a.usedMs);
}

function claim(folder: string, mark: string): boolean {
  try {
    renameSync(join(folder, mark), join(folder, MINE));
    return true;
  } catch {
    return false;
  }
}

function hasEnded(processId: number): boolean {
  try {
    return !process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Removes what killed runs have left, and the kept folders that are past the limits. */
function tidy(): void {
  for (const folder of listOwnFolders()) {
    const names = namesIn(folder);
    // A process that outlived its run has made this again.
    if (names.length === 1 && names[0] === CONTENTS) discardScratch(folder);
    const mark = names.find((name) => name.startsWith(HELD));
    if (mark && hasEnded(Number(mark.slice(HELD.length))) && claim(folder, mark)) discardScratch(folder);
  }
  let [count, totalBytes] = [0, 0];
  for (const { folder, packages, bytes, usedMs } of listKept()) {
    const fits = count < MAX_KEPT && totalBytes + bytes <= MAX_KEPT_BYTES;
    if (fits && Date.now() - usedMs < MAX_IDLE_MS && existsSync(packages)) {
      count++;
      totalBytes += bytes;
    } else if (claim(folder, FREE)) discardScratch(folder);
  }
}

/** A folder that only this user can read and only this run has: one that was kept for these packages, or a new one. */
export function takeFolder(packages: string | undefined): Shelved {
  const kept = listKept().find((each) => each.packages === packages && claim(each.folder, FREE));
  const folder = kept?.folder ?? realpathSync.native(mkdtempSync(join(tmpdir(), SCRATCH_PREFIX)));
  const mark = join(folder, MINE);
  if (!kept) writeFileSync(mark, "");
  return {
    folder,
    giveUp(label) {
      if (label) {
        writeFileSync(mark, JSON.stringify(label));
        renameSync(mark, join(folder, FREE));
      } else discardScratch(folder);
      tidy();
    },
  };
}
