import { expect, test } from "vitest";
import { nameOfRule, parseRules } from "../../conformance/compare/rules.ts";
import { suggestRules } from "../../conformance/compare/suggest-rules.ts";

const guid = (run, number) => `0a1b2c3d-${run}-${number}`;

/** `fieldsOf(run, index)` gives the fields of each of three records. */
async function suggest(fieldsOf, inForce = {}) {
  const runs = [1, 2].map((run) => [[0, 1, 2].map((tick) => ({ kind: "hit", tick, ...fieldsOf(run, tick) }))]);
  return (await suggestRules([() => runs], parseRules(inForce))).map(nameOfRule);
}

test.each([
  ["nothing", () => ({}), []],
  ["a clock", (run, index) => ({ at: `2031-01-0${run}T10:00:0${index}Z`, ms: run }), ["ignore /at", "ignore /ms"]],
  ["a field of the last record alone", (run, index) => ({ took: index === 2 ? run : 0 }), ["ignore /took"]],
  [
    "GUIDs",
    (run, index) => ({ by: guid(run, index % 2), hit: [{ who: guid(run, 0) }] }),
    ["alias /by", "alias /hit/*/who"],
  ],
  ["counted ids", (run, index) => ({ shotId: 10 * run + index }), ["alias /shotId"]],
  ["ids that no renaming matches", (run, index) => ({ by: guid(run, index % (run + 1)) }), ["ignore /by"]],
  [
    "GUIDs as keys",
    (run) => ({ units: { [guid(run, 0)]: { hp: 1, seen: run } } }),
    ["ignore /units/*/seen", "alias /units"],
  ],
  ["one place of a list", (run) => ({ args: ["ann", run] }), ["ignore /args/1"]],
  ["the kind", (run) => ({ kind: `hit-${run}` }), []],
  ["the tick", (run, index) => ({ tick: index + run }), []],
  ["the order", (run, index) => ({ tick: 0, who: (index + run) % 3 }), []],
  ["a field that comes and goes", (run) => (run === 1 ? { crit: true } : {}), []],
  ["too much", (run) => Object.fromEntries([..."abcdefghi"].map((key) => [key, run])), []],
])("The rules suggested for runs that differ in %s", async (_what, fieldsOf, rules) => {
  expect(await suggest(fieldsOf)).toEqual(rules);
});

test("A rule that is in force is not suggested again", async () => {
  expect(await suggest((run) => ({ at: run, ms: run }), { ignore: ["/at"] })).toEqual(["ignore /ms"]);
});
