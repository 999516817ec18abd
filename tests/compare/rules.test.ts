import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { causeOf } from "../../conformance/compare/cause.ts";
import { compareRecords } from "../../conformance/compare/compare.ts";
import { parseRules, Rules } from "../../conformance/compare/rules.ts";
import { compareStates } from "../../conformance/compare/under-rules.ts";
import { findDifference } from "../../library/tapes.ts";

const at = (kind, tick, fields = {}) => ({ kind, tick, ...fields });

async function hidden(expected, seen, compare) {
  const rules = new Rules(parseRules(compare));
  expect((await compareRecords([expected], [seen], rules)).difference).toBeUndefined();
  return Object.fromEntries(rules.tally().compared.rules.map(({ rule, hid }) => [rule, hid]));
}

test("each rule hides its own differences, and counts no equal value", async () => {
  const expected = [
    at("debug", 0),
    at("hit", 0, { ts: 1, by: "a", damage: 1, name: "Jab", units: [{ seen: 1 }, { seen: 2 }] }),
    at("hit", 1, { ts: 2, by: "a", damage: 5, name: "jab" }),
    at("debug", 1),
  ];
  const seen = [
    at("hit", 0, { ts: 1, by: "x", damage: 1.1, name: "jab", units: [{ seen: 3 }, {}] }),
    at("hit", 1, { by: "x", damage: 5, name: "jab" }),
    at("debug", 1),
  ];
  const compare = {
    drop: ["debug"],
    normalise: (record) => Object.assign(record, { name: record.name?.toLowerCase() }),
    ignore: ["ts", "/units/*/seen"],
    alias: ["/by"],
    tolerance: { "/damage": 0.1 },
  };
  expect(await hidden(expected, seen, compare)).toEqual({
    "drop debug": 1,
    normalise: 1,
    "ignore /ts": 1,
    "ignore /units/*/seen": 2,
    "alias /by": 2,
    "tolerance /damage=0.1": 1,
  });
  expect(expected[1].name).toBe("Jab");
  for (const type of Object.keys(compare))
    expect(await findDifference(expected, seen, { ...compare, [type]: undefined }), type).toBeDefined();
});

test("a difference names only what no rule hides, with its tick", async () => {
  const compare = { ignore: ["/tick"], tolerance: { "/at": 0.5 } };
  const [expected, seen] = [at("move", 3, { at: [1, 2], hp: 1 }), at("move", 4, { at: [1.2, 2.6], hp: 1 })];
  const difference = await findDifference([expected], [seen], compare);
  expect(difference.message).toBe("tick 3, record 1: changed move\n  /at/1: expected 2, saw 2.6");
  expect(causeOf(difference)).toBe("changed move /at/*");
});

test("a lost record is called missing, though the next is only nearly equal", async () => {
  const expected = [at("heal", 1), at("hit", 1, { damage: 1 })];
  const difference = await findDifference(expected, [at("hit", 1, { damage: 1.01 })], { tolerance: { damage: 0.1 } });
  expect(causeOf(difference)).toBe("missing heal");
});

describe("alias", () => {
  const alias = ["/id", "/by", "/on", "/hp", "/hp/*/self", "/allies"];
  const fight = (a, b, c) => [
    at("start", 0, { hp: { [a]: { self: a, left: 9 }, [b]: { self: b, left: 9 }, [c]: { self: c, left: 5 } } }),
    at("hit", 1, { on: b, by: a, allies: [a, c] }),
    at("status", 1, { hp: { [a]: { left: 9 }, [b]: { left: 4 } } }),
    at("died", 2, { id: b }),
  ];
  const ids = fc.uniqueArray(fc.oneof(fc.uuid(), fc.nat(9), fc.constant("__proto__")), { minLength: 3, maxLength: 3 });

  test("matches any renaming, and no wrong actor in a field, a list or a key", async () => {
    const property = fc.asyncProperty(ids, ids, async (old, [a, b, c]) => {
      expect(await findDifference(fight(...old), fight(a, b, c), { alias })).toBeUndefined();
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
        expect((await findDifference(fight(...old), seen, { alias }))?.index).toBe(index);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("pairs keys whose values are only nearly equal", async () => {
    const expected = [at("at", 0, { x: { a: 1, b: 1.001, c: 7 } }), at("hit", 1, { by: "a" })];
    const seen = (by) => [at("at", 0, { x: { r: 1.002, q: 1, p: 7 } }), at("hit", 1, { by })];
    const compare = { alias: ["/x", "/by"], tolerance: { "/x": 0.01 } };
    expect(await findDifference(expected, seen("r"), compare)).toBeUndefined();
    expect((await findDifference(expected, seen("p"), compare)).message).toContain('"by":"p"');
  });
});

test("states are compared under the same rules", () => {
  const rules = new Rules(parseRules({ ignore: ["/ts"], alias: ["/units"] }));
  const expected = { ts: 1, units: { a: { hp: 1 } } };
  expect(compareStates(expected, { ts: 2, units: { z: { hp: 1 } } }, rules)).toEqual([]);
  expect(compareStates(expected, { ts: 2, units: { z: { hp: 2 } } }, rules)).toEqual([
    { path: ["units", "id 1", "hp"], expected: 1, seen: 2 },
  ]);
});

test.each([
  [{ ignore: ["/*"] }, "leave nothing to compare"],
  [{ drop: ["hit"] }, "leave nothing to compare"],
  [{ normalise: () => ({}) }, "leave nothing to compare"],
  [{ drop: ["Hit"] }, "drop Hit: no record"],
  [{ alias: ["/byy"] }, "alias /byy: it matches nothing"],
  [{ ignore: ["/constructor"] }, "it matches nothing"],
  [{ tolerance: { "/by": 1 } }, "it matches no number"],
  [{ tolerance: { "/tick": -1 } }, "must be a number from 0"],
  [{ ignore: ["C:/Program Files/Git/ts"] }, "Git Bash"],
  [{ normalize: (record) => record }, "normalise"],
  [{ normalise: (record) => record.no.such }, "the function normalise is at fault"],
  [{ normalise: () => {} }, "it must return a record"],
  [{ normalise: async (record) => record }, "a promise"],
  [{ normalise: (record) => ({ ...record, by: Math.round(record.by) }) }, "by NaN"],
])("%o is refused: %s", async (compare, message) => {
  await expect(findDifference([at("hit", 1, { by: "a" })], [at("hit", 1, { by: "a" })], compare)).rejects.toThrow(
    message,
  );
});
