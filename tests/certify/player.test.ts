import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import * as runs from "../../conformance/game/run.ts";
import { fire } from "../../conformance/games/combat/scripts/commands.ts";
import { duel } from "../../conformance/games/combat/scripts/duel.ts";
import { playScript } from "../../conformance/scripts/player.ts";
import { readScript } from "../../conformance/game/read-script.ts";
import { MAX_LINE_BYTES } from "../../conformance/wire/lines.ts";
import { createHandler } from "../../reference/handler.ts";
import { createWorkspace } from "../replay/command-line.ts";
import { BUILT_IN, GAMES, completeScript, gameOf } from "../built-in.ts";

const runPlay = (build, play, label) => runs.runPlay(build, gameOf(play.script), play, label);

const { path } = createWorkspace();

function spy(create = createHandler) {
  const requests = [];
  const build = new Build(inProcess(create), {
    onRequest: (line) => requests.push({ ...JSON.parse(line), bytes: line.length }),
  });
  return { build, requests };
}

/** Another game, which publishes nothing. */
const idle =
  () =>
  ({ seq, op }) => ({
    seq,
    ok: op === "hello" ? { protocol: 1, name: "idle", version: "1", profiles: [] } : { records: [] },
  });

test("no way of playing changes a record, and every inspect comes where it was asked for", async () => {
  const { script } = duel({ commands: [fire(9), fire(3), fire(4)], cannon: { shotSpeed: 400 }, ticks: 30 });
  const plain = await runPlay(spy().build, { script }, "plain");
  expect(plain.run.records.length).toBeGreaterThan(6);
  const list = fc.uniqueArray(fc.nat(30), { maxLength: 4 });
  const points = fc.oneof(list, fc.constant("every-tick"), fc.record({ everyTicks: fc.integer({ min: 1, max: 40 }) }));
  const options = fc.record({
    stepTicks: fc.integer({ min: 1, max: 40 }),
    inspectAt: list,
    saveAt: points,
    restoreAt: points,
    restartAt: list,
    fresh: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(options, async (how) => {
      const { run, breach } = await runPlay(spy().build, { script, ...how }, "varied");
      expect(breach).toBeUndefined();
      expect(run.records).toEqual(plain.run.records);
      expect([...run.states.values()].map(({ tick }) => tick)).toEqual(how.inspectAt.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("another scenario is loaded and advanced between a save and its restore", async () => {
  const { build, requests } = spy();
  await runPlay(build, { ...duel(), restoreAt: [4] }, "restored");
  expect(requests.map(({ op }) => op).join(" ")).toBe("hello load advance save load advance restore advance");
  expect(requests[4].scenario.seed).not.toBe(requests[1].scenario.seed);
});

test.each(Object.entries(GAMES))("the reference takes the decoy of the %s rules", async (_, { decoy }) => {
  const { breach } = await runPlay(spy().build, { script: { scenario: decoy, commands: [], ticks: 2 } }, "decoy");
  expect(breach).toBeUndefined();
});

test("a script that is wrong on purpose still goes out complete, and nothing follows its refusal", async () => {
  const { build, requests } = spy();
  const { script } = duel();
  const { run } = await runPlay(
    build,
    { script: { ...script, scenario: { ...script.scenario, tickRate: 0 } }, invalid: true },
    "wrong",
  );
  expect(run.rejection).toContain("tickRate");
  expect(requests.map(({ op }) => op)).toEqual(["hello", "load"]);
  expect(requests[1].scenario).toEqual({ ...completeScript(script).scenario, tickRate: 0 });
});

test("two triggers in one tick need two answers", async () => {
  const forgetful = () => {
    const handle = createHandler();
    return (request) =>
      handle(request.op === "advance" ? { ...request, commands: request.commands.slice(1) } : request);
  };
  const { breach } = await runPlay(spy(forgetful).build, duel({ commands: [fire(3), fire(3)] }), "twice");
  expect(breach.message).toContain("no record of tick 3 answers");
});

test("an endless stream of commands is read only a little ahead, in lines under the limit", async () => {
  let made = 0;
  function* commands() {
    for (;;) yield { tick: made++, kind: "say", text: "x".repeat(600_000) };
  }
  const { build, requests } = spy(idle);
  for await (const _ of playScript(build, { scenario: { rules: "chat" }, commands: commands(), ticks: 1e12 })) break;
  expect(made).toBeLessThan(100);
  expect(Math.max(...requests.map(({ bytes }) => bytes))).toBeLessThan(MAX_LINE_BYTES);
});

test("a scenario past the line limit is refused by name, and not sent", async () => {
  const { build, requests } = spy(idle);
  const script = { scenario: { rules: "chat", text: "é".repeat(MAX_LINE_BYTES / 2) }, commands: [], ticks: 1 };
  await expect(runPlay(build, { script }, "huge")).rejects.toThrow("limit of 16 MiB");
  expect(requests).toHaveLength(1);
});

const SCRIPT =
  '{\n"scenario": {\n"rules": "drive",\n"tickRate": 16},\n"commands": [\n{"tick": 1, "kind": "controls"}],\n"ticks": 4}';

function readText(text) {
  writeFileSync(path("script.json"), text);
  return readScript(path("script.json"), BUILT_IN);
}

test("a script file gets its defaults, however it was saved", async () => {
  const clean = await readText(SCRIPT);
  expect(clean.commands[0].throttle).toBe(0);
  expect(await readText(`\ufeff${SCRIPT.replaceAll("\n", "\r\n\r\n")}`)).toEqual(clean);
});

test.each([
  ["16", '"16"', /script\.json:4: \/scenario\/tickRate must be integer, saw "16"/],
  ['"tick": 1', '"tick": 4', /script\.json:6: \/commands\/0\/tick must be below the script's 4 ticks/],
  ['"controls"', '"controls", "throtle": 1', /script\.json:6: \/commands\/0\/throtle is not a known field/],
  ['{"tick": 1, "kind": "controls"}', "null", /script\.json:6: \/commands\/0 must be object/],
  ['"drive"', '"Drive "', /script\.json:3: \/scenario\/rules: the rules must be "drive" exactly/],
  ["4}", "4,}", /script\.json:7: .*trailing comma/],
  [SCRIPT, "null", /script\.json:1: the script must be object/],
])("a script file with %j as %j is refused with its line and field", async (from, to, message) => {
  await expect(readText(SCRIPT.replace(from, to))).rejects.toThrow(message);
});
