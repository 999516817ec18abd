import { spawnSync } from "node:child_process";
import { lstatSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { InputError } from "../conformance/messages/input-error.ts";
import { PACKAGE_ROOT } from "../conformance/files/package.ts";
import { makeFolderFor } from "../conformance/files/write-file.ts";

/** What building a starter in place leaves behind. */
const BUILD_OUTPUT = ["**/{__pycache__,bin,dist,node_modules,obj}/**", "**/*.exe"];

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

/** Copies `examples/<language>` into a folder, and returns the paths written. If any is taken, it writes none. */
export function writeStarter(language: string, folder: string): string[] {
  const source = join(PACKAGE_ROOT, "examples", language);
  const files = globSync("**", { cwd: source, dot: true, ignore: BUILD_OUTPUT }).sort();
  if (files.length === 0) throw new Error(`this installation has no files in ${source}`);
  const targets = files.map((file) => join(folder, file));
  const begun: string[] = [];
  try {
    // Unlike existsSync, lstat also sees a link that leads nowhere.
    const taken = targets.filter((target) => lstatSync(target, { throwIfNoEntry: false }));
    if (taken.length > 0) throw new Error(`it would overwrite ${taken.join(", ")}. Name a new folder`);
    targets.forEach(makeFolderFor);
    for (const [index, target] of targets.entries()) {
      writeFileSync(target, "", { flag: "wx" });
      begun.push(target);
      writeFileSync(target, readFileSync(join(source, files[index]!)));
    }
  } catch (error) {
    // Half a starter would not build, and would stand in the way of the next try.
    for (const target of begun) rmSync(target, { force: true });
    throw new InputError(`cannot write the starter to ${folder}: ${(error as Error).message}`);
  }
  return targets;
}
