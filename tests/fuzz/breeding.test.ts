import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { beforeAll, expect, test } from "vitest";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import { mergeShards } from "../../conformance/report/merge.ts";
import { exitCodeOf } from "../../conformance/report/report.ts";
import { renderTerminal } from "../../conformance/report/terminal.ts";
import { certify } from "../../library/certify.ts";
import { record } from "../../library/record.ts";
import { createBench } from "../certify/command-line.ts";
import { fuzzSiege, SIEGE, siege, siegeScript } from "./siege.ts";

const { path, write, judge } = createBench();
const from = [path("tapes")];
const bred = (options) => fuzzSiege({ from, against: siege(), runs: 40, ...options });
const timeless = ({ results }) => results.map((result) => ({ ...result, durationSeconds: 0 }));

beforeAll(async () => {
  await record({ script: siegeScript(1, [11, 12]), out: path("tapes/a.jsonl"), build: siege() });
  await record({ script: siegeScript(2, [27, 21]), out: path("tapes/b.jsonl"), build: siege() });
});

test("Two tapes that show none of three faults breed fights that show each, counted and shrunk by cause", async () => {
  const build = siege("hoards", "lucky", "stands");
  expect(exitCodeOf(await bred({ build, runs: 1 }))).toBe(0);
  const report = await bred({ build, runs: 500, keepGoing: true });
  expect(report.causes).toEqual(["changed quarried /stones", "changed struck /wall", "missing breached"]);
  for (const { failed, message } of report.results) if (failed) expect(message).toMatch(/^fight \d+, shrunk /);
  const sum = (read) => report.results.reduce((total, result) => total + (read(result) ?? 0), 0);
  const failed = sum((result) => result.failed?.fights);
  expect(failed + sum((result) => result.reached?.fights)).toBe(500);
  expect(renderTerminal(report)).toContain(`Of 500 siege fights, ${failed} failed:`);
});

test("Nonsense that the old server refuses, throws on or dies of is discarded and counted, and fails nothing", async () => {
  const report = await bred({ against: siege("brittle"), runs: 120 });
  expect(exitCodeOf(report)).toBe(0);
  expect(renderTerminal(report)).toMatch(/Of 120 siege fights[^]*as invalid: \d+ [^]*crashed or hung: \d+ /);
});

test("If hardly any script is legal, that is an error which quotes the expected build", async () => {
  await expect(bred({ against: siege("picky") })).rejects.toThrow(/hardly any script of siege is legal[^]*two keeps/);
});

test("A crash of the new build on a legal script is its own fault, and the run keeps going", async () => {
  const report = await bred({ build: siege("crashes"), runs: 80, keepGoing: true });
  expect([exitCodeOf(report), report.causes]).toEqual([3, ["crash"]]);
  expect(renderTerminal(report)).toContain("Of 80 siege fights");
});

test("A fight depends on the seed and the tapes, and not on their names, the build or the fights' share", async () => {
  mkdirSync(path("renamed"));
  copyFileSync(path("tapes/a.jsonl"), path("renamed/z.jsonl"));
  copyFileSync(path("tapes/b.jsonl"), path("renamed/y.jsonl"));
  async function scenariosOf(options) {
    await bred({ transcript: path("sent"), ...options });
    const requests = readFileSync(path("sent"), "utf8").trim().split("\n").map(JSON.parse);
    return requests.flatMap(({ scenario, commands }) => scenario ?? commands ?? []);
  }
  const whole = await scenariosOf({});
  const late = await scenariosOf({ from: [path("renamed")], shard: { index: 2, count: 2 } });
  expect(late.length).toBeGreaterThan(20);
  expect(whole.slice(-late.length)).toEqual(late);
  expect(await scenariosOf({ seed: "other" })).not.toEqual(whole);
});

test("Two jobs that keep going report what one does, with no game file and a module as the old build", async () => {
  const words = ["fuzz", "--from", "tapes/a.jsonl", "tapes/b.jsonl", "--runs", "120", "--keep-going"];
  const run = (...more) => judge([...words, ...more, "--against", SIEGE, "--", ...siege("lucky").command]);
  const [one, two] = [await run(), await run("--jobs", "2")];
  expect([one.status, one.report.results.length]).toEqual([1, 1]);
  expect(timeless(two.report)).toEqual(timeless(one.report));
});

