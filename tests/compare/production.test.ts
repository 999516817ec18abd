import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MatchStore } from "../../conformance/compare/split.ts";
import { audit, diff, exitCodeOf, formatReport, readTape, record, replay } from "../../index.ts";
import { createWorkspace, toLines } from "../replay/command-line.ts";
import { arena, fight } from "./arena.ts";

const { path, write, run } = createWorkspace();
const build = arena();
const law = (name, watch) => ({ name, claim: "It holds.", watch });
const game = {
  rules: "arena",
  laws: [
    law("hp-falls", () => {
      let last = Infinity;
      return { see: ({ hp }) => last < (last = hp) && `it rose to ${hp}` };
    }),
    law("hp-is-even", () => ({ see: ({ hp }) => hp % 2 === 1 && "it is odd" })),
  ],
};
const HIT = { kind: "hit", tick: 0, by: "ann", on: "bob", move: "jab", damage: 10, hp: 490 };

test("record takes a folder of scripts, and writes nothing where two would share a tape or one is there", async () => {
  mkdirSync(path("scripts/deep"), { recursive: true });
  for (const name of ["a", "deep/a"]) write(`scripts/${name}.json`, JSON.stringify(fight("ann jab")));
  const script = [path("scripts/a.json"), path("scripts/deep/a.json")];
  await expect(record({ build, script, out: path("tapes") })).rejects.toThrow("would both be recorded");
  await expect(record({ build, script, out: path("one.jsonl") })).rejects.toThrow("must name a folder");
  expect(run(["record", "scripts", "--out", "tapes", "--", ...build.command]).status).toBe(0);
  expect((await readTape(path("tapes/deep/a.jsonl"))).records).toEqual([HIT]);
  write("scripts/0.json", JSON.stringify(fight("ann jab")));
  await expect(record({ build, script: path("scripts"), out: path("tapes") })).rejects.toThrow("exists already");
  expect(existsSync(path("tapes/0.jsonl"))).toBe(false);
});

test("a live server's log becomes a tape that a build is held to", async () => {
  write("match.json", JSON.stringify(fight("ann jab")));
  write("live.log", gzipSync(`\ufeff${JSON.stringify({ ...HIT, ext: { host: 1 } })}\r\n\r\n`));
  expect(run(["record", "match.json", "--log", "live.log", "--out", "live.jsonl.gz"]).status).toBe(0);
  expect(gunzipSync(readFileSync(path("live.jsonl.gz"))).toString()).toContain('"damage":10');
  const options = { tapes: [path("live.jsonl.gz")], checks: ["tape"] };
  expect(exitCodeOf(await replay({ build, ...options }))).toBe(0);
  expect(exitCodeOf(await replay({ build: arena("weak=jab"), ...options }))).toBe(1);
  const log = path("live.log");
  await expect(record({ script: fight("ann jab"), log, out: log, update: true })).rejects.toThrow("would be lost");
});

test("a log that breaks a law, or is not its script's, makes no tape", async () => {
  const taping = (...records) =>
    record({ game, script: fight("ann jab", "wait"), log: write("bad.log", toLines(records)), out: path("no.jsonl") });
  expect((await taping(HIT, { ...HIT, hp: 500 })).results[0].message).toMatch(/line 2 .* breaks the law hp-falls/);
  await expect(taping({ ...HIT, tick: 2 })).rejects.toThrow("bad.log:1: tick 2 is past");
  await expect(taping({ ...HIT, tick: 1 }, HIT)).rejects.toThrow("bad.log:2: tick 0 follows tick 1");
  await expect(taping({ message: "started" })).rejects.toThrow("bad.log:1: no record");
  expect(existsSync(path("no.jsonl"))).toBe(false);
});

/** A log of hits, each such as `a 90`: its match and its health. */
const logOf = (name, ...hits) =>
  write(name, toLines(hits.map((hit) => ({ kind: "hit", tick: 0, match: hit[0], hp: Number(hit.slice(2)) }))));

test("audit follows each of the matches that interleave", async () => {
  const logs = [logOf("mixed.log", "a 10", "b 90", "a 8", "b 80")];
  expect(exitCodeOf(await audit({ game, logs }))).toBe(1);
  expect((await audit({ game, logs, splitBy: "match" })).results[0].message).toBe("4 records in 2 matches");
  logOf("mixed.log", "a 10", "b 90", "a 12", "a 14", "c 3");
  expect((await audit({ game, logs, splitBy: "/match" })).results[0].message).toMatch(
    /^2 of 3 matches failed: "a", "c"\nlaw hp-falls: 1 match\n {2}line 3, of match "a", breaks/,
  );
  await expect(audit({ game, logs, splitBy: "/mtach" })).rejects.toThrow("mixed.log:1: the record has no /mtach");
});

test("the name of a match need not be in the schema, but must fit it where it is", async () => {
  const { records } = await readTape("fixtures/tapes/drive-basic.jsonl");
  const logs = [write("drive.log", toLines(records.flatMap((each) => [1, 2].map((match) => ({ ...each, match })))))];
  expect(exitCodeOf(await audit({ logs, splitBy: "/match" }))).toBe(0);
  const schema = write("schema.json", JSON.stringify({ type: "object", properties: { match: { type: "string" } } }));
  expect(exitCodeOf(await audit({ logs, schema, splitBy: "/match" }))).toBe(1);
});

test("audit --all counts every breach by law, also two in one record", async () => {
  const logs = [logOf("1.log", "a 10", "a 11", "a 9", "a 12"), logOf("2.log", "a 1")];
  expect(formatReport(await audit({ game, logs, all: true }))).toContain(
    "law hp-is-even: 3 breaches in 2 logs\n  law hp-falls: 2 breaches in 1 log",
  );
});

test("diff pairs matches however they interleave, and passes over none", async () => {
  const expected = logOf("old.log", "a 10", "b 90", "a 8", "b 80");
  const messageOf = async (hits, compare) =>
    (await diff({ expected, seen: logOf("new.log", ...hits), splitBy: "/match", compare })).results[0].message;
  expect(await messageOf(["b 90", "b 80", "a 10", "a 8"])).toBe("4 equal records in 2 matches");
  expect(await messageOf(["b 90", "b 81", "a 10", "a 8"])).toMatch(/1 of 2 matches differs[^]*old.log:4, .*new.log:2/);
  expect(await messageOf(["a 10", "a 8", "c 1"])).toMatch(/2 of 3 [^]*missing match[^]*extra match/);
  expect(await messageOf(["y 10", "y 8", "x 90", "x 80"], { alias: ["match"] })).toBe("4 equal records in 2 matches");
});

test("matches that are too long to hold come back whole from the scratch file", () => {
  const store = new MatchStore(path("scratch"));
  for (let number = 1; number <= 300; number++)
    store.add(`${number % 3}`, { number, bytes: Buffer.alloc(70_000, number) });
  const lines = [...store.read("1")].flat();
  expect(existsSync(path("scratch"))).toBe(true);
  expect(lines.map(({ number }) => number)).toEqual(Array.from({ length: 100 }, (_, index) => 3 * index + 1));
  expect(lines.every(({ number, bytes }) => bytes.equals(Buffer.alloc(70_000, number)))).toBe(true);
});
