import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { certifyBuild } from "../../conformance/certify/certify.ts";
import { expectThat } from "../../conformance/game/expect.ts";
import { nameScript, withScriptNames } from "../../conformance/game/script-names.ts";
import { replayTapes } from "../../conformance/replay/replay.ts";
import { groupByCause } from "../../conformance/report/groups.ts";
import { mergeShards } from "../../conformance/report/merge.ts";
import { createReport } from "../../conformance/report/report.ts";
import { renderTerminal } from "../../conformance/report/terminal.ts";
import { findFirstStop } from "../../conformance/scripts/first-stop.ts";
import { beside, BUILT_IN, GAMES, GOLDENS_FOLDER } from "../built-in.ts";
import { buildOfPatch, patched, reference } from "../replay/patched.ts";

const DIVISION = ["combat/damage.ts", "damage / struck.length", "damage / (struck.length + 1)"] as const;
const WIDE_ARC = ["combat/targeting.ts", "|| combat.settings.arcDegrees", "|| 1.1 * combat.settings.arcDegrees"];
const PROOFS = [102, 301, 304, 309, 502, 503];

const certify = (build, options) => certifyBuild(beside(build, reference()), BUILT_IN, options);
const groupsOf = ({ results }) => groupByCause(results.filter(({ verdict }) => verdict !== "pass"));
const titlesOf = (report) => groupsOf(report).map(({ title }) => title);
const reportOf = (...results) =>
  createReport({
    command: "certify",
    results: results.map((fields, position) => ({
      position,
      id: String(position),
      group: "g",
      verdict: "fail",
      durationSeconds: 0,
      ...fields,
    })),
  });

function withBugs(...bugs) {
  const edit = ([file, find, replace]) => {
    const path = realpathSync(join("reference", file));
    return [path, readFileSync(path, "utf8").replace(find, replace)];
  };
  return buildOfPatch(new Map(bugs.map(edit)));
}

