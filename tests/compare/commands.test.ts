import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { mergeShards } from "../../conformance/report/merge.ts";
import { certify, diff, exitCodeOf, expectRecord, formatReport, record, replay } from "../../index.ts";
import { createWorkspace, toLines } from "../replay/command-line.ts";
import { arena, fight, verdicts } from "./arena.ts";

const { path, write, run } = createWorkspace();
const [stamped, plain] = [path("tapes/stamped.jsonl"), path("tapes/plain.jsonl")];
const compare = { ignore: ["/ts"], alias: ["/by", "/on"] };
const build = arena("guids", "stamps", "saves");
const game = { rules: "arena", compare };

beforeAll(async () => {
  await record({ build, script: fight("ann jab", "wait", "bob kick"), out: stamped });
  await record({ build, script: fight("ann jab", "bob jab", "ann kick"), out: plain });
});

test("rules hold in every check of replay, and the report counts what each hid", async () => {
  const report = await replay({ build, tapes: [stamped], compare });
  expect(verdicts(report)).toEqual(["tape pass", "again pass", "restore pass", "fresh pass", "join pass"]);
  expect(formatReport(report)).toContain("not by their bytes:\n  ignore /ts hid 5 differences\n  alias /by hid 10");
  expect(JSON.stringify(report)).not.toContain("byte for byte");
  expect(readFileSync(stamped, "utf8")).toContain('"ts":');
});

test("a wrong actor fails, and its rerun has only the flags that match in that tape", async () => {
  const report = await replay({ build: arena("guids", "stamps", "hits-self"), tapes: [path("tapes")], compare });
  expect(exitCodeOf(report)).toBe(1);
  expect(report.results[0].message).toContain('/on: expected "id 2", saw "id 1"');
  expect(report.results[0].rerun).toMatch(/plain.jsonl'? --alias \/by --alias \/on --/);
});

test("an update leaves a tape alone that differs only in what the rules hide", async () => {
  const before = readFileSync(stamped, "utf8");
  expect((await replay({ build, tapes: [stamped], game, update: true })).results.at(-1).message).toBe("unchanged");
  expect(readFileSync(stamped, "utf8")).toBe(before);
});

test("a pointer is judged on the whole run, and not on a shard", async () => {
  async function inShards(ignore) {
    const parts = [];
    for (const index of [1, 2]) {
      const options = { build, tapes: [path("tapes")], compare: { ...compare, ignore }, shard: { index, count: 2 } };
      parts.push({ name: `${index}`, report: await replay(options) });
    }
    expect(parts.map(({ report }) => exitCodeOf(report))).toEqual([0, 0]);
    return mergeShards(parts);
  }
  expect(exitCodeOf(await inShards(["/ts"]))).toBe(0);
  const merged = await inShards(["/ts", "/tss"]);
  expect([exitCodeOf(merged), merged.results.at(-1).id]).toEqual([2, "ignore /tss"]);
});

test("a game's rule need not match in one tape, but must in all of them", async () => {
  const one = await replay({ build, tapes: [plain], game });
  expect(exitCodeOf(one)).toBe(0);
  expect(formatReport(one)).toContain("ignore /ts matched nothing in this run");
  const misspelt = { rules: "arena", compare: { ...compare, ignore: ["/tss"] } };
  expect(exitCodeOf(await replay({ build, tapes: [plain, stamped], game: misspelt }))).toBe(2);
});

test("a tape of which the rules leave nothing is an error", async () => {
  const replayed = replay({ build, tapes: [plain, stamped], compare: { drop: ["hit"], ignore: ["/ts"] } });
  await expect(replayed).rejects.toThrow(/leave nothing of .*plain.jsonl/);
});

test("a normalise that throws is blamed, and the build is not", async () => {
  const report = await diff({ expected: plain, seen: stamped, compare: { normalise: (each) => each.no.such } });
  expect([exitCodeOf(report), report.results[0].message]).toEqual([4, expect.stringContaining("normalise is at")]);
});

test("parity under a rule is amended parity", async () => {
  const report = await certify({
    build,
    level: "parity",
    profiles: ["arena"],
    game: { ...game, goldens: path("tapes") },
  });
  expect(exitCodeOf(report)).toBe(0);
  expect(report.certified).toMatchObject({ profiles: [], amended: [{ profile: "arena" }] });
  expect(formatReport(report)).toContain("comparison rule ignore /ts is added");
  expect(formatReport(report)).toContain("ignore /ts hid 1 difference");
});

test("a game's rules hold in the proofs of snapshots", async () => {
  async function verdictsUnder(rules) {
    const report = await certify({
      build,
      profiles: ["snapshots"],
      game: { ...game, compare: rules, goldens: stamped },
    });
    return report.results.map(({ verdict }) => verdict);
  }
  expect(await verdictsUnder(compare)).toEqual(["pass", "pass", "pass"]);
  expect(await verdictsUnder({ ignore: ["/ts"] })).toEqual(["fail", "fail", "fail"]);
});

test("flags add to the game's rules, with or without a leading slash", () => {
  write("game.json", JSON.stringify({ rules: "arena", compare: { ignore: ["/ts"] } }));
  write("a.jsonl", toLines([{ kind: "hit", ts: 1, damage: 1 }, { kind: "log" }]));
  write("b.jsonl", toLines([{ kind: "hit", ts: 2, damage: 1.01 }]));
  const words = ["diff", "a.jsonl", "b.jsonl", "--game", "game.json", "--drop", "log", "--tolerance"];
  expect(run([...words, "damage=0.1"])).toMatchObject({ status: 0 });
  expect(run([...words, "/damage=0.001"])).toMatchObject({ status: 1 });
  expect(run([...words, "C:/Program Files/Git/damage=0.1"]).stderr).toContain("Git Bash");
});

test("jobs judge a pointer together", () => {
  const flags = ["--jobs", "2", "--alias", "by", "--alias", "on", "--ignore", "ts", "--drop", "wait"];
  const { status, stdout } = run(["replay", "tapes", ...flags, "--", ...build.command]);
  expect([status, stdout.match(/^FAIL.*/gm)]).toEqual([2, ["FAIL drop wait (comparison rules)"]]);
});

test("a proof's runs are held to the reference under the rules, and need none where there is no reference", async () => {
  const scripts = { fight: { script: fight("ann jab") } };
  const proofs = [
    { number: 1, name: "Jabs", claim: "A jab lands.", scripts, check: ({ fight }) => void expectRecord(fight, "hit") },
  ];
  async function verdictOf(amount, more) {
    const tolerant = { rules: "arena", proofs, compare: { tolerance: { "/*": amount } }, ...more };
    return exitCodeOf(await certify({ build: arena("drifts"), level: "parity", proofs: [1], game: tolerant }));
  }
  expect(await verdictOf(0.01, { reference: arena() })).toBe(0);
  expect(await verdictOf(0.0001, { reference: arena() })).toBe(1);
  expect(await verdictOf(0.01, { goldens: plain })).toBe(0);
});

test("certify takes the flags at the parity level, and then gives no plain parity", () => {
  write("goldens.json", JSON.stringify({ rules: "arena", goldens: "tapes" }));
  const flags = ["--game", "goldens.json", "--profile", "arena", "--ignore", "ts", "--alias", "by", "--alias", "on"];
  const { status, stdout } = run(["certify", "--level", "parity", ...flags, "--", ...build.command]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("parity level, as amended: arena")]);
  expect(run(["certify", ...flags, "--", ...build.command]).stderr).toContain("for --level parity");
});
