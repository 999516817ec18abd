import { execFileSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { packLongSnapshots } from "../../conformance/builds/long-snapshots.ts";
import { findFiles } from "../../conformance/files/find-files.ts";
import { InputError } from "../../conformance/messages/input-error.ts";
import { BUILT_IN } from "../built-in.ts";
import { readScript } from "../../conformance/game/read-script.ts";
import { MAX_LINE_BYTES } from "../../conformance/wire/lines.ts";
import { replaceFile, writeFileAtomically } from "../../conformance/files/write-file.ts";
import { readChangedLines } from "../../mutation/sweep/in-diff.ts";
import { createHandler } from "../../reference/handler.ts";
import { createWorkspace } from "../replay/command-line.ts";

const { path, write } = createWorkspace();

test("a file that is replaced through a link keeps the link and its permissions", () => {
  chmodSync(write("real.json", "old"), 0o600);
  symlinkSync("real.json", path("link.json"));
  writeFileAtomically(path("link.json"), "new");
  expect(lstatSync(path("link.json")).isSymbolicLink()).toBe(true);
  expect(readFileSync(path("real.json"), "utf8")).toBe("new");
  expect(statSync(path("real.json")).mode & 0o777).toBe(0o600);
});

test("a pipe gets a report, is refused as a tape, and is never replaced", async () => {
  execFileSync("mkfifo", [path("pipe")]);
  const read = readFile(path("pipe"), "utf8");
  writeFileAtomically(path("pipe"), "report");
  expect(await read).toBe("report");
  expect(() => replaceFile(path("pipe"), (temporary) => writeFileSync(temporary, ""))).toThrow("a device or a pipe");
  expect(statSync(path("pipe")).isFIFO()).toBe(true);
});

test("a write that fails halfway leaves the old file and nothing else", () => {
  mkdirSync(path("kept"));
  const file = write("kept/golden.jsonl", "old");
  function fillDisk(temporary) {
    writeFileSync(temporary, "half");
    writeFileSync("/dev/full", "the rest");
  }
  expect(() => replaceFile(file, fillDisk)).toThrow(InputError);
  expect([readdirSync(path("kept")), readFileSync(file, "utf8")]).toEqual([["golden.jsonl"], "old"]);
});

test.each(["Program Files (x86)/tapes [old]", "Program Files (x86)/*/*.jsonl", "Program Files (x86)\\tapes [old]\\*"])(
  "the folders of %s are taken as they are named",
  async (pattern) => {
    mkdirSync(path("Program Files (x86)/tapes [old]"), { recursive: true });
    const tape = write("Program Files (x86)/tapes [old]/a.jsonl", "");
    expect((await findFiles([path(pattern)])).map((file) => resolve(file))).toEqual([tape]);
  },
);

test.each(["--- a/arc.js\n", "--- a/arc.js\n+++ b/arc.js\n", "--- a/arc.js\n+++ b/arc.js\n@@ -1,3"])(
  "a diff that stops after %j is cut short, and not a diff of nothing",
  (end) => {
    expect(() => readChangedLines(write("cut.diff", `diff --git a/arc.js b/arc.js\n${end}`), [])).toThrow("cut short");
  },
);

test("a huge log that is named as a script is refused by its size", async () => {
  truncateSync(write("huge.jsonl", ""), 3 * 2 ** 30);
  await expect(readScript(path("huge.jsonl"), BUILT_IN)).rejects.toThrow("over 512 MiB");
});

test("a snapshot of the most entities on the largest hull fits a line, and comes back whole", async () => {
  const scenario = (await readScript("fixtures/scripts/duel.json", BUILT_IN)).scenario;
  Object.assign(scenario.catalog.hulls[0], { shape: Array(64).fill("#".repeat(64)), armor: 12.5 });
  scenario.entities = Array.from({ length: 1000 }, (_, index) => ({ ...scenario.entities[1], id: `ship-${index}` }));
  const [first, second] = [createHandler(), createHandler()];
  expect(first({ seq: 1, op: "load", scenario })).toEqual({ seq: 1, ok: {} });
  const saved = packLongSnapshots(first)({ seq: 2, op: "save" });
  expect(JSON.stringify(saved).length).toBeLessThan(MAX_LINE_BYTES);
  const restore = (snapshot) => packLongSnapshots(second)({ seq: 3, op: "restore", snapshot });
  expect(restore(saved.ok.snapshot.slice(0, 1000))).toMatchObject({ error: { code: "invalid" } });
  expect(restore(saved.ok.snapshot)).toEqual({ seq: 3, ok: {} });
  const [before, after] = [first, second].map((handle) => handle({ seq: 4, op: "save" }).ok.snapshot);
  expect([before.length > MAX_LINE_BYTES, before === after]).toEqual([true, true]);
});
