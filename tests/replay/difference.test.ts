import { expect, test } from "vitest";
import { describeChanges } from "../../conformance/compare/changes.ts";
import { compareRecords } from "../../conformance/compare/compare.ts";
import { explainDifference } from "../../conformance/compare/describe.ts";
import { createWorkspace, toLines } from "./command-line.ts";

const { run, write } = createWorkspace();
const hit = (tick, target, more = {}) => ({ kind: "hit", tick, target, ...more });
const [a, b, d] = [hit(1, "a"), hit(2, "b"), hit(5, "d")];

async function explain(expected, seen, script?) {
  const { difference } = await compareRecords([expected], [[], ...seen.map((record) => [record])]);
  return difference && explainDifference(difference, script).message;
}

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
