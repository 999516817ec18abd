// Situations in which other mutation tools gave a wrong verdict. Each has a fixture project of its name.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test, vi } from "vitest";
import { outsideFile, project } from "../sweep/project.ts";
import { fixture, MAIN, mutate, summarize } from "./project.ts";

const SOON = { timeout: 60_000, interval: 20 };
const BUSY_SIGN = outsideFile();

/** Judges fixtures as folders of one project, which takes one start of vitest. It returns a reader of each one's results. */
function judgeTogether(names) {
  const root = project({});
  for (const name of names) {
    cpSync(new URL(`fixtures/${name}`, import.meta.url), join(root, name), { recursive: true });
    const cut = join(root, name, "cut.yaml");
    writeFileSync(cut, readFileSync(cut, "utf8").replaceAll(/^( +(?:file|pin): ["'[]?)/gm, `$1${name}/`));
  }
  for (const file of ["arc.js", "cut.yaml"].map((name) => join(root, "crlf-and-bom", name))) {
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  }
  vi.stubEnv("BUSY_SIGN", BUSY_SIGN);
  const { report } = mutate(root, "*/cut.yaml");
  return (name) => summarize({ ...report, results: report.results.filter(({ group }) => group.startsWith(name)) });
}

const judged = judgeTogether([
  "hook-or-import-throws",
  "pin-skipped-or-absent",
  "name-starts-another",
  "deep-and-odd-names",
  "top-level-constant",
  "slow-without-a-mutant",
  "one-run-is-slow",
  "state-between-runs",
  "crlf-and-bom",
]);

test("a mutant that makes a hook or an import throw has failed outside the pin", () => {
  const { status, outcomes } = judged("hook-or-import-throws");
  expect(outcomes).toEqual({
    "a hook throws": "failed-outside-pin",
    "an import throws": "failed-outside-pin",
    "the body fails": "killed",
  });
  expect(status).toBe(1);
});

test("a pin that is skipped, absent or shared by two tests fails the run", () => {
  const { status, outcomes, results } = judged("pin-skipped-or-absent");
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
  expect(judged("name-starts-another").outcomes).toEqual({
    "the first is pinned": "survived",
    "the second is pinned": "killed",
  });
});

test("a pin is found two blocks deep, with regex characters, a final space or the separator, and as a table", () => {
  const { status, outcomes } = judged("deep-and-odd-names");
  expect(Object.values(outcomes)).toEqual(Array(5).fill("killed"));
  expect(status).toBe(0);
});

test("a mutant in a top-level constant takes effect, and one in a file that nothing loads is not reached", () => {
  expect(judged("top-level-constant").outcomes).toEqual({
    "a constant": "killed",
    "a file that nothing loads": "not-reached",
  });
});

test("a test that is too slow with no mutant on is a red control, and not a perfect score", () => {
  const { status, outcomes } = judged("slow-without-a-mutant");
  expect([status, outcomes]).toEqual([3, { "the width is whole": "control-red" }]);
});

test("one slow run of a harmless mutant is not a kill", () => {
  expect(judged("one-run-is-slow").outcomes).toEqual({ harmless: "survived" });
  expect(existsSync(BUSY_SIGN)).toBe(true);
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
  // Each case copies the project anew, so one that needs no packages goes without them.
  if (manifest === "command.yaml") unlinkSync(join(root, "../node_modules"));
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
  if (signal === "SIGKILL") return;
  // Removing a copy of the packages can take most of a minute, so they are kept, as after any run.
  const left = globSync("proofhouse-*/**", {
    cwd: temporary,
    dot: true,
    ignore: ["**/node_modules/**", "*/compiled/**"],
  });
  const names = left.map((path) => basename(path)).filter((name) => name !== "ledger-1");
  expect(names).toEqual(manifest === "cut.yaml" ? ["kept-packages"] : []);
});

test("a harmless mutant survives before a killer and after it, whatever state either leaves", () => {
  expect(Object.values(judged("state-between-runs").outcomes)).toEqual(["survived", "killed", "survived"]);
});

test("a find of two lines is found in a file with CRLF and a byte order mark", () => {
  const { results } = judged("crlf-and-bom");
  expect(results["two lines"].outcome).toBe("killed");
  expect(results["two lines"].detail.patches).toEqual([
    {
      file: "crlf-and-bom/arc.js",
      line: 3,
      before: "const sides = 2;\r\n  return width / sides;",
      after: "const sides = 1;\r\n  return width / sides;",
    },
  ]);
});
