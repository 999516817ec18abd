import { describe, expect, test } from "vitest";
import { compareRecords } from "../../conformance/compare/compare.ts";
import { parseRules, Rules } from "../../conformance/compare/rules.ts";
import { Viewer } from "../../conformance/compare/view.ts";
import { at, differenceOf, rulesOf } from "./streams.ts";

/** The records of one side, as a difference would show them. */
function shown(compare, ...records) {
  const viewer = new Viewer(rulesOf(compare));
  return records.map((record) => viewer.ofRecord(record).left);
}

const fight = (a, b, c) => [
  at("start", 0, { hp: { [a]: { self: a, left: 9 }, [b]: { self: b, left: 9 }, [c]: { self: c, left: 5 } } }),
  at("hit", 1, { on: b, by: a, allies: [a, c] }),
  at("status", 1, { hp: { [a]: { left: 9 }, [b]: { left: 4 } } }),
  at("died", 2, { id: b }),
];

// An object lists whole numbers first and in their order, so these give the keys in every order.
test.each([
  [1, 2, 3],
  [1, 3, 2],
  [2, 1, 3],
  [2, 3, 1],
  [3, 1, 2],
  [3, 2, 1],
  ["b", "c", "a"],
  ["__proto__", 0, "constructor"],
])("the ids %j, %j and %j match any others, and no wrong actor in a field, a list or a key does", async (a, b, c) => {
  const compare = { alias: ["/id", "/by", "/on", "/hp", "/hp/*/self", "/allies"] };
  const expected = fight("a", "b", "c");
  expect(await differenceOf(expected, fight(a, b, c), compare)).toBeUndefined();
  for (const [index, wrong] of [
    [1, { on: c }],
    [1, { on: a }],
    [1, { on: null }],
    [1, { on: "someone new" }],
    [1, { allies: [b, c] }],
    [2, { hp: { [a]: { left: 4 }, [b]: { left: 9 } } }],
    [2, { hp: { [a]: { left: 9 }, [c]: { left: 4 } } }],
    [3, { id: a }],
  ]) {
    const seen = fight(a, b, c);
    Object.assign(seen[index], wrong);
    expect((await differenceOf(expected, seen, compare))?.index).toBe(index);
  }
});

test("ids are numbered by first appearance, in the order of the fields' names, and no one is never renamed", () => {
  const records = [{ on: "x", by: 7 }, { by: ["x", ["y"], null, true, "", { name: "x" }] }];
  expect(shown({ alias: ["/by", "/on"] }, ...records)).toEqual([
    { by: "id 1", on: "id 2" },
    { by: ["id 2", ["id 3"], null, true, "", { name: "x" }] },
  ]);
});

test("a pointer into a list renames nothing beside it", () => {
  expect(shown({ alias: ["/path/0", "/units/*/id"] }, { path: ["a", "b"], units: ["c", { id: "a" }] })).toEqual([
    { path: ["id 1", "b"], units: ["c", { id: "id 1" }] },
  ]);
});

test("an ignored field takes no number, though an alias names it too", () => {
  const compare = { alias: ["/*"], ignore: ["/at", "/hp/*", "/list/0"] };
  expect(shown(compare, { at: "x", by: "y", hp: { y: 5 }, list: ["z", "y"] })).toEqual([
    { by: "id 1", hp: { "id 1": null }, list: [null, "id 1"] },
  ]);
});

test("a flag can ignore a field that the game aliases", () => {
  const rules = new Rules([...parseRules({ alias: ["/by"] }), ...parseRules({ ignore: ["/by"] }, true)]);
  expect(new Viewer(rules).ofRecord({ by: "a" }).left).toEqual({});
});

