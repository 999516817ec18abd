import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Reader, readSections } from "./manual.ts";

const EXAMPLE = "examples/showdown";
const project = mkdtempSync(join(tmpdir(), "proofhouse-showdown-"));
afterAll(() => rmSync(project, { recursive: true }));

/** Stands for an install of the package, which docs.test.ts makes for real. */
function install() {
  const filter = (path) => !["node_modules", "proofhouse-failures"].includes(basename(path));
  cpSync(EXAMPLE, join(project, "node_modules/proofhouse", EXAMPLE), { recursive: true, filter });
  mkdirSync(join(project, "node_modules/.bin"));
  symlinkSync(resolve("dist/cli/main.js"), join(project, "node_modules/.bin/proofhouse"));
  writeFileSync(join(project, "package.json"), "{}");
}

test("examples/showdown/README.md works as written", { timeout: 600_000 }, async () => {
  install();
  await new Reader(project).follow([...readSections(`${EXAMPLE}/README.md`).values()].flat());
});

test("the game file has under 60 lines, and the lock file names no registry", () => {
  expect(readFileSync(`${EXAMPLE}/proofhouse.game.ts`, "utf8").split("\n").length).toBeLessThan(60);
  expect(readFileSync(`${EXAMPLE}/package-lock.json`, "utf8")).not.toContain('"resolved"');
});
