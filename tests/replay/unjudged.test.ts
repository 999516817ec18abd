import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, symlinkSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { createBench, quirky } from "../certify/command-line.ts";
import { SKIRMISH_SCRIPT, skirmish } from "./skirmish.ts";

const { judge, run, write, path } = createBench();

function folderWithATape(name) {
  mkdirSync(path(name));
  cpSync(path("tape.jsonl"), path(`${name}/tape.jsonl`));
  return name;
}

beforeAll(async () => {
  write("script.json", JSON.stringify(SKIRMISH_SCRIPT));
  await run(["record", "script.json", "--out", "tape.jsonl", ...skirmish()]);
  for (const name of ["drive-basic", "host-match"]) cpSync(`fixtures/tapes/${name}.jsonl`, path(`two/${name}.jsonl`));
});

test("a tape fails on a build that has stopped claiming its profile, unless --profile leaves it out", async () => {
  const build = quirky("claims", "drive");
  const whole = await judge(["replay", "two", ...build]);
  expect([whole.status, whole.report.results.at(-1).message]).toEqual([1, expect.stringContaining("it needs host")]);
  const narrowed = await judge(["replay", "two", "--profile", "drive", ...build]);
  expect([narrowed.status, narrowed.report.notes]).toEqual([0, ["Left out by --profile: 1 tape."]]);
  expect((await run(["replay", "two", "--profile", "drive,damage", ...build])).status).toBe(2);
});

test("only join sees what a new process works out anew from a snapshot", async () => {
  await run(["record", "script.json", "--out", "cached.jsonl", ...skirmish("static-cache")]);
  const { status, report } = await judge(["replay", "cached.jsonl", ...skirmish("static-cache")]);
  expect([status, report.results.filter(({ verdict }) => verdict !== "pass").map(({ group }) => group)]).toEqual([
    1,
    ["join"],
  ]);
});

test("a folder means its tapes, whatever their names, and a damaged one is not passed over", async () => {
  const folder = folderWithATape("mixed");
  cpSync(path("tape.jsonl"), path("mixed/other.txt"));
  for (const name of ["tape.jsonl.meta", "README.md", "script.json"]) write(`mixed/${name}`, "not a tape");
  const { status, report } = await judge(["replay", folder, ...skirmish()]);
  expect([status, report.settings.tapes]).toEqual([0, ["mixed/other.txt", "mixed/tape.jsonl"]]);
  write("mixed/emptied.jsonl", "");
  expect((await run(["replay", folder, ...skirmish()])).status).toBe(2);
});

test.each(["linked", "linked/*.jsonl"])("a broken link under %s is an error", async (pattern) => {
  if (pattern === "linked") symlinkSync("nowhere", path(`${folderWithATape("linked")}/lost.jsonl`));
  const { status, stderr } = await run(["replay", pattern, ...skirmish()]);
  expect([status, stderr]).toEqual([2, "error: cannot read linked/lost.jsonl: it is a link that leads nowhere\n"]);
});

test("a subfolder that cannot be read is an error", () => {
  mkdirSync(path(`${folderWithATape("locked")}/inner`), { mode: 0 });
  chmodSync(path("."), 0o755);
  // Nothing is unreadable to root, so the process gives that up once it has loaded what it needs.
  const script = `
    const { findFiles } = await import(${JSON.stringify(new URL("../../dist/conformance/files/find-files.js", import.meta.url))});
    await findFiles(["two"]);
    if (process.getuid() === 0) process.setuid(65534);
    await findFiles(["locked"]).catch((error) => console.log(error.message));`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: path("."),
    encoding: "utf8",
  });
  chmodSync(path("locked/inner"), 0o755);
  expect(stdout).toBe("cannot read locked/inner: the folder cannot be listed\n");
});