describe("one wrong division", () => {
  const options = { proofs: [...PROOFS, 601] };

  test("is told once, with the rule of the law, and alike from shards", async () => {
    const build = patched(...DIVISION);
    const report = await certify(build, options);
    const text = renderTerminal(report);
    expect(text).toContain("6 failures, one cause: the law layers-add-up is broken. The smallest:\nFAIL 503");
    expect(text.match(/^ {2}rule: .*/gm)).toEqual([expect.stringMatching(/damage\.md#layers$/)]);
    expect(text).toMatch(/^host: +1 passed$/m);
    expect(text).not.toContain("PASS");
    expect(renderTerminal(report, false, true).match(/^(PASS|FAIL) \d+/gm)).toHaveLength(7);

    const parts = [];
    for (const index of [1, 2])
      parts.push({ name: "", report: await certify(build, { ...options, shard: { index, count: 2 } }) });
    expect(renderTerminal({ ...mergeShards(parts), durationSeconds: report.durationSeconds })).toBe(text);
  });

  test("does not cover a second bug, whose every fight breaks that law too", async () => {
    const report = await certify(withBugs(DIVISION, WIDE_ARC), { proofs: PROOFS });
    expect(titlesOf(report)).toEqual([
      "the law layers-add-up is broken",
      "the rule at docs/rules/targeting.md#arc is broken",
    ]);
    expect(renderTerminal(report)).toMatch(/FAIL 102[^]*outside \(quarry\.position\.x = [\d.]+\): refusals: saw \[\]/);
  });

  test("is the cause of a tape's difference too", async () => {
    const tapes = ["damage-edges.jsonl", "resolution-skirmish.jsonl"].map((name) => join(GOLDENS_FOLDER, name));
    const report = await replayTapes(patched(...DIVISION), BUILT_IN, tapes, { checks: ["tape"] });
    expect(titlesOf(report)).toEqual(["the law layers-add-up is broken"]);
  });
});

test("other dice at parity go under the field that they all change", async () => {
  const build = patched("combat/dice.ts", "|${salt}", ":${salt}");
  const report = await certify(build, { level: "parity", proofs: [102, 301, 305, 311] });
  expect(titlesOf(report)).toEqual(["shot.committed records differ in /roll"]);
});

describe("a wide arc at parity", () => {
  const options = { level: "parity", proofs: [102, 305] };
  const ARC = "the rule at docs/rules/targeting.md#arc is broken";
  const tapeWith = (name) => reportOf({ causes: [{ name, symptoms: [name] }] }).results[0];

  test("explains a tape that differs as its proof does, and no other", async () => {
    const { results } = await certify(withBugs(WIDE_ARC), options);
    results.push(tapeWith("changed command.refused to shot.fired"), tapeWith("missing heal"));
    expect(titlesOf({ results })).toEqual([ARC, "a heal record is missing"]);
  });
});

test("a field that only a larger case shows is named", () => {
  const differing = (...fields) => {
    const symptoms = fields.map((field) => `changed hit ${field}`);
    return { message: "differs", causes: [{ name: symptoms[0], symptoms }] };
  };
  const text = renderTerminal(reportOf(differing("/hp"), differing("/crit", "/hp"), differing("/at")));
  expect(text).toMatch(/2 failures, one cause: hit records differ in \/hp[^]*1: changed hit \/crit\n[^]*FAIL 2/);
});

test("errors are one cause only in the same words, and mutations never are", () => {
  const erring = (script, tick, words) => ({ message: `${script}: the build answered at tick ${tick}: ${words}` });
  const survivor = { outcome: "survived", message: "The pin stayed green." };
  const report = reportOf(
    erring("a", 1, "no arc"),
    erring("b", 20, "no arc"),
    erring("a", 1, "null"),
    survivor,
    survivor,
  );
  expect(groupsOf(report).map(({ others }) => others.length)).toEqual([1, 0, 0, 0]);
});

describe("a snapshot that forgets the shots in flight", () => {
  const forgetful = () =>
    patched(
      "handler.ts",
      "JSON.parse(snapshot)",
      'JSON.parse(snapshot, (key, each) => (key === "shots" && Array.isArray(each) ? [] : each))',
    );

  test("fails a proof, which names the first restore after a shot, and shows the run with none", async () => {
    const script = (await GAMES.combat.proofs()).find(({ number }) => number === 305).scripts.flights[0].script;
    const scripts = { restored: { script, restoreAt: "every-tick", inspectAt: "every-tick" } };
    const added = [
      { number: 1001, name: "A", claim: "A.", profiles: [], scripts, check: () => expectThat("a", 0, false, "1") },
    ];
    const [{ message, detail }] = (await certify(forgetful(), { added, proofs: [1001] })).results;
    const fired = detail.runs[0].records.find(({ kind }) => kind === "shot.fired");
    expect(message).toContain(`The first restore that changes the run is the one just before tick ${fired.tick + 1}.`);
    expect(detail.runs[0].reference.name).toBe("With no restore");
  });

  test("fails a tape, which names the restore", async () => {
    const tape = join(GOLDENS_FOLDER, "fire-control-skirmish-1.jsonl");
    const { results } = await replayTapes(forgetful(), BUILT_IN, [tape], { checks: ["restore"] });
    expect(results[0].message).toMatch(/^restored at every tick[^]*the one just before tick \d+\.$/);
  });
});

test("the first harmful stop is found, and none is blamed for a run that always or never differs", async () => {
  for (const harmful of [0, 1, 17, 40])
    expect(await findFirstStop("every-tick", 40, async (stops) => stops.includes(harmful))).toBe(harmful);
  for (const always of [true, false]) expect(await findFirstStop("every-tick", 40, async () => always)).toBeUndefined();
});

test("a script in a list is named by what sets it apart", () => {
  const play = (unit, more = {}) => ({
    script: { scenario: { rules: "toy", units: [{ id: "ada", hp: 5, ...unit }], ...more }, commands: [], ticks: 3 },
  });
  const scripts = { one: play(), lone: [play()], some: [play(), play({ hp: 1 }), play({}, { fog: { depth: 2 } })] };
  const names = ["one", "lone[0]", "some[0]", "some[1]", "some[2]"].map((label) => nameScript({ scripts }, label));
  expect(names).toEqual([
    "one",
    "lone",
    "some (units.ada.hp = 5, no fog)",
    "some (units.ada.hp = 1)",
    "some (fog.depth = 2)",
  ]);
  expect(withScriptNames({ scripts }, "some[1]: hit.some[1]")).toBe("some (units.ada.hp = 1): hit.some[1]");
});

test("a label too long for a regular expression is still found in a message", () => {
  const name = "x".repeat(300_000);
  const scripts = { [name]: [{ script: { scenario: { rules: "toy" }, commands: [], ticks: 3 } }] };
  expect(withScriptNames({ scripts }, `${name}[0]: a${name}[0]`) === `${name}: a${name}[0]`).toBe(true);
});
