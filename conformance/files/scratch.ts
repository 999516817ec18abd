import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanUpAtExit } from "../processes/process-group.ts";
import { writing } from "./write-file.ts";

/** A temporary folder, by its real path. Unless it is removed before, it goes when the process exits or is interrupted. */
export function createScratchFolder(): { folder: string; remove(): void } {
  const folder = writing(`in the temporary folder ${tmpdir()}`, () =>
    realpathSync(mkdtempSync(join(tmpdir(), "proofhouse-"))),
  );
  // On Windows, a process that was just killed may hold a file for a moment longer.
  return { folder, remove: cleanUpAtExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })) };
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
