import { describe, expect, onTestFinished, test } from "vitest";
import { parseRules, Rules, settingsOfRules, wordsOfRules } from "../../conformance/compare/rules.ts";
import { InputError } from "../../conformance/messages/input-error.ts";

const same = (record) => record;
const ALL = { tolerance: { hp: 0 }, alias: ["by"], ignore: ["/ts"], normalise: same, drop: ["debug"] };

test.each([
  ["ts", ["ts"]],
  ["units/*/hp", ["units", "*", "hp"]],
  ["/a~1b/~0c/~01", ["a/b", "~c", "~1"]],
  ["/saves/c:/slot", ["saves", "c:", "slot"]],
])("the pointer %s has the steps %j", (pointer, steps) => {
  expect(parseRules({ ignore: [pointer] })[0].steps).toEqual(steps);
});

test.each([
  [
    { ignore: ["C:/Program Files/Git/ts"] },
    "compare: ignore C:/Program Files/Git/ts is a path, and no pointer. Git Bash",
  ],
  [{ alias: ["c:\\ts"] }, "compare: alias c:\\ts is a path"],
  [{ ignore: ["/"] }, "compare: ignore needs a pointer to a field, such as /ts"],
  [{ tolerance: { "": 1 } }, "compare: tolerance needs a pointer to a field"],
  [{ ignore: ["/a~b"] }, "compare: ignore /a~b: a pointer spells ~ as ~0, and / as ~1"],
  [{ tolerance: { "/hp": -1 } }, "compare: the tolerance of /hp must be a number from 0"],
  [{ tolerance: { "/hp": "1" } }, "must be a number from 0"],
  [{ tolerance: { "/hp": Infinity } }, "must be a number from 0"],
  [{ normalize: same }, 'compare has no member "normalize"'],
])("%o is refused: %s", (compare, message) => {
  expect(() => parseRules(compare)).toThrow(InputError);
  expect(() => parseRules(compare)).toThrow(message);
});

test("a bad flag is named as a flag", () => {
  expect(() => parseRules({ alias: ["/"] }, true)).toThrow("--alias needs a pointer");
});

test("the settings of a report name the flags in the order in which they apply", () => {
  expect(settingsOfRules(parseRules(ALL, true))).toEqual({
    compare: ["drop debug", "normalise", "ignore /ts", "alias /by", "tolerance /hp=0"],
  });
  expect(settingsOfRules(parseRules())).toEqual({});
});

describe("a rerun", () => {
  function pretend(value) {
    const real = Object.getOwnPropertyDescriptor(process, "platform");
    Object.defineProperty(process, "platform", { value });
    onTestFinished(() => void Object.defineProperty(process, "platform", real));
  }

  test.each([
    ["linux", "--drop debug --ignore /ts --alias /units/* --tolerance /hp=0"],
    ["win32", "--drop debug --ignore ts --alias units/* --tolerance hp=0"],
  ])("on %s gets the flags, and none of the game's rules", (platform, words) => {
    pretend(platform);
    const rules = [...parseRules({ drop: ["chat"] }), ...parseRules({ ...ALL, alias: ["units/*"] }, true)];
    expect(wordsOfRules(rules)).toEqual(words.split(" "));
  });

  test("of one result gets only the flags that matched in it", () => {
    pretend("win32");
    const rules = new Rules(parseRules({ drop: ["log/debug", "chat"] }, true));
    rules.noteMatches({ kind: "log/debug" });
    expect([rules.words, rules.hasUnmatched]).toEqual([["--drop", "log/debug"], true]);
  });
});

test.each([
  [{ drop: ["hit"] }, true],
  [{ drop: ["Hit"] }, false],
  [{ normalise: same }, true],
  [{ ignore: ["/none"] }, true],
  [{ ignore: ["/none/*"] }, false],
  [{ ignore: ["/kind/0"] }, false],
  [{ ignore: ["/constructor"] }, false],
  [{ ignore: ["/units/length"] }, false],
  [{ alias: ["/units/*/id"] }, true],
  [{ alias: ["/units/1/id"] }, true],
  [{ alias: ["/units/0/id"] }, false],
  [{ tolerance: { "/units": 1 } }, true],
  [{ tolerance: { "/*": 1 } }, true],
  [{ tolerance: { "/units/1": 1 } }, false],
  [{ tolerance: { "/none": 1 } }, false],
])("whether %o matches the record is %s", (compare, matched) => {
  const rules = new Rules(parseRules(compare));
  rules.noteMatches({ kind: "hit", none: null, units: [{ hp: 1 }, { id: "a" }] });
  expect([rules.tally().compared.rules[0].matched, rules.hasUnmatched]).toEqual([matched, !matched]);
});

test("a flag must match, and a rule of the game's only in a whole run; one that is both counts once, as a flag", () => {
  const list = [...parseRules({ drop: ["a", "b"] }), ...parseRules({ drop: ["b"] }, true)];
  const use = (rule, mustMatch) => ({ rule, hid: 0, matched: false, mustMatch });
  expect(new Rules(list).tally()).toEqual({
    compared: { records: 0, isCut: false, rules: [use("drop a", false), use("drop b", true)] },
  });
  expect(new Rules(list, true).tally().compared.rules).toEqual([use("drop a", true), use("drop b", true)]);
  expect(new Rules([]).tally()).toEqual({});
});

test("two functions to normalise are two rules", () => {
  expect(new Rules([same, same, () => ({})].flatMap((normalise) => parseRules({ normalise }))).list).toHaveLength(2);
});

test.each([
  [{ "/hp": 0.1 }, { hp: 1 }, { hp: 1.1 }, true],
  [{ "/hp": 0.1 }, { hp: 1000 }, { hp: 1000.1 }, true],
  [{ "/hp": 0.1 }, { hp: 1 }, { hp: 1.10000001 }, false],
  [{ "/hp": 0.3 }, { hp: 0 }, { hp: 0.1 + 0.2 }, true],
  [{ "/hp": 0.1 }, { hp: 1e15 }, { hp: 1e15 + 0.125 }, false],
  [{ "/hp": 0 }, { hp: 0.3 }, { hp: 0.1 + 0.2 }, false],
  [{ "/hp": 1 }, { hp: 1 }, { hp: "1" }, false],
  [{ "/hp": 1 }, { hp: 0 }, { hp: null }, false],
  [{ "/hp": 1 }, { mp: 1 }, { mp: 2 }, false],
  [{ "/at": 1 }, { at: [{ x: 1 }] }, { at: [{ x: 2 }] }, true],
  [{ "/at/0": 1 }, { at: [1, 1] }, { at: [2, 1] }, true],
  [{ "/at/0": 1 }, { at: [1, 1] }, { at: [1, 2] }, false],
  [{ "/at/*": 1 }, { at: [1] }, { at: [2] }, true],
  [{ "/at/*": 1 }, { at: 1 }, { at: 2 }, false],
])("whether the tolerance %j covers %j and %j is %s", (tolerance, one, other, isCovered) => {
  const rules = new Rules(parseRules({ drop: ["debug"], tolerance }));
  const beyond = [rules.changesBeyondTolerance(one, other), rules.changesBeyondTolerance(other, one)];
  expect(beyond.map(({ length }) => length === 0)).toEqual([isCovered, isCovered]);
});
