// Each sweep and each `mutate` copies, and then checks again and again, every package that its project can see. So the
// tests' projects see only the packages that they use, which this global set-up lays in temporary folders.
import { cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const INSTALLED = resolve("node_modules");

/** The folder in which Node finds a package from this one. An optional package may have none. */
function locate(name, from) {
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return folder;
  return from === dirname(INSTALLED) ? undefined : locate(name, dirname(from));
}

/** Makes a `node_modules` of these packages, all that they depend on, and their commands. */
function copyPackages(names, parent) {
  const target = join(parent, "node_modules");
  const folders = new Set(names.map((name) => join(INSTALLED, name)));
  // The set grows as dependencies are met.
  for (const folder of folders) {
    cpSync(folder, target + folder.slice(INSTALLED.length), { recursive: true, verbatimSymlinks: true });
    const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies }))
      folders.add(locate(name, folder) ?? folder);
  }
  cpSync(join(INSTALLED, ".bin"), join(target, ".bin"), {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !lstatSync(path).isSymbolicLink() || existsSync(resolve(target, ".bin", readlinkSync(path))),
  });
  return target;
}

export default function setUp(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "test-packages-")));
  project.provide("vitestAlone", copyPackages(["vitest"], join(folder, "alone")));
  // .ci/vitest-5 names a folder that has another vitest, with jsdom and TypeScript.
  project.provide(
    "packages",
    process.env.PROOFHOUSE_TEST_PACKAGES ?? copyPackages(["vitest", "jsdom", "typescript"], join(folder, "all")),
  );
  return () => rmSync(folder, { recursive: true, force: true });
}
