import { expect, test } from "vitest";
import { outcomeOfPin } from "../../../mutation/runners/command/pinned-case.ts";
import { withoutArguments } from "../../../mutation/runners/command/test-case.ts";

const one = (name, status = "failed", more = {}) => ({
  names: [name],
  test: withoutArguments(name),
  status,
  message: " no\n",
  ...more,
});
const outcomeOf = (cases, pin, because?, mayBePinnedFile = (_path) => true) =>
  outcomeOfPin(cases, { pin, because }, mayBePinnedFile);

test.each([
  ["G.Arc.red", "G.Arc.red"],
  ["G.Arc#red", "G.Arc.red"],
  ["G\\x.py/Arc.py::red[a/b::c]", "G.x.py.Arc.red[a/b::c]"],
  ["G.Arc.rows", "G.Arc.rows[2]"],
  ["a/b", "a/b"],
  ["a+b", "a+b(1)"],
  ["G.A+B.rows", "G.A.B.rows(1)"],
  ["halves %i", "halves 4"],
  ["halves $width", "halves 4"],
  ["server/tests/test_arc.py::test_edge", "tests.test_arc.test_edge"],
  ["./test_arc.py::Arcs::test_edge", "server.test_arc.Arcs.test_edge[1]"],
  ["../test_arc.py::test_edge[1]", "server.test_arc.test_edge[1]"],
])("the pin %s finds %s", (pin, name) => {
  const others = [one("G.Arc.redder", "timed-out"), one("other.test_edge", "timed-out")];
  expect(outcomeOf([...others, one(name)], pin)).toEqual({ status: "failed", message: `${name}: no` });
});

test.each([
  ["G.Arc.re", "G.Arc.red"],
  ["Arc.red", "G.Arc.red"],
  ["G.Arc.r.d", "G.Arc.red"],
  ["G.Arc$In.red", "G.Arc.red"],
  ["halves %i", "halves 4 again"],
  ["arc.py::test_edge", "test_arc.test_edge"],
  ["a/test_arc.py::test_edge", "b.test_arc.test_edge"],
  ["a/test_arc.py::test_edge", "test_arc.test_ease"],
])("the pin %s does not find %s", (pin, name) => {
  expect(outcomeOf([one(name)], pin)).toEqual({
    status: "pin-missing",
    message: `The results have no test named "${pin}"; did you mean "${name}"?`,
  });
});

test("a path from another root is not taken for a file that it cannot be", () => {
  const found = (refused) =>
    outcomeOf([one("tests.test_arc.t")], "server/tests/test_arc.py::t", undefined, (path) => path !== refused).status;
  expect([found("tests/test_arc"), found("other")]).toEqual(["pin-missing", "failed"]);
});

const alias = (name, status) => one(name, status, { names: [name, "t"] });

test.each([
  ["a row that is red", [one("t(1)", "passed"), one("t(2)"), one("t(3)", "failed-somewhere")], "failed"],
  ["a row that is red somewhere", [one("t(1)", "timed-out"), one("t(2)", "failed-somewhere")], "failed-somewhere"],
  ["a row that hangs", [one("t(1)", "failed-outside"), one("t(2)", "timed-out")], "timed-out"],
  ["a row whose hook fails", [one("t(1)", "pin-skipped"), one("t(2)", "failed-outside")], "failed-outside"],
  ["rows of one name", [one("t(…)", "passed"), one("t(…)", "passed")], "passed"],
  ["a red neighbour", [one("t", "passed"), one("t (1)"), alias("a.t", "failed")], "passed"],
  ["an earlier try", [one("t", "passed"), one("t")], "failed"],
  ["a teardown that failed too", [one("t"), one("t", "failed-outside")], "failed"],
  ["a twin", [one("t"), one("t", "passed")], "pin-ambiguous"],
  ["a skipped twin", [one("t", "passed"), one("t", "pin-skipped")], "pin-ambiguous"],
  ["one class", [alias("a.t", "passed"), alias("a.t", "failed")], "failed"],
  ["two classes", [alias("a.t", "passed"), alias("b.t", "failed")], "pin-ambiguous"],
  ["a twin in its class", [alias("a.t", "passed"), alias("a.t", "passed")], "pin-ambiguous"],
])("a pin with %s has its status", (_, cases, status) => expect(outcomeOf(cases, "t").status).toBe(status));

test("a pin that is skipped, ambiguous, absent or not imported says so", () => {
  expect(outcomeOf([one("t", "pin-skipped")], "t")).toEqual({ status: "pin-skipped", message: "t is skipped." });
  expect(outcomeOf([one("a.m.t"), one("b.m.t")], "m.py::t")).toEqual({
    status: "pin-ambiguous",
    message: 'The results have 2 tests named "m.py::t".',
  });
  expect(outcomeOf([], "t").message).toBe('The results have no test named "t".');
  const files = [one("other", "failed-outside"), one("a.m", "failed-outside", { message: undefined })];
  expect(outcomeOf(files, "a/m.py::t")).toEqual({ status: "failed-outside", message: "a.m: " });
  expect(outcomeOf([one("a.m")], "a/m.py::t").status).toBe("pin-missing");
});

test.each([
  ["m.py::test_a", "m.test_a", "failed-somewhere", true, "failed"],
  ["m.py::test_a[b::c]", "m.test_a[b::c]", "failed-somewhere", true, "failed"],
  ["m.py::Arcs::test_a", "m.Arcs.test_a", "failed-somewhere", true, "failed-somewhere"],
  ["m.py::test_a", "m.test_a", "failed-somewhere", undefined, "failed-somewhere"],
  ["m.py::test_a", "m.test_a", "failed-outside", true, "failed-outside"],
])(
  "with no traceback, only the call of a plain function is its body: %s, %s, %s, %s",
  (pin, name, status, failedInCall, expected) =>
    expect(outcomeOf([one(name, status, { failedInCall })], pin).status).toBe(expected),
);

test("`because` may be in the message or the trace of any row that may have failed by itself", () => {
  const rows = [
    one("t(1)", "failed", { trace: "at A.B()" }),
    one("t(2)", "failed-somewhere", { message: "wide" }),
    one("t(3)", "failed-outside", { message: "hook" }),
  ];
  expect(["A.B", "wide", "hook", "t(1)"].map((because) => outcomeOf(rows, "t", because).holdsBecause)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("with no pin, the tests that ran are judged and counted", () => {
  expect(outcomeOf([one("a", "passed"), one("b", "pin-skipped")], undefined)).toEqual({
    status: "passed",
    testsRun: 1,
  });
  expect(outcomeOf([one("a", "passed"), one("b")], undefined).status).toBe("failed");
  expect(outcomeOf([one("b", "pin-skipped")], undefined)).toEqual({ status: "pin-missing", message: "No test ran." });
});

test("the last of several tries decides, and a table's title may be in any of a case's names", () => {
  expect(outcomeOf([one("t", "passed"), one("t", "passed"), one("t")], "t").status).toBe("failed");
  expect(outcomeOf([one("a.js.row 1", "failed", { names: ["a.js.row 1", "row 1"] })], "row %i").status).toBe("failed");
});
