import { describe, expect, test } from "vitest";
import {
  Disproof,
  expectBelow,
  expectInvalid,
  expectMatch,
  expectPresent,
  expectRecord,
  expectRecords,
  expectRising,
  expectSame,
  expectThat,
  isDisproof,
  rememberGame,
  stateAt,
} from "../../conformance/game/expect.ts";

const HIT = { kind: "hit", tick: 1 };
const run = (records = [], more = {}) => ({ label: "run", script: { ticks: 4 }, records, states: new Map(), ...more });

function thrownBy(expectation) {
  try {
    expectation();
  } catch (error) {
    return error;
  }
  return undefined;
}

test.each([
  [() => expectMatch("w", { hp: 1, more: 2 }, { hp: 2 }), "w.hp: saw 1, expected 2"],
  [() => expectMatch("w", {}, { hp: 2 }), "w.hp: saw nothing, expected 2"],
  [() => expectMatch("w", 1.001, 1), "w: saw 1.001, expected 1"],
  [() => expectMatch("w", 1_000_001, 1_000_000), "w: saw 1000001, expected 1000000"],
  [() => expectMatch("w", NaN, 1), "w: saw NaN, expected 1"],
  [() => expectMatch("w", "1.5", 1.5), 'w: saw "1.5", expected 1.5'],
  [() => expectMatch("w", 1.5, "1.5"), 'w: saw 1.5, expected "1.5"'],
  [() => expectMatch("w", null, { hp: 1 }), 'w: saw null, expected {"hp":1}'],
  [() => expectMatch("w", { hp: 1 }, null), 'w: saw {"hp":1}, expected null'],
  [() => expectMatch("w", { hp: 1 }, 7), 'w: saw {"hp":1}, expected 7'],
  [() => expectMatch("w", 7, { hp: 1 }), 'w: saw 7, expected {"hp":1}'],
  [() => expectMatch("w", { 0: 1 }, [1]), 'w: saw {"0":1}, expected [1]'],
  [() => expectMatch("w", [1, 2], [1]), "w: saw [1,2], expected [1]"],
  [() => expectMatch("w", [1, 2], [1, 3]), "w[1]: saw 2, expected 3"],
  [() => expectMatch("w", [HIT, HIT], [HIT]), 'w[1]: saw {"kind":"hit","tick":1}, expected nothing'],
  [() => expectMatch("w", [1, HIT], [1]), 'w[1]: saw {"kind":"hit","tick":1}, expected nothing'],
  [() => expectMatch("w", { length: 1, hp: 1 }, { hp: 2 }), "w.hp: saw 1, expected 2"],
  [() => expectMatch("w", "x".repeat(400), ""), `w: saw "${"x".repeat(299)}…, expected ""`],
  [() => expectMatch("w", new Set([2, 1]), new Set([3, 1])), "w[1]: saw 2, expected 3"],
  [() => expectSame("w", 1.000001, 1), "w: saw 1.000001, expected 1"],
  [() => expectSame("w", { hp: 1, more: 2 }, { hp: 1 }), "w.more: saw 2, expected nothing"],
  [() => expectSame("w", undefined, undefined), "w: saw nothing, expected something to compare"],
  [() => expectSame("w", [], []), "w: saw [], expected something to compare"],
  [() => expectSame("w", new Uint8Array([1]), new Uint8Array([2])), "w.0: saw 1, expected 2"],
  [() => expectThat("w", 3, false, "more"), "w: saw 3, expected more"],
  [() => expectPresent("w", null), "w: saw null, expected a value"],
  [() => expectPresent("w", undefined), "w: saw nothing, expected a value"],
  [() => expectBelow("w", 5, 5), "w: saw 5, expected less than 5"],
  [() => expectBelow("w", 6, 5), "w: saw 6, expected less than 5"],
  [() => expectBelow("w", 4.99999, 5), "w: saw 4.99999, expected less than 5"],
  [() => expectRising("w", [1]), "w: saw [1], expected each value above the one before"],
  [() => expectRising("w", [1, 2, 1.5]), "w: saw [1,2,1.5], expected each value above the one before"],
  [() => expectRising("w", [1, 1.00001]), "w: saw [1,1.00001], expected each value above the one before"],
  [() => expectRecords(run([HIT]), "miss"), "run: number of miss records: saw 0, expected at least 1"],
  [() => expectRecords(run([HIT]), "hit", 0), "run: number of hit records: saw 1, expected 0"],
  [() => expectRecord(run([HIT, HIT]), "hit"), "run: number of hit records: saw 2, expected 1"],
  [() => expectInvalid(run()), 'run: reply: saw "ok", expected the error code "invalid"'],
])("%s is disproved", (expectation, message) => {
  const thrown = thrownBy(expectation);
  expect([isDisproof(thrown), thrown.message]).toEqual([true, message]);
});

