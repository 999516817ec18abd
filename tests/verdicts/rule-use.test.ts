import { describe, expect, test } from "vitest";
import { exitCodeOf } from "../../conformance/report/report.ts";
import { describeRules, findRuleErrors, judgeRules } from "../../conformance/report/rule-use.ts";

const use = (rule, members = {}) => ({ rule, hid: 0, matched: false, mustMatch: true, ...members });
const resultOf = (rules, members = {}) => ({
  verdict: "pass",
  compared: { records: 1, isCut: false, rules, ...members },
});
const idsOf = (...results) => findRuleErrors(results).map(({ id }) => id);

test.each([
  ["drop Hit", "no record of the run is of that kind"],
  ["alias /byy", "it matches nothing in any record of the run; a pointer reads like /ts or /units/*/id"],
  ["tolerance /by=1", "it matches no number in any record of the run; a pointer reads like /ts or /units/*/id"],
])("%s is an error where it matched nothing", (id, message) => {
  expect(findRuleErrors([resultOf([use(id)])])).toEqual([{ id, message }]);
});

test.each([
  [{}, { matched: true }, []],
  [{ mustMatch: false }, { mustMatch: false }, []],
  [{ mustMatch: false }, {}, ["drop a"]],
])("a rule that is %j in one result and %j in another has the errors %j", (one, other, ids) => {
  const results = [one, other].map((members) => resultOf([use("drop a", members)]));
  expect([idsOf(...results), idsOf(...results.toReversed())]).toEqual([ids, ids]);
});

test.each([
  [{ verdict: "pass" }, ["drop a"]],
  [{ verdict: "not-run" }, ["drop a"]],
  [{ ...resultOf([]), verdict: "fail" }, ["drop a"]],
  [{ verdict: "fail" }, []],
  [resultOf([], { isCut: true }), []],
])("a rule is blamed only if it has met every record: beside %j, %j", (other, ids) => {
  expect(idsOf(resultOf([use("drop a")]), other)).toEqual(ids);
});

test("rules that leave nothing to compare in a whole run are an error", () => {
  const empty = resultOf([use("drop a"), use("ignore /*", { matched: true })], { records: 0 });
  expect(findRuleErrors([empty, { verdict: "pass" }])).toMatchObject([
    { id: "drop a" },
    { id: "drop a, ignore /*", message: "the rules leave nothing to compare" },
  ]);
  expect(idsOf(empty, resultOf([]))).toEqual(["drop a"]);
  expect(idsOf({ verdict: "pass" })).toEqual([]);
});

describe("a report", () => {
  const results = [3, 5, 7].map((position) => ({ ...resultOf([use("drop a")]), position }));

  test.each([undefined, { index: 1, count: 1 }])("of the shard %j ends with the error, and exits with 2", (shard) => {
    const judged = judgeRules({ shard, results });
    const error = { id: "drop a", group: "comparison rules", verdict: "fail", position: 7, durationSeconds: 0 };
    expect(judged).toMatchObject({ shard, results: [...results, error] });
    expect(exitCodeOf(judged)).toBe(2);
    expect(judgeRules(judged)).toEqual(judged);
  });

  test("that has grown is judged anew", () => {
    const later = resultOf([use("drop a", { matched: true })]);
    const grown = { results: [...judgeRules({ results }).results, later] };
    expect(judgeRules(grown).results).toEqual([...results, later]);
  });

  test("of one shard in several is left for merge to judge", () => {
    expect(judgeRules({ shard: { index: 1, count: 2 }, results }).results).toEqual(results);
  });

  test("keeps other bad input, and a group of the team's own with that name", () => {
    const others = [
      { verdict: "fail", group: "tapes", isBadInput: true },
      { verdict: "fail", group: "comparison rules" },
    ];
    expect(judgeRules({ results: others }).results).toEqual(others);
  });

  test("says what each rule hid in all", () => {
    const each = (hid) => resultOf([use("ignore /ts", { hid, matched: true }), use("drop a")]);
    expect(describeRules({ results: [each(2), each(3)] })).toEqual([
      "Records were compared under rules, and not by their bytes:\n" +
        "  ignore /ts hid 5 differences\n  drop a matched nothing in this run",
    ]);
    expect(describeRules({ results: [{ verdict: "pass" }] })).toEqual([]);
  });
});
