import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError } from "../../conformance/messages/input-error.ts";
import { makeFolderFor } from "../../conformance/files/write-file.ts";
import { findGameFile } from "../../conformance/game/open-suite.ts";
import { type Files, GAME_FILE } from "./files.ts";

/** Those of the files in a folder that git ignores, as Unity's usual `.gitignore` does every project file. */
export function findIgnored(files: string[], folder: string): string[] {
  const input = files.map((file) => relative(folder, file)).join("\0");
  const { status, stdout } = spawnSync("git", ["check-ignore", "-z", "--stdin"], {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  return status === 0
    ? stdout
        .split("\0")
        .slice(0, -1)
        .map((file) => join(folder, file))
    : [];
}

/** Writes files into a folder, and returns their paths. If any is taken, it writes none. */
export function writeStarter(files: Files, folder: string): string[] {
  const paths = Object.keys(files).sort();
  const targets = paths.map((path) => join(folder, path));
  const begun: string[] = [];
  try {
    // Unlike existsSync, lstat also sees a link that leads nowhere.
    const taken = targets.filter((target) => lstatSync(target, { throwIfNoEntry: false }));
    if (taken.length > 0) throw new Error(`it would overwrite ${taken.join(", ")}. Name a new folder`);
    const other = GAME_FILE in files && existsSync(folder) && findGameFile(folder);
    if (other) throw new Error(`it has the game file ${other} already. Name a new folder`);
    targets.forEach(makeFolderFor);
    for (const [index, target] of targets.entries()) {
      writeFileSync(target, "", { flag: "wx" });
      begun.push(target);
      writeFileSync(target, files[paths[index]!]!);
    }
  } catch (error) {
    // Half a starter would not build, and would stand in the way of the next try.
    for (const target of begun) rmSync(target, { force: true });
    throw new InputError(`cannot write the starter to ${folder}: ${(error as Error).message}`);
  }
  return targets;
}
