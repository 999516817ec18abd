import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { InputError } from "../conformance/input-error.ts";
import { PACKAGE_ROOT } from "../conformance/package.ts";

/** What building a starter in place leaves behind. */
const BUILD_OUTPUT = ["**/{__pycache__,bin,dist,node_modules,obj}/**", "**/*.exe"];

/** Copies `examples/<language>` into a folder, and returns the paths written. If any is taken, it writes none. */
export function writeStarter(language: string, folder: string): string[] {
  const source = join(PACKAGE_ROOT, "examples", language);
  const files = globSync("**", { cwd: source, dot: true, ignore: BUILD_OUTPUT }).sort();
  if (files.length === 0) throw new Error(`this installation has no files in ${source}`);
  const targets = files.map((file) => join(folder, file));
  try {
    // Unlike existsSync, lstat also sees a link that leads nowhere.
    const taken = targets.filter((target) => lstatSync(target, { throwIfNoEntry: false }));
    if (taken.length > 0) throw new Error(`it would overwrite ${taken.join(", ")}. Name a new folder`);
    for (const target of targets) mkdirSync(dirname(target), { recursive: true });
    for (const [index, file] of files.entries())
      writeFileSync(targets[index]!, readFileSync(join(source, file)), { flag: "wx" });
  } catch (error) {
    throw new InputError(`cannot write the starter to ${folder}: ${(error as Error).message}`);
  }
  return targets;
}