test.each([
  () => expectMatch("w", { hp: 1.00001, more: 2 }, { hp: 1 }),
  () => expectMatch("w", { hp: 1, mutant: 2 }, { hp: 1 }),
  () => expectMatch("w", [], []),
  () => expectMatch("w", undefined, undefined),
  () => expectSame("w", [HIT], [{ ...HIT }]),
  () => expectSame("w", "", ""),
  () => expectThat("w", 3, true, "more"),
  () => expectBelow("w", 4.99, 5),
  () => expectRising("w", [-1, 0, 0.01]),
  () => expectRising("w", [1, 2]),
  () => expectRecords(run([HIT]), "miss", 0),
  () => expectInvalid(run([], { rejection: "" })),
])("%s holds", (expectation) => {
  expect(thrownBy(expectation)).toBeUndefined();
});

test("expectations return what they found", () => {
  const miss = { kind: "miss", tick: 2 };
  expect([
    expectPresent("w", 0),
    expectRecords(run([HIT, miss, HIT]), "hit"),
    expectRecord(run([HIT, miss]), "miss"),
  ]).toEqual([0, [HIT, HIT], miss]);
  const inspected = run([], {
    states: new Map([
      [2, "half"],
      [4, "end"],
    ]),
  });
  expect([stateAt(inspected), stateAt(inspected, 2)]).toEqual(["end", "half"]);
  expect(() => stateAt(inspected, 3)).toThrow("run does not inspect after 3 ticks");
});

test("only a disproof is one, also where another copy of the package threw it", () => {
  const foreign = { [Symbol.for("proofhouse.disproof")]: true };
  expect([new Disproof("w", 1, 2), foreign, new Error("no"), undefined].map(isDisproof)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

describe("a count of none", () => {
  function countIn(schemas, kind, count) {
    const played = run();
    rememberGame(played, { schemas });
    return thrownBy(() => expectRecords(played, kind, count))?.message;
  }
  const record = {
    check: ({ kind }) => (kind === "hit" ? undefined : { pointer: kind === "miss" ? "/who" : "/kind" }),
  };

  test("is a fault for a kind that the schema does not have, and for no other", () => {
    expect(countIn({ record }, "hits", 0)).toContain("the schema has no such kind");
    expect([countIn({ record }, "hit", 0), countIn({ record }, "miss", 0), countIn({}, "hits", 0)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(countIn({ record }, "hits", 1)).toContain("saw 0, expected 1");
  });
});

const map = (hp) => new Map([["ann", { hp }]]);

test.each([
  ["a field under ext", () => expectMatch("w", { ext: { critical: false } }, { ext: { critical: true } })],
  ["two maps", () => expectSame("w", map(1), map(2))],
  ["two maps in a match", () => expectMatch("w", { states: map(1) }, { states: map(2) })],
  ["two sets", () => expectSame("w", new Set([1]), new Set([2]))],
  ["two empty maps", () => expectSame("w", new Map(), new Map())],
  ["null as a small number", () => expectBelow("w", null, 5)],
  ["null in a rising list", () => expectRising("w", [null, 1])],
])("an expectation looks into %s", (_, expectation) => {
  expect(expectation).toThrow(Disproof);
});

test("maps and sets are the same in any order, and two runs may differ under ext", () => {
  expect(() =>
    expectSame(
      "w",
      new Map([
        [1, 2],
        [3, 4],
      ]),
      new Map([
        [3, 4],
        [1, 2],
      ]),
    ),
  ).not.toThrow();
  expect(() =>
    expectMatch(
      "w",
      new Map([
        [{ a: 2 }, { hp: 1, more: 9 }],
        [{ a: 1 }, 0],
      ]),
      new Map([
        [{ a: 1 }, 0],
        [{ a: 2 }, { hp: 1 }],
      ]),
    ),
  ).not.toThrow();
  expect(() => expectSame("w", new Set([12, 1, 13]), new Set([13, 12, 1]))).not.toThrow();
  expect(() => expectSame("w", new Set(["a", "b"]), new Set(["b", "a"]))).not.toThrow();
  expect(() => expectSame("w", { a: 1, ext: 1 }, { a: 1, ext: 2 })).not.toThrow();
});

test.each([
  ["a date", () => expectSame("w", new Date(1), new Date(2)), "cannot look into a Date"],
  ["a pattern", () => expectMatch("w", { name: "ann" }, { name: /bob/ }), "cannot look into a RegExp"],
  ["a promise", () => expectMatch("w", Promise.resolve(1), Promise.resolve(2)), "cannot look into a Promise"],
  ["a function", () => expectMatch("w", { hp: 1 }, { hp: () => true }), "cannot look into a Function"],
  ["no field", () => expectMatch("w", { hp: 1 }, {}), "names no field"],
  ["a test that is not called", () => expectThat("w", 1, () => false, "more"), "expectThat takes"],
  ["a list that is not counted", () => expectThat("w", 1, [], "some"), "expectThat takes"],
  ["a promised answer", () => expectThat("w", 1, Promise.resolve(false), "more"), "expectThat takes"],
  ["an argument too few", () => expectThat("w", false, "more"), "expectThat takes"],
])("an expectation on %s is a fault of the proof", (_, expectation, message) => {
  expect(expectation).toThrow(message);
  expect(expectation).not.toThrow(Disproof);
});
