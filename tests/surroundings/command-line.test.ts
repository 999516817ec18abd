import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createBench, MAIN } from "../certify/command-line.ts";
import { toLines } from "../replay/command-line.ts";

const { path, write, start } = createBench();
const duel = JSON.parse(readFileSync("fixtures/scripts/duel.json", "utf8"));
write("duel.json", JSON.stringify(duel));
const steps = toLines(Array.from({ length: 500 }, (_, tick) => ({ kind: "step", tick })));
for (const name of ["log.jsonl", "copy.jsonl"]) write(name, steps);
mkdirSync(path("temporary"));

function shell(line) {
  const script = `set -o pipefail; proofhouse() { "$NODE" "$MAIN" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, MAIN, TMPDIR: path("temporary") };
  const { status, stderr } = spawnSync("bash", ["-c", script], { cwd: path("."), env, encoding: "utf8" });
  return { status, stderr };
}

test.each([
  ["a log that stops fitting inside its last write", "ulimit -f 1; proofhouse canon log.jsonl > canonical.jsonl"],
  ["a verdict", "proofhouse diff log.jsonl copy.jsonl > /dev/full"],
  ["a transcript", "proofhouse record duel.json --out duel.jsonl --transcript /dev/full --reference"],
  ["the draft of a tape", "ulimit -f 1; proofhouse record duel.json --out duel.jsonl --reference"],
])("a full disk under %s is one line and exit code 2", (_, line) => {
  expect(shell(line)).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^error: cannot write .*(ENOSPC|EFBIG).*\n$/),
  });
  expect([existsSync(path("duel.jsonl")), readdirSync(path("temporary"))]).toEqual([false, []]);
});

test("a starter that does not fit leaves no file", () => {
  expect(shell("ulimit -f 2; proofhouse init csharp starter").status).toBe(2);
  expect(
    readdirSync(path("starter"), { recursive: true, withFileTypes: true }).filter((each) => each.isFile()),
  ).toEqual([]);
});

test("merge reads a report from a pipe", () => {
  const shard = "proofhouse certify --proof 601 --reference --shard 1/1 --json - 2> /dev/null";
  expect(shell(`proofhouse merge <(${shard})`)).toEqual({ status: 0, stderr: "" });
});

test("a closed pipe on both streams changes no verdict", async () => {
  const { child, ended } = start(["diff", "log.jsonl", "copy.jsonl", "--json", "-"]);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  expect((await ended).status).toBe(0);
});

test("Ctrl-C stops the reference in this process, and leaves no temporary folder", async () => {
  write("endless.json", JSON.stringify({ ...duel, ticks: 1e15 }));
  const words = ["record", "endless.json", "--out", "endless.jsonl", "--reference"];
  const { child, ended } = start(words, { TMPDIR: path("temporary") });
  const listing = () => readdirSync(path("temporary"), { recursive: true });
  await expect.poll(listing, { timeout: 60_000 }).toHaveLength(2);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect([listing(), existsSync(path("endless.jsonl"))]).toEqual([[], false]);
});

test("a run that ends while its build is given time to stop writes nothing", async () => {
  // It interrupts Proofhouse, answers the last request once its input is closed, and then takes its time.
  const server = `
    const lines = readline.createInterface(process.stdin);
    const answer = (seq, ok) => console.log(JSON.stringify({ seq, ok }));
    lines.on("line", (line) => {
      const { seq, op } = JSON.parse(line);
      if (op !== "advance") return answer(seq, op === "load" ? {} : { protocol: 1, name: "a", version: "1", profiles: [] });
      lines.on("close", () => answer(seq, { records: [{ kind: "a", tick: 0 }] }));
      setTimeout(() => {}, 10000);
      process.kill(process.ppid, "SIGINT");
    });`;
  write("short.json", JSON.stringify({ scenario: { rules: "mine" }, commands: [], ticks: 1 }));
  const words = ["record", "short.json", "--out", "short.jsonl", "--", process.execPath, "-e", server];
  expect(await start(words).ended).toMatchObject({ status: 130, stdout: "" });
  expect(existsSync(path("short.jsonl"))).toBe(false);
});

test("Ctrl-C during the last clean-up is not lost", () => {
  const module = new URL("../../dist/conformance/processes/process-group.js", import.meta.url);
  const script = `(await import("${module}")).cleanUpAtExit(() => process.kill(process.pid, "SIGINT"))()`;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script]).status).toBe(130);
});
