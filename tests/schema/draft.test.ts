import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { draftRecordSchema } from "../../conformance/schema/draft.ts";
import { loadSchema } from "../../conformance/schema/load.ts";
import { createWorkspace, toLines } from "../replay/command-line.ts";

const { write } = createWorkspace();
const load = async (log) => loadSchema(write("draft.json", JSON.stringify(await draftRecordSchema(log))));
const draft = (records) => load(write("log.jsonl", toLines(records)));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("the draft of each golden takes its records, and none that has lost a field, a type or its kind", async () => {
  for (const tape of readdirSync("fixtures/tapes").map((name) => join("fixtures/tapes", name))) {
    const { check, notes } = await load(tape);
    const records = readFileSync(tape, "utf8")
      .trim()
      .split("\n")
      .flatMap((line) => JSON.parse(line).record ?? []);
    expect([notes, records.flatMap((record) => check(record) ?? [])]).toEqual([[], []]);
    const { tick, ...untimed } = records.at(-1);
    const broken = [untimed, { ...untimed, tick: String(tick) }, { ...untimed, tick, kind: "other" }];
    expect(broken.map((record) => check(record).pointer)).toEqual(["/tick", "/tick", "/kind"]);
  }
});

test("a draft leaves room for another fight", async () => {
  const hit = (tick) => ({
    kind: "hit",
    tick,
    who: "ada",
    hp: 5,
    serial: tick,
    by: null,
    at: { x: 1, z: 2 },
    tags: [],
    hps: { ada: 1 },
    seats: { p1: true },
    ext: { thread: 1 },
  });
  const { check } = await draft([...times(120, hit), { ...hit(120), crit: true }]);
  const { ext: _, ...plain } = hit(0);
  const other = { ...plain, who: "bo", hp: 2.5, by: "cy", tags: ["burning"], hps: { bo: 3 }, seats: {} };
  expect(check(other)).toBeUndefined();
  const wrong = [{ at: { x: 1 } }, { crit: "yes" }, { serial: 0.5 }, { hps: { bo: "3" } }, { by: undefined }];
  const pointers = wrong.map((change) => check(JSON.parse(JSON.stringify({ ...other, ...change }))).pointer);
  expect(pointers).toEqual(["/at/z", "/crit", "/serial", "/hps/bo", "/by"]);
});

test("an object with ever new keys is a map", async () => {
  const { check } = await draft(times(300, (index) => ({ kind: "seen", by: { [`key${index}x`]: { hp: index } } })));
  expect([
    check({ kind: "seen", by: { other: { hp: 1 } } }),
    check({ kind: "seen", by: { other: {} } }).pointer,
  ]).toEqual([undefined, "/by/other/hp"]);
});

test("any log passes its own draft", async () => {
  const key = fc.constantFrom("a", "tick", "p1", "__proto__", "required");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 0.5, "a", null, true),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(key, tie("value")),
    ),
  }));
  const record = fc
    .tuple(fc.constantFrom("a", "b"), fc.dictionary(key, value))
    .map(([kind, rest]) => ({ ...rest, kind }));
  for (const records of fc.sample(fc.array(record, { minLength: 1 }), { seed: 1, numRuns: 60 })) {
    const { check } = await draft(records);
    expect(JSON.parse(JSON.stringify(records)).flatMap((each) => check(each) ?? [])).toEqual([]);
  }
});

test("a log with no kind is split by its type, or else has one shape", async () => {
  const typed = await draft([{ type: "hit", hp: 1 }, { type: "miss" }]);
  expect([typed.check({ type: "hit" }).pointer, typed.check({ type: "heal" }).pointer]).toEqual(["/hp", "/type"]);
  const plain = await draft([{ at: 1, type: "hit" }, { at: 2 }]);
  expect([plain.check({ at: 3, type: "heal" }), plain.check({}).pointer]).toEqual([undefined, "/at"]);
});

test.each([
  [[{ kind: "hit" }, { note: "restarted" }], /log.jsonl:2: line 1 has a "kind".*line 2 has none/],
  [[{ version: 3 }, { kind: "hit" }], /line 2 has a "kind".*line 1 has none/],
  [[{ kind: "hit" }, "restarted"], /log.jsonl:2: a record must be a JSON object/],
  [[[{ kind: "hit" }]], /is a JSON array/],
  [[], /is empty/],
  [times(1001, (index) => ({ kind: `hit-${index}` })), /more than 1000 kinds/],
])("log %# gives no draft, and the error says why", async (records, message) => {
  await expect(draft(records)).rejects.toThrow(message);
});
