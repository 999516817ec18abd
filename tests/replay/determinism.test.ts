import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { certifyBuild } from "../../conformance/certify/certify.ts";
import { fuzzBuild } from "../../conformance/fuzz/fuzz.ts";
import { requireGoldens } from "../../conformance/certify/parity.ts";
import { replayTapes } from "../../conformance/replay/replay.ts";
import { createWorkspace } from "./command-line.ts";
import { patched, reference } from "./patched.ts";
import { skirmish, SKIRMISH_SCRIPT } from "./skirmish.ts";
import { beside, BUILT_IN, GAMES, GOLDENS_FOLDER } from "../built-in.ts";

const { run, write, path } = createWorkspace();
const COMBAT = ["resolution", "fire-control", "damage", "weapons"];

/** Records on one build and replays on another, and gives the message of each check that failed. */
function failuresOf(recorded, replayed) {
  write("script.json", JSON.stringify(SKIRMISH_SCRIPT));
  expect(run(["record", "script.json", "--out", "tape", "--update", ...skirmish(...recorded)]).status).toBe(0);
  expect(run(["replay", "tape", "--json", "report", ...skirmish(...replayed)]).status).toBe(1);
  const { results } = JSON.parse(readFileSync(path("report"), "utf8"));
  return Object.fromEntries(
    results.filter(({ verdict }) => verdict !== "pass").map((each) => [each.group, each.message]),
  );
}

const says = (text) => expect.stringContaining(text);

async function certifyProof(build, proof, level = "behaviour") {
  return (await certifyBuild(beside(build, reference()), BUILT_IN, { proofs: [proof], level })).results[0];
}

test("Targets walked in hash order are caught by a fresh process", () => {
  const message = says("tick 5, record 3: reordered");
  expect(failuresOf(["hash-order"], ["hash-order"])).toEqual({ tape: message, fresh: message, join: message });
});

test("Targets of a blast in a steady but wrong order are caught by the reference", async () => {
  const build = patched("combat/blasts.ts", "(combat, position, radius))", "(combat, position, radius).reverse())");
  const oracle = reference();
  const { results } = await fuzzBuild(beside(build, oracle), BUILT_IN, { runs: 60, profiles: ["weapons"] });
  expect(results.map(({ message }) => message)).toContainEqual(
    expect.stringMatching(/tick \d+, record \d+: reordered/),
  );
});

test("Rolls keyed by a string hash that changes per process are caught by a fresh process", () => {
  const message = says("tick 2, record 1: changed hit\n  /roll: expected");
  expect(failuresOf(["string-hash"], ["string-hash"])).toEqual({
    tape: message,
    fresh: message,
    join: says("tick 2, record 1: changed hit"),
  });
});

test("Presentation that draws from the combat dice is caught by proof 7", async () => {
  const build = patched(
    "combat/dice.ts",
    "combat.salts[dimension]",
    "combat.salts[dimension] + combat.settings.presentation",
  );
  expect(await certifyProof(build, 7)).toMatchObject({
    verdict: "fail",
    message: expect.stringMatching(/roll|cell|hit/),
  });
});

test("Rolls drawn from one stream, which any cosmetic draw would shift, are caught by proof 2", async () => {
  const draw = "String((combat.draws = (combat.draws ?? 0) + 1)) + Object.values(combat.salts)";
  expect(await certifyProof(patched("combat/dice.ts", "combat.salts[dimension]", draw), 2)).toMatchObject({
    verdict: "fail",
  });
});

test("A snapshot that leaves out a cooldown is caught by the restore and the join alone", () => {
  expect(failuresOf([], ["forgets-cooldown"])).toEqual({
    join: says("joined at tick 4, 8, 12\ntick 4, record 2: changed cooling"),
    restore: says('every tick of 16\ntick 4, record 2: changed cooling\n  /kind: expected "cooling", saw "hit"'),
  });
});

test("A snapshot that leaves out a charge is caught by the restore and the join alone", async () => {
  const build = patched(
    "handler.ts",
    "JSON.stringify(session)",
    "JSON.stringify(session, (k, v) => k === 'activity' ? null : v)",
  );
  const { results } = await replayTapes(build, BUILT_IN, [join(GOLDENS_FOLDER, "weapons-skirmish-1.jsonl")]);
  expect(results.filter(({ verdict }) => verdict !== "pass")).toMatchObject([
    { group: "restore", verdict: "fail" },
    { group: "join", verdict: "fail" },
  ]);
});

test("A 64-bit seed read as a double is caught by proof 13", async () => {
  const build = patched(
    "combat/dice.ts",
    "rollFor(combat.seed,",
    "rollFor(String(Number(combat.seed) || combat.seed),",
  );
  expect(await certifyProof(build, 13)).toMatchObject({ verdict: "fail" });
});

test("A 64-bit id read as a double is caught by generated fights", async () => {
  const build = patched(
    "combat/commands.ts",
    '"target.set", tick: combat.tick, entity: entity.id',
    '"target.set", tick: combat.tick, entity: String(Number(entity.id) || entity.id)',
  );
  const oracle = reference();
  const { results } = await fuzzBuild(beside(build, oracle), BUILT_IN, { runs: 40, profiles: ["resolution"] });
  expect(results[0].message).toContain('/entity: expected "9007199254740993", saw "9007199254740992"');
});

test("float32 followed by truncation is a real difference, and is not excused as float32 error", () => {
  expect(failuresOf([], ["float32"])).toEqual({
    tape: says("tick 2, record 1: changed hit\n  /scaled: expected 62, saw 63\n"),
  });
});

test("Arithmetic in float32 passes a proof at the behaviour level, and fails it at parity", async () => {
  const build = patched("numbers.ts", "value * MILLION", "Math.fround(value) * MILLION");
  expect(await certifyProof(build, 102)).toMatchObject({ verdict: "pass" });
  expect(await certifyProof(build, 102, "parity")).toMatchObject({
    verdict: "fail",
    message: expect.stringMatching(/differs from the reference at tick \d+.*\n.*only float32 error/),
  });
});

test.each([
  ["high", "1n"],
  ["low", "-1n"],
])("A sine that is one bit too %s is caught by the golden built on a cell boundary", async (way, step) => {
  const nudge = `const bits = new Float64Array([radians * series]); if (bits[0]) new BigInt64Array(bits.buffer)[0] += ${step}; return bits[0];`;
  const goldens = await requireGoldens(
    patched("trigonometry.ts", "return radians * series;", nudge),
    BUILT_IN,
    GAMES.combat,
    COMBAT,
  );
  const golden = goldens.find(({ heading }) => heading.id === `resolution-sine-one-bit-${way}.jsonl`);
  expect((await golden.judge()).message).toContain("tick 3, record 2: changed shot.committed\n  /cell/x: expected");
});

test("A negative zero that comes back from a snapshot as zero is caught by the restore and the join alone", () => {
  expect(failuresOf([], ["loses-sign"])).toEqual({
    join: says("tick 9, record 7: changed heading"),
    restore: says("tick 9, record 7: changed heading\n  /radians: expected -3.141592653589793, saw 3.141592653589793"),
  });
});

test("Shots of one tick in the order that threads finish are caught by a rerun", () => {
  expect(failuresOf(["threads"], ["threads"]).again).toContain("tick 6, record 5: reordered");
});

test("Damage that changes between two versions is caught by the older one's tape, and by no other check", () => {
  expect(failuresOf(["old"], [])).toEqual({
    tape: 'tick 2, record 1: changed hit\n  /damage: expected 0, saw 25\ncommands just before:\n  {"tick":2,"kind":"fire","weapon":"cannon"}',
  });
});
