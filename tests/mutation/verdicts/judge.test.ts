// What chance and leftovers may do, which no real runner can be made to do on cue.
import { resolve } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Judge } from "../../../mutation/judge.ts";

const planOf = (file = "/a.cs") => ({
  control: new Map([
    ["/same.cs", "control"],
    [file, "control"],
  ]),
  mutant: new Map([[file, "mutant"]]),
  broken: [new Map([[file, "broken"]]), new Map([[file, "second"]])],
  shown: [
    { file: "a.cs", line: 1 },
    { file: "a.cs", line: 9 },
  ],
});

afterEach(() => vi.restoreAllMocks());

/** Each kind of trial gets its outcomes in turn, and the last one from then on. By the clock, each takes 100 ms. */
function judgeOf(script, remembers = true) {
  const left = structuredClone({ control: ["passed"], broken: ["does-not-compile"], second: ["failed"], ...script });
  const [steps, trials] = [[], []];
  vi.spyOn(performance, "now").mockImplementation(() => 100 * (trials.length + 1));
  const judge = new Judge({
    remembers,
    reset: async () => void steps.push("reset"),
    async run(trial) {
      const [kind] = trial.patch.values();
      steps.push(kind);
      trials.push(trial);
      const next = left[kind].length > 1 ? left[kind].shift() : left[kind][0];
      return typeof next === "string" ? { status: next } : next;
    },
  });
  const run = (mutation = {}, plan = planOf(), mostMs = 60_000) =>
    judge.judge({ pin: "a", expect: "red", ...mutation }, plan, mostMs);
  return { run, trials, steps: () => steps.join(" ") };
}

test.each([
  ["a red that repeats between green controls", { mutant: ["failed"] }, "red", "killed"],
  ["a red that does not repeat", { mutant: ["failed", "passed"] }, "red", "survived"],
  [
    "a red after which the control stays red",
    { mutant: ["failed"], control: ["passed", "failed"] },
    "red",
    "control-red",
  ],
  [
    "a red from a test that passes only once",
    { mutant: ["failed", "failed", "passed"], control: ["passed", "failed", "passed"] },
    "red",
    "survived",
  ],
  ["a green that a cache caused", { mutant: ["passed", "failed"] }, "red", "killed"],
  ["a control that an earlier trial made red", { mutant: ["failed"], control: ["failed", "passed"] }, "red", "killed"],
  ["a mutant that heals a red control", { mutant: ["passed"], control: ["failed"] }, "green", "control-red"],
  ["a pin that the mutant makes vanish", { mutant: ["pin-missing"] }, "red", "failed-outside-pin"],
  ["a tolerated change", { mutant: ["passed"] }, "green", "tolerated"],
  ["a tolerated change in dead code", { mutant: ["passed"], broken: ["passed"] }, "green", "not-reached"],
  ["a red that nothing places", { mutant: ["failed-somewhere"] }, "red", "unproven"],
  ["a hang that nobody expects", { mutant: ["timed-out"] }, "red", "timed-out"],
  ["a hang that repeats", { mutant: ["timed-out"] }, "timeout", "hung"],
  ["one slow run of a mutant that should hang", { mutant: ["timed-out", "passed"] }, "timeout", "survived"],
  ["a red from a mutant that should hang", { mutant: ["failed"] }, "timeout", "survived"],
])("%s is told from what it resembles", async (_, script, expected, outcome) =>
  expect((await judgeOf(script).run({ expect: expected })).outcome).toBe(outcome),
);

