import fc from "fast-check";
import { expect, test } from "vitest";
import { describeChanges } from "../../conformance/compare/changes.ts";
import { compareRecords } from "../../conformance/compare/compare.ts";
import { explainDifference } from "../../conformance/compare/describe.ts";
import { changedFields, sameRecord } from "../../conformance/compare/fields.ts";
import { isFloat32Error } from "../../conformance/compare/float32.ts";
import { canonicalRecord } from "../../conformance/wire/canonical.ts";
import { createWorkspace, toLines } from "./command-line.ts";

const { run, write } = createWorkspace();
const hit = (tick, target, more = {}) => ({ kind: "hit", tick, target, ...more });
const [a, b, c, d] = [hit(1, "a"), hit(2, "b"), hit(2, "c"), hit(5, "d")];

async function explain(expected, seen, script?) {
  const { difference } = await compareRecords([expected], [[], ...seen.map((record) => [record])]);
  return difference && explainDifference(difference, script).message;
}

test.each([
  ["a dropped record", [a, c, d], "tick 2, record 2: missing hit\n"],
  ["a stream that stops", [a, b, c], "tick 5, record 4: missing hit; no more records follow"],
  ["no records", [], "tick 1, record 1: missing hit"],
  ["a repeated record", [a, b, b, c, d], "tick 2, record 3: extra hit\n"],
  ["a record after the end", [a, b, c, d, hit(6, "e")], "tick 6, record 5: extra hit\n"],
  ["two records swapped", [a, c, b, d], "tick 2, record 2: reordered"],
  ["a late record", [a, c, hit(3, "b"), d], "tick 2, record 2: missing hit; it comes late, at tick 3"],
  ["an early record", [a, hit(1, "d"), b, c], "tick 1, record 2: extra hit; it is not due until tick 5"],
  ["a record moved in place", [a, b, c, hit(4, "d")], "tick 4, record 4: changed hit\n  /tick: expected 5, saw 4"],
  ["a changed field", [a, hit(2, "x"), c, d], 'tick 2, record 2: changed hit\n  /target: expected "b", saw "x"'],
  ["an added field", [hit(1, "a", { "a/b": null }), b, c, d], "/a~1b: expected absent, saw null"],
  ["another kind", [a, { kind: "miss", tick: 2 }, c, d], '/kind: expected "hit", saw "miss"'],
])("The comparison names %s", async (_, seen, message) => {
  expect(await explain([a, b, c, d], seen)).toContain(message);
});

test("One of two equal records going missing is not taken for a reordering", async () => {
  expect(await explain([b, c, b], [c, b])).toContain("missing hit");
});

test("A record's ext and the order of its keys make no difference", async () => {
  expect(await explain([a], [{ ext: { frame: 7 }, target: "a", tick: 1, kind: "hit" }])).toBeUndefined();
});

test("Two records are the same exactly when their canonical bytes are", () => {
  const leaf = fc.constantFrom(0, -0, 1, "1", null, [], {}, [0], { 0: 0 }, { ext: 1 }, { ext: 2 });
  const record = fc.dictionary(fc.constantFrom("a", "ext", "__proto__", "constructor"), leaf, { maxKeys: 2 });
  fc.assert(
    fc.property(record, record, (left, right) => {
      const equal = canonicalRecord(left) === canonicalRecord(right);
      expect([sameRecord(left, right), [...changedFields(left, right)].length === 0]).toEqual([equal, equal]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  [0.1, Math.fround(0.1), true],
  [1234.567891, 1234.567871, true],
  [0.333333, 0.333334, true],
  [62, 63, false],
  [8_388_607, 8_388_608, false],
  [0.5, 0.50001, false],
  [1e-9, 2e-9, false],
])("Whether %d and %d differ only by float32 error is %s", (expected, seen, answer) => {
  expect(isFloat32Error(seen, expected)).toBe(answer);
});

test("The commands shown are the last ones, and the last that name whom the record names", async () => {
  const commands = ["d", "x", "x", "y", "z"].map((target, tick) => ({ tick, kind: "fire", target }));
  const script = { scenario: { rules: "toy" }, commands: [...commands, { tick: 6, kind: "later" }], ticks: 9 };
  const shown = (await explain([d], [], script)).split("commands just before:\n")[1].split("\n");
  expect(shown.map((line) => JSON.parse(line).tick)).toEqual([0, 2, 3, 4]);
});

test("Changes are counted by kind and field, with what the changed records have in common", async () => {
  const shots = (damage) =>
    [1, 2].flatMap((tick) => [
      hit(tick, "a", { weapon: "laser", cells: [1, 1] }),
      hit(tick, "a", { weapon: "cannon", cells: [damage, damage] }),
    ]);
  const [one, two] = [1, 2].map((id) => ({ kind: "drop", tick: 4, id }));
  const after = [...shots(12), { kind: "death", tick: 3 }, two, one];
  expect(await describeChanges([[...shots(10), one, two, { kind: "drop", tick: 9 }]], [after])).toEqual([
    "death: 1 added",
    "drop: 1 removed",
    'hit: 2 changed; each change has weapon "cannon"',
    "  /cells/*: 2, such as 10 to 12",
    "records reordered in 1 tick",
  ]);
});

test("diff passes logs that differ only in how they were written", () => {
  const other = '\ufeff{"tick": 1.0, "kind": "hit", "target": "\\u0061", "ext": 1}\r\n\r\n' + toLines([b]);
  const { status, stdout } = run(["diff", write("one", toLines([a, b])), "-"], other);
  expect([status, stdout]).toEqual([0, expect.stringContaining("2 equal records")]);
});

test("diff names the line of each log, even where a later line is cut", () => {
  write("old", toLines([a, hit(2, "b", { damage: 0.1 }), d]));
  write("new", `\n${toLines([a, hit(2, "b", { damage: Math.fround(0.1) })])}{"kind":"h`);
  const { status, stdout } = run(["diff", "old", "new"]);
  expect(status).toBe(1);
  expect(stdout).toContain("/damage: expected 0.1, saw 0.10000000149011612 (only float32 error)");
  expect(stdout).toContain("expected is old:2, seen is new:3");
});

test("diff refuses empty logs, and ids that only a double would make equal", () => {
  expect(run(["diff", write("empty", "\n"), "empty"])).toMatchObject({ status: 2, stdout: "" });
  write("even", '{}\n{"id":9007199254740992}');
  const { status, stderr } = run(["diff", "even", write("odd", '{}\n{"id":9007199254740993}')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("odd:2: the integer")]);
});
