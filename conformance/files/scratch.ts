import { chmodSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanUpAtExit } from "../processes/process-group.ts";
import { writing } from "./write-file.ts";

export const SCRATCH_PREFIX = "proofhouse-";
// On Windows, a process that was just killed may hold a file for a moment longer.
const PATIENTLY = { recursive: true, force: true, maxRetries: 5 };

export function isScratchName(name: string): boolean {
  return new RegExp(`^${SCRATCH_PREFIX}\\w{6}$`).test(name);
}

function openUp(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) openUp(join(path, name));
}

/** Removes a file, a link or a whole folder of ours, even if a program has made a folder in it read-only. */
export function removeAll(path: string): void {
  try {
    rmSync(path, PATIENTLY);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EACCES") throw error;
    openUp(path);
    rmSync(path, PATIENTLY);
  }
}

/** A folder that cannot be removed, as when a build server still holds it, is no reason to lose a run's results. */
export function discardScratch(folder: string): void {
  try {
    removeAll(folder);
  } catch (error) {
    console.error(
      `warning: the temporary folder ${folder} could not be removed (${(error as NodeJS.ErrnoException).code})`,
    );
  }
}

/** A temporary folder, by its real path. Unless it is removed before, it goes when the process exits or is interrupted. */
export function createScratchFolder(): { folder: string; remove(): void } {
  const folder = writing(`in the temporary folder ${tmpdir()}`, () =>
    realpathSync(mkdtempSync(join(tmpdir(), SCRATCH_PREFIX))),
  );
  return { folder, remove: cleanUpAtExit(() => discardScratch(folder)) };
}

/** Lends a temporary folder, which goes when the work ends. */
export async function withScratchFolder<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const { folder, remove } = createScratchFolder();
  try {
    return await work(folder);
  } finally {
    remove();
  }
}