describe("a verdict gives its cause", () => {
  const said = (status, more = {}) => [{ status, message: "why", output: "log", ...more }];
  const unloaded = [resolve("a.cs"), resolve("b.cs")];

  test.each([
    [{ control: said("failed") }, {}, "control-red", /^With no mutant on, it already fails.\nwhy$/],
    [{ control: said("timed-out") }, {}, "control-red", /already timed out/],
    [{ control: said("does-not-compile") }, {}, "control-red", /already does not compile/],
    [{ control: said("pin-missing") }, {}, "pin-missing", /^why$/],
    [{ control: said("pin-skipped") }, {}, "pin-skipped", /^why$/],
    [{ control: said("pin-ambiguous") }, {}, "pin-ambiguous", /^why$/],
    [{ mutant: said("does-not-compile") }, {}, "does-not-compile", /^why$/],
    [{ mutant: said("timed-out") }, {}, "timed-out", /"expect: timeout".\nwhy$/],
    [{ mutant: said("failed-outside") }, {}, "failed-outside-pin", /other than the pin's own body/],
    [{ mutant: said("failed-outside") }, { because: "why" }, "failed-outside-pin", /other than the pin's own body/],
    [{ mutant: said("failed-outside") }, { expect: "green" }, "not-tolerated", /^why$/],
    [{ mutant: said("failed") }, { expect: "green" }, "not-tolerated", /^why$/],
    [{ mutant: said("failed") }, { expect: "timeout" }, "survived", /meant to hang/],
    [{ mutant: said("failed-somewhere") }, {}, "unproven", /Give the mutation "because:"/],
    [{ mutant: said("failed") }, { because: "how" }, "wrong-reason", /does not hold "how".\nwhy$/],
    [
      { mutant: said("failed"), control: said("passed", { holdsBecause: true }) },
      { because: "why" },
      "unproven",
      /print "why" with no mutant on too/,
    ],
  ])("%j with %j", async (script, mutation, outcome, message) => {
    expect(await judgeOf(script).run(mutation)).toEqual({
      outcome,
      message: expect.stringMatching(message),
      output: "log",
    });
  });

  test.each([
    [{ mutant: ["passed"] }, {}, "survived", "The pin stayed green."],
    [{ mutant: said("passed", { holdsBecause: true }) }, {}, "survived", "but ended with exit code 0"],
    [
      { mutant: said("passed", { holdsBecause: true }), control: said("passed", { holdsBecause: true }) },
      {},
      "survived",
      "The pin stayed green.",
    ],
    [{ mutant: ["passed"], second: ["passed"] }, {}, "not-reached", "a syntax error at a.cs:9 changes nothing"],
    [{ mutant: said("failed", { unloaded }) }, {}, "not-reached", "The pin did not load the patched a.cs or b.cs."],
    [{ mutant: said("passed", { unloaded }) }, { pin: undefined }, "not-reached", "No test loaded the patched a.cs"],
    [
      { mutant: said("passed", { testsRun: 2 }), control: said("passed", { testsRun: 3 }) },
      { expect: "green" },
      "not-tolerated",
      "Only 2 of the 3 tests",
    ],
  ])("%j with %j", async (script, mutation, outcome, message) => {
    expect(await judgeOf(script).run(mutation)).toEqual({ outcome, message: expect.stringContaining(message) });
  });
});

describe("because", () => {
  const red = (holdsBecause) => ({ status: "failed-somewhere", message: "too wide", holdsBecause });

  test.each([
    ["makes a kill of a red that nothing places", [red(true)], "red", "killed"],
    ["is looked for in the message, where the runner did not look", [red(undefined)], "red", "killed"],
    ["is the runner's to find, where it did look", [red(false)], "red", "wrong-reason"],
    ["is not in a failure with no message", ["failed"], "red", "wrong-reason"],
    ["must be held twice", [red(true), red(false)], "red", "wrong-reason"],
    ["may name a framework's own time limit", [red(true)], "timeout", "hung"],
  ])("%s", async (_, mutant, expected, outcome) => {
    const { run, trials } = judgeOf({ mutant });
    expect((await run({ because: "too wide", expect: expected })).outcome).toBe(outcome);
    expect(trials[1]).toMatchObject({ pin: "a", because: "too wide" });
  });
});

describe("the trials", () => {
  test.each([
    [{ mutant: ["failed"] }, true, "control mutant mutant control"],
    [{ mutant: [{ status: "failed", unloaded: [] }] }, true, "control mutant control"],
    [{ mutant: ["failed"] }, false, "control mutant"],
    [{ mutant: ["does-not-compile"] }, true, "control mutant"],
    [{ mutant: [{ status: "passed", unloaded: [], sealed: true }] }, true, "control mutant"],
    [{ mutant: ["passed"] }, true, "control mutant reset control reset mutant broken second"],
    [{ mutant: ["timed-out"] }, false, "control mutant reset control mutant"],
    [{ control: ["timed-out"] }, false, "control reset control"],
    [{ control: ["failed"] }, false, "control"],
    [{ control: ["failed"] }, true, "control reset control"],
    [{ control: ["pin-missing"] }, true, "control"],
  ])("of %j, on a runner that remembers: %s, are %s", async (script, remembers, expected) => {
    const { run, steps } = judgeOf(script, remembers);
    await run();
    expect(steps()).toBe(expected);
  });

  test("give a mutant a multiple of its control, twice that on its second try, and never more than the most", async () => {
    for (const [mostMs, limits] of [
      [60_000, [60_000, 2500, 60_000, 5000]],
      [3000, [3000, 2500, 3000, 3000]],
    ]) {
      const { run, trials } = judgeOf({ mutant: ["timed-out"] });
      await run({}, planOf(), mostMs);
      expect(trials.map(({ timeoutMs }) => timeoutMs)).toEqual(limits);
    }
  });

  test.each([
    ["is kept by a runner that remembers nothing", false, "passed", [], 1],
    ["is run again for another pin", false, "passed", [{ pin: "b" }], 2],
    ["is run again for another file", false, "passed", [{}, planOf("/b.cs")], 2],
    ["is run again under another limit", false, "passed", [{}, planOf(), 5], 2],
    ["is run again by a runner that remembers", true, "passed", [], 2],
    ["is kept by any runner when it is not green", true, "pin-missing", [], 1],
  ])("have a control that %s", async (_, remembers, control, second, count) => {
    const { run, steps } = judgeOf({ control: [control], mutant: ["does-not-compile"] }, remembers);
    await run();
    await run(...second);
    expect(steps().match(/control/g)).toHaveLength(count);
  });
});

test("a failure with no message holds no text", async () => {
  expect((await judgeOf({ mutant: ["failed"] }).run({ because: "t" })).outcome).toBe("wrong-reason");
});