describe("keys", () => {
  const alias = ["/units", "/units/*/target", "/units/*/threat", "/by"];
  const reversed = (units) => Object.fromEntries(Object.entries(units).toReversed());

  test.each([
    [
      { a: 1, b: null },
      { "id 1": 1, "id 2": null },
    ],
    [
      { a: 10, b: 9 },
      { "id 1": 9, "id 2": 10 },
    ],
    [
      { a: "y", b: "x" },
      { "id 1": "x", "id 2": "y" },
    ],
    [
      { a: 1, b: "x" },
      { "id 1": "x", "id 2": 1 },
    ],
    [
      { a: { hp: 1 }, b: {} },
      { "id 1": {}, "id 2": { hp: 1 } },
    ],
    [
      { a: { ext: 2 }, b: { ext: 1 } },
      { "id 1": { ext: 1 }, "id 2": { ext: 2 } },
    ],
    [
      { a: 1, b: 2, c: 1, d: 2 },
      { "id 1": 1, "id 1.2": 1, "id 2": 2, "id 2.2": 2 },
    ],
    [{ a: { target: "x" } }, { "id 1": { target: "id 2" } }],
    [{ a: { threat: { x: 1 } } }, { "id 1": { threat: { "id 2": 1 } } }],
    [
      { a: { target: "a" }, b: { target: "b" } },
      { "id 1": { target: "its own id" }, "id 1.2": { target: "its own id" } },
    ],
    [
      { a: { threat: { x: 1 } }, b: { threat: { y: 1 } } },
      { "id 1": { threat: { "id 0": 1 } }, "id 1.2": { threat: { "id 0": 1 } } },
    ],
  ])("%j are shown as %j, in whichever order they are written", (units, named) => {
    for (const each of [units, reversed(units)]) expect(shown({ alias }, { units: each })).toEqual([{ units: named }]);
  });

  test("that began alike share a number until a record tells them apart", () => {
    const records = [{ units: { a: 1, b: 1, c: 1 } }, ...["b", "b", "a", "c", "c", "a"].map((by) => ({ by }))];
    const numbers = shown({ alias }, ...records).map(({ by }) => by);
    expect(numbers.slice(1)).toEqual(["id 1", "id 2", "id 1", "id 1", "id 1", "id 3"]);
  });

  test("that are known keep their numbers, whatever their values", () => {
    const records = [{ by: "a" }, { by: "b" }, { units: { b: 1, a: 1, c: 1 } }];
    expect(shown({ alias }, ...records)[2].units).toEqual({ "id 1": 1, "id 2": 1, "id 3": 1 });
  });

  test("with equal values do not hide whom each one names", async () => {
    const state = (first, second) => ({ units: { a: { target: first }, b: { target: second }, c: 1, d: 2 } });
    expect(await differenceOf([state("c", "d")], [state("d", "c")], { alias })).toBeUndefined();
    expect(await differenceOf([state("c", "d")], [state("c", "c")], { alias })).toMatchObject({ type: "changed" });
  });

  test.each(["/x", "/x/*"])("are paired where their values are only nearly equal, under %s", async (pointer) => {
    const expected = [at("at", 0, { x: { a: 1, b: 1.001, c: 7 } }), at("hit", 1, { by: "a" })];
    const seen = (by) => [at("at", 0, { x: { r: 1.002, q: 1, p: 7 } }), at("hit", 1, { by })];
    const compare = { alias: ["/x", "/by"], tolerance: { [pointer]: 0.01 } };
    expect(await differenceOf(expected, seen("r"), compare)).toBeUndefined();
    expect((await differenceOf(expected, seen("p"), compare)).published.seen.by).toBe("p");
    expect(shown(compare, seen("r")[0])[0].x).toEqual({ "id 1": 1, "id 1.2": 1.002, "id 2": 7 });
  });

  test("count as hidden where they differ, and so does what is ignored inside them", async () => {
    const rules = rulesOf({ alias: ["/units"], ignore: ["/units/*/ts"] });
    const [expected, seen] = ["b", "z"].map((id, ts) => ({ units: { [id]: { hp: 1, ts }, a: { hp: 2, ts: 0 } } }));
    expect(await compareRecords([[expected]], [[seen]], rules)).toEqual({ equalRecords: 1 });
    expect(rules.tally().compared.rules.map(({ hid }) => hid)).toEqual([1, 1]);
  });
});
