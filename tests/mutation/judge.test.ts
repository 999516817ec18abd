// What chance and leftovers may do, which no real runner can be made to do on cue.
import { expect, test } from "vitest";
import { Judge } from "../../mutation/judge.ts";

const patchOf = (text) => new Map([["/a.cs", text]]);
const PLAN = {
  control: patchOf("control"),
  mutant: patchOf("mutant"),
  broken: [patchOf("broken")],
  shown: [{ file: "a.cs", line: 1 }],
};

/** Each kind of trial gets its statuses in turn, and the last one from then on. */
async function outcomeOf(statuses, expected = "red") {
  const runner = {
    remembers: true,
    reset: async () => {},
    async run({ patch }) {
      const left = { control: ["passed"], broken: ["does-not-compile"], ...statuses }[patch.get("/a.cs")];
      return { status: left.length > 1 ? left.shift() : left[0] };
    },
  };
  return (await new Judge(runner).judge({ pin: "a", expect: expected }, PLAN, 1000)).outcome;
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
  ["a tolerated change in dead code", { mutant: ["passed"], broken: ["passed"] }, "green", "not-reached"],
  ["a hang that nobody expects", { mutant: ["timed-out"] }, "red", "timed-out"],
  ["a hang that repeats", { mutant: ["timed-out"] }, "timeout", "hung"],
  ["one slow run of a mutant that should hang", { mutant: ["timed-out", "passed"] }, "timeout", "survived"],
  ["a red from a mutant that should hang", { mutant: ["failed"] }, "timeout", "survived"],
])("%s is told from what it resembles", async (_, statuses, expected, outcome) =>
  expect(await outcomeOf(statuses, expected)).toBe(outcome),
);
