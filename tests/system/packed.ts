import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { Reader } from "./manual.ts";

/** A new user's repository, in which these blocks of the docs have installed the packed package. */
export function createInstalledProject(installBlocks) {
  const root = mkdtempSync(join(tmpdir(), "proofhouse-docs-"));
  const project = join(root, "My Game");
  beforeAll(async () => {
    execFileSync("git", ["init", "--quiet", project]);
    writeFileSync(join(project, ".gitignore"), "node_modules/\nbin/\nobj/\n");
    // Packing builds, which must not rewrite the dist that other test files are running.
    const clone = join(root, "proofhouse");
    const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
      encoding: "utf8",
    });
    for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(clone, file));
    symlinkSync(resolve("node_modules"), join(clone, "node_modules"));
    await new Reader(project).follow(installBlocks);
    // From here on, nothing may lean on the clone.
    rmSync(clone, { recursive: true });
  }, 600_000);
  afterAll(() => rmSync(root, { recursive: true }));
  return project;
}
