// Situations in which other mutation tools gave a wrong verdict. Each has a fixture project of its name.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fixture, MAIN, mutate } from "./project.ts";

const SOON = { timeout: 60_000, interval: 20 };

test("a mutant that makes a hook or an import throw has failed outside the pin", () => {
  const { status, outcomes } = mutate(fixture("hook-or-import-throws"));
  expect(outcomes).toEqual({
    "a hook throws": "failed-outside-pin",
    "an import throws": "failed-outside-pin",
    "the body fails": "killed",
  });
  expect(status).toBe(1);
});

test("a pin that is skipped, absent or shared by two tests fails the run", () => {
  const { status, outcomes, results } = mutate(fixture("pin-skipped-or-absent"));
  expect(outcomes).toEqual({
    skipped: "pin-skipped",
    absent: "pin-missing",
    "in an absent file": "pin-missing",
    "shared by two": "pin-ambiguous",
  });
  expect(results.absent.message).toContain('did you mean "halves"?');
  expect(status).toBe(1);
});

test("a failing test whose name only starts with the pin's is not the pin", () => {
  expect(mutate(fixture("name-starts-another")).outcomes).toEqual({
    "the first is pinned": "survived",
    "the second is pinned": "killed",
  });
});

test("a pin is found two blocks deep, with regex characters, a final space or the separator, and as a table", () => {
  const { status, outcomes } = mutate(fixture("deep-and-odd-names"));
  expect(Object.values(outcomes)).toEqual(Array(5).fill("killed"));
  expect(status).toBe(0);
});

test("a mutant in a top-level constant takes effect, and one in a file that nothing loads is not reached", () => {
  expect(mutate(fixture("top-level-constant")).outcomes).toEqual({
    "a constant": "killed",
    "a file that nothing loads": "not-reached",
  });
});

test("a test that is too slow with no mutant on is a red control, and not a perfect score", () => {
  const { status, outcomes } = mutate(fixture("slow-without-a-mutant"));
  expect([status, outcomes]).toEqual([3, { "the width is whole": "control-red" }]);
});

test("one slow run of a harmless mutant is not a kill", () => {
  const root = fixture("one-run-is-slow");
  vi.stubEnv("BUSY_SIGN", join(root, "../was-busy"));
  expect(mutate(root).outcomes).toEqual({ harmless: "survived" });
  expect(existsSync(join(root, "../was-busy"))).toBe(true);
});

test("a file that is imported through a link in node_modules is patched", () => {
  const root = fixture("linked-package");
  mkdirSync(join(root, "node_modules"));
  symlinkSync(join(root, "packages/arc"), join(root, "node_modules/arc"), "junction");
  expect(mutate(root).outcomes).toEqual({ "by its own path": "killed", "through the link": "killed" });
});

test("a test may read a file above the project, and the tree may hold a dangling link", () => {
  const root = fixture("reads-above-the-project");
  symlinkSync("nowhere.js", join(root, "game/dangling.js"));
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  expect(mutate(join(root, "game"), "cut.yaml", "command.yaml").outcomes).toEqual({
    "in vitest": "killed",
    "in a copy": "killed",
  });
});

test("with TypeScript 7 installed, a patch is refused for its own errors only, unused names aside", () => {
  const root = fixture("typescript-7");
  expect(createRequire(join(root, "arc.ts"))("typescript/package.json").version).toMatch(/^7\./);
  const { outcomes, results } = mutate(root);
  expect(Object.values(outcomes)).toEqual(["killed", ...Array(4).fill("does-not-compile")]);
  expect(results["names nothing"].message).toBe("arc.ts:5: Cannot find name 'EDGES'.");
  expect(results["drops an export"].message).toBe("arc.ts no longer exports half");
});

function isAlive(processId) {
  try {
    return process.kill(processId, 0);
  } catch {
    return false;
  }
}

test.each([
  ["SIGINT", "cut.yaml"],
  ["SIGKILL", "cut.yaml"],
  ["SIGINT", "command.yaml"],
  ["SIGKILL", "command.yaml"],
])("%s while a mutant of %s is active leaves every source file unwritten", async (signal, manifest) => {
  const root = fixture("interrupted");
  const [sign, temporary] = [join(root, "../sign"), join(root, "../temporary")];
  mkdirSync(temporary);
  const files = readdirSync(root);
  const look = () => files.map((file) => [readFileSync(join(root, file), "utf8"), statSync(join(root, file)).mtimeMs]);
  const before = look();
  const env = { ...process.env, MUTANT_SIGN: sign, TMPDIR: temporary };
  const child = spawn(process.execPath, [MAIN, "mutate", manifest], { cwd: root, env, stdio: "ignore" });
  await expect.poll(() => readFileSync(sign, "utf8"), SOON).toMatch(/\d/);
  expect(look()).toEqual(before);
  child.kill(signal);
  await once(child, "exit");
  await expect.poll(() => isAlive(Number(readFileSync(sign, "utf8"))), SOON).toBe(false);
  expect(look()).toEqual(before);
  if (signal === "SIGINT") expect(readdirSync(temporary).filter((name) => name.startsWith("proofhouse"))).toEqual([]);
});

test("a harmless mutant survives before a killer and after it, whatever state either leaves", () => {
  expect(Object.values(mutate(fixture("state-between-runs")).outcomes)).toEqual(["survived", "killed", "survived"]);
});

test("a find of two lines is found in a file with CRLF and a byte order mark", () => {
  const root = fixture("crlf-and-bom");
  for (const file of ["arc.js", "cut.yaml"].map((name) => join(root, name))) {
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  }
  const { results } = mutate(root);
  expect(results["two lines"].outcome).toBe("killed");
  expect(results["two lines"].detail.patches).toEqual([
    {
      file: "arc.js",
      line: 3,
      before: "const sides = 2;\r\n  return width / sides;",
      after: "const sides = 1;\r\n  return width / sides;",
    },
  ]);
});
