// What a copy is meant to hold, as a tree.
import type { Stats } from "node:fs";

/** Changes whenever a file does: no program can set the second of these times. */
export type Stamp = [modifiedMs: number, changedMs: number, bytes: number];

export interface Folder {
  kind: "folder";
  children: Map<string, Entry>;
}

export interface File {
  kind: "file";
  /** Where its bytes are. */
  source: string;
  stamp: Stamp;
}

export interface Link {
  kind: "link";
  /** With `leadsIn`, an absolute path of the original, which stands for that place in the copy. */
  target: string;
  leadsIn: boolean;
  isFolder: boolean;
}

/** The last is for what a running program owns, such as a socket: it is neither checked nor removed. */
export type Entry = Folder | File | Link | { kind: "foreign" };

export function createFolder(): Folder {
  return { kind: "folder", children: new Map() };
}

export function stampOf({ mtimeMs, ctimeMs, size }: Stats): Stamp {
  return [mtimeMs, ctimeMs, size];
}

/** The folder that the steps lead to, which is made if it is not there. */
export function folderAt(root: Folder, steps: readonly string[]): Folder {
  let folder = root;
  for (const step of steps) {
    if (folder.children.get(step)?.kind !== "folder") folder.children.set(step, createFolder());
    folder = folder.children.get(step) as Folder;
  }
  return folder;
}
