// What stays in the temporary folder between runs.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Copy } from "../../mutation/copy/copy.ts";
import { Original } from "../../mutation/copy/original.ts";
import { check, cut, machine, TEMPORARY } from "./machine.ts";

const PACKAGES = { "game/node_modules/large": Buffer.alloc(9 * 2 ** 20), "game/node_modules/dice": "one" };
let temporary;

beforeEach(() => {
  temporary = fs.mkdtempSync(join(TEMPORARY, "own-"));
  vi.stubEnv("TMPDIR", temporary);
  // Files that have only just been written are never trusted to be unchanged.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
  return () => void vi.unstubAllEnvs().useRealTimers();
});

function copyOf({ folder }) {
  const copy = new Copy(new Original(join(folder, "game")));
  onTestFinished(() => copy.close());
  return copy;
}

test("only packages are kept, where no other user can read them, and the next run writes only what has changed", () => {
  const made = machine({
    ...PACKAGES,
    "game/.env": "secret",
    "game/node_modules/spoilt": "one",
    "game/node_modules/gone": "",
  });
  const first = copyOf(made);
  const inCopy = (name) => join(first.cwd, "node_modules", name);
  const { ctimeMs } = fs.statSync(inCopy("large"));
  first.close();
  expect(fs.readdirSync(first.cwd)).toEqual(["node_modules"]);
  expect(fs.readdirSync(temporary).map((name) => fs.statSync(join(temporary, name)).mode & 0o777)).toEqual([0o700]);

  for (const file of [join(made.folder, "game/node_modules/dice"), inCopy("spoilt")]) {
    const { atime, mtime } = fs.statSync(file);
    fs.writeFileSync(file, "two");
    fs.utimesSync(file, atime, mtime);
  }
  fs.rmSync(join(made.folder, "game/node_modules/gone"));
  expect(copyOf(made).cwd).toBe(first.cwd);
  expect(fs.readdirSync(inCopy("."))).toEqual(["dice", "large", "spoilt"]);
  expect(["dice", "spoilt"].map((name) => fs.readFileSync(inCopy(name), "utf8"))).toEqual(["two", "one"]);
  expect(fs.statSync(inCopy("large")).ctimeMs).toBe(ctimeMs);
  expect(copyOf(made).cwd).not.toBe(first.cwd);
});

test("a kept folder that others can write is not used", () => {
  const made = machine(PACKAGES);
  const first = copyOf(made);
  first.close();
  fs.chmodSync(join(temporary, fs.readdirSync(temporary)[0]), 0o777);
  expect(copyOf(made).cwd).not.toBe(first.cwd);
});

test("at most twelve are kept, none for over a week or past its project, and none of a run that was killed", () => {
  const [made, small] = [machine(PACKAGES), machine({ "game/a": "" })];
  for (const copy of Array.from({ length: 13 }, () => copyOf(made))) copy.close();
  expect(fs.readdirSync(temporary)).toHaveLength(12);
  vi.setSystemTime(Date.now() + 8 * 24 * 3600 * 1000);
  copyOf(small).close();
  expect(fs.readdirSync(temporary)).toEqual([]);

  vi.useRealTimers();
  copyOf(made).close();
  fs.rmSync(made.folder, { recursive: true });
  const { pid } = spawnSync(process.execPath, ["--version"]);
  fs.writeFileSync(join(fs.mkdtempSync(join(temporary, "proofhouse-")), `used-on-${hostname()}-by-${pid}`), "");
  expect(fs.readdirSync(temporary)).toHaveLength(2);
  copyOf(small).close();
  expect(fs.readdirSync(temporary)).toEqual([]);
});

test("a link that a mutant puts in the place of a folder is removed, and not followed", () => {
  const made = machine({ "game/saves/slot1": "whole" });
  const [copy, before] = [copyOf(made), made.look()];
  fs.rmSync(join(copy.cwd, "saves"), { recursive: true });
  fs.symlinkSync(join(made.folder, "home"), join(copy.cwd, "saves"));
  copy.restore([join(copy.cwd, "saves/diary")]);
  expect([fs.readdirSync(join(copy.cwd, "saves")), made.look()]).toEqual([["slot1"], before]);
});

test("a copy that cannot be removed costs a warning, and no verdict", async () => {
  const { run } = machine({
    "busy.cjs": `const fs = require("node:fs"), { rmSync } = fs;
      fs.rmSync = (path, how) => { if (/proofhouse-\\w{6}$/.test(path)) throw Object.assign(new Error(), { code: "EBUSY" }); rmSync(path, how); };
      require("node:module").syncBuiltinESMExports();`,
    "game/package.json": '{"type":"module"}',
    "game/rules.js": "export const width = 2;",
    "game/check.js": check('import { width } from "./rules.js";', "width === 2"),
    "game/cut.json": cut({ runner: "command", test: "node check.js {results}" }, "rule", [
      "2",
      "3",
      { because: "red in" },
    ]),
  });
  const result = await run(["mutate", "cut.json"], { env: { NODE_OPTIONS: "--require @/busy.cjs" } });
  expect(result).toMatchObject({
    status: 0,
    verdicts: "killed",
    output: expect.stringContaining("could not be removed (EBUSY)"),
  });
});