test("Shards that keep going merge into one result for each cause", async () => {
  const options = { build: siege("hoards", "lucky"), runs: 120, keepGoing: true };
  const shards = [];
  for (const index of [1, 2]) {
    const { causes: _causes, ...report } = await bred({ ...options, shard: { index, count: 2 } });
    shards.push({ name: `${index}`, report });
  }
  const causesOf = ({ results }) => results.flatMap(({ failed }) => failed ?? []);
  const whole = causesOf(await bred(options));
  expect(shards.flatMap(({ report }) => causesOf(report)).length).toBeGreaterThan(whole.length);
  expect(causesOf(mergeShards(shards))).toEqual(whole);
});

test("The old build may be an address, and a rerun names it as it was given", async () => {
  const server = createServer((socket) => {
    const child = spawn(process.execPath, [SIEGE], { stdio: ["pipe", "pipe", "inherit"] });
    socket.pipe(child.stdin);
    child.stdout.pipe(socket);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `127.0.0.1:${server.address().port}`;
  try {
    const words = ["--from", "tapes", "--runs", "4", "--jobs", "2", "--against", address, "--module", SIEGE];
    expect((await judge(["fuzz", ...words])).verdicts).toEqual(["pass", "pass"]);
    for (const [against, word] of [
      [{ connect: address }, address],
      [{ module: SIEGE }, SIEGE],
      [siege(), quoteCommand(siege().command)],
    ]) {
      const { results } = await bred({ against, build: siege("picky"), runs: 1 });
      expect(results[0].rerun).toContain(quoteCommand(["--from", from[0], "--runs", "1", "--against", word, "--"]));
    }
  } finally {
    server.close();
  }
});

test("With nothing to compare against, the run says so, and still finds what differs between processes", async () => {
  const alone = await bred({ against: undefined, runs: 10 });
  expect([exitCodeOf(alone), renderTerminal(alone)]).toEqual([0, expect.stringContaining("Compared nothing")]);
  const { results } = await bred({ against: undefined, build: siege("stamps"), runs: 1 });
  expect(results[0]).toMatchObject({ verdict: "fail", message: expect.stringContaining("not deterministic") });
});

test("A comparison rule hides its field and is counted, and one that matches nothing is an error", async () => {
  const run = (...ignore) => bred({ build: siege("stamps"), runs: 4, compare: { ignore } });
  const ruled = await run("/process");
  expect([exitCodeOf(ruled), renderTerminal(ruled)]).toEqual([0, expect.stringMatching(/\/process hid [1-9]/)]);
  expect(exitCodeOf(await run("/process", "/absent"))).toBe(2);
});

test("However short the run, a game's rule is an error if it matches neither a fight nor a tape", async () => {
  await record({ script: siegeScript(1, [11, 12]), out: path("stamped/a.jsonl"), build: siege("stamps") });
  const run = async (ignored) =>
    exitCodeOf(
      await bred({ runs: 2, game: { rules: "siege", goldens: path("stamped"), compare: { ignore: [ignored] } } }),
    );
  expect([await run("/process"), await run("/absent")]).toEqual([0, 2]);
});

test("Numbers move to the bounds of the game's schema", async () => {
  const wall = { type: "integer", minimum: 1, maximum: 777 };
  write("scenario.json", JSON.stringify({ properties: { keeps: { items: { properties: { wall } } } } }));
  const game = { rules: "siege", schemas: { scenario: path("scenario.json") } };
  await bred({ game, runs: 250, transcript: path("bounded") });
  const walls = [...readFileSync(path("bounded"), "utf8").matchAll(/"wall":(-?\d+)/g)].map(([, each]) => Number(each));
  expect([Math.min(...walls), Math.max(...walls)]).toEqual([1, 777]);
});

test("Parity breeds from the goldens of a game that has a reference and no fights", async () => {
  const game = { rules: "siege", goldens: path("tapes"), reference: siege() };
  const { results, certified } = await certify({ game, level: "parity", build: siege("hoards") });
  const failed = results.filter(({ verdict }) => verdict !== "pass");
  expect([new Set(failed.map(({ group }) => group)), certified.profiles]).toEqual([new Set(["fuzz"]), []]);
});

test("A game with neither fights nor tapes, and a file that is no tape, are errors", async () => {
  await expect(fuzzSiege({ game: { rules: "siege" } })).rejects.toThrow("siege has no fights to generate");
  await expect(bred({ from: [path("absent")] })).rejects.toThrow("matches no file");
  write("log.jsonl", '{"kind":"struck","tick":0}\n');
  await expect(bred({ from: [path("log.jsonl")] })).rejects.toThrow("is not a tape");
});
