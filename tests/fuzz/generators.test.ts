import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../conformance/messages/input-error.ts";
import { exitCodeOf } from "../../conformance/report/report.ts";
import { renderTerminal } from "../../conformance/report/terminal.ts";
import { fuzzSiege, siege, siegeScript } from "./siege.ts";

const scripts = fc.nat(1000).map((seed) => siegeScript(seed, [1, 2]));

/** A keep shoots only if its last record says that it has a stone. */
const STEERED = {
  scenario: scripts.map(({ scenario }) => scenario),
  ticks: fc.integer({ min: 10, max: 30 }),
  commands({ tick, scenario, records, pick, draw }) {
    const by = scenario.keeps[tick % 2].id;
    const hasStone = records.findLast((record) => record.by === by)?.tick === tick - 2;
    const shoot = { type: "shoot", shot: { weight: draw(fc.integer({ min: 1, max: 9 })) } };
    return { kind: "order", by, order: pick([{ type: "quarry" }, ...(hasStone ? [shoot] : [])]) };
  },
  isOver: ({ latest }) => latest.some(({ kind }) => kind === "breached"),
};

const run = (fights, options = {}, members = {}) =>
  fuzzSiege({ game: { rules: "siege", reference: siege(), fights, ...members }, runs: 20, ...options });

test("Commands chosen from what has been published are all legal, and a fault in them is found and shrunk", async () => {
  const sound = await run(STEERED);
  expect([exitCodeOf(sound), sound.results.map(({ reached }) => reached.discarded)]).toEqual([
    0,
    [undefined, undefined],
  ]);
  expect(renderTerminal(sound)).toMatch(/breached +[1-9]/);
  const [whole, late] = [{}, { shard: { index: 2, count: 2 } }].map((each) =>
    run(STEERED, { build: siege("lucky"), ...each }),
  );
  const { results } = await whole;
  expect(results[1].message).toMatch(/^fight \d+, shrunk from [^]*changed struck/);
  expect((await late).results).toEqual([results[1]]);
});

test("A generator that changes the records it is shown changes no verdict", async () => {
  const commands = (turn) => [STEERED.commands(turn), turn.latest.forEach((record) => (record.wall = -1))][0];
  expect(exitCodeOf(await run({ ...STEERED, commands }, { runs: 2 }))).toBe(0);
});

test("With no reference, steered fights are held to the laws", async () => {
  const see = ({ wall }) => wall < 0 && `a wall is ${wall}`;
  const laws = [{ name: "walls-stand", claim: "No wall is below 0.", watch: () => ({ see }) }];
  const report = await run(STEERED, { keepGoing: true }, { reference: undefined, laws });
  expect([exitCodeOf(report), report.causes]).toEqual([1, ["law walls-stand"]]);
  expect(report.notes).toContainEqual(expect.stringContaining("Compared nothing"));
});

test("Drawn scripts that the reference calls invalid are replaced and counted, unless hardly any is legal", async () => {
  const illegal = scripts.map((script) => ({ ...script, commands: script.commands.slice(1) }));
  expect(renderTerminal(await run(fc.oneof(scripts, illegal)))).toMatch(/Of 20 siege fights[^]*as invalid: \d+/);
  await expect(run(illegal)).rejects.toThrow(/hardly any script[^]*not that keep's turn/);
});

function fail() {
  throw new Error("no dice");
}

test.each([
  ["a function that throws", fail, "the function threw: no dice"],
  ["an arbitrary that throws", scripts.map(fail), "in fight 1: the generator threw: no dice"],
  [
    "a script with no length",
    scripts.map((script) => ({ ...script, ticks: 0 })),
    "what was drawn is wrong: the script's /ticks",
  ],
  [
    "other rules",
    fc.constant({ scenario: { rules: "chess" }, commands: [], ticks: 1 }),
    'must be "siege", saw "chess"',
  ],
  ["commands that throw", { ...STEERED, commands: fail }, "at tick 0: commands threw: no dice"],
  ["a command with no kind", { ...STEERED, commands: () => ({}) }, "what commands chose is wrong"],
  ["a command of another tick", { ...STEERED, commands: () => ({ kind: "order", tick: 5 }) }, "names tick 5"],
  ["commands that come later", { ...STEERED, commands: async () => [] }, "returned a promise"],
  ["a misspelt member", { ...STEERED, isover: fail }, 'no member "isover"'],
])("Fights with %s are an error that says so", async (_, fights, words) => {
  const error = await run(fights).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(words)]);
});

test("A drawn script that the reference throws on is its fault, and a run that keeps going counts those", async () => {
  const high = scripts.map((script) => {
    const keeps = script.scenario.keeps.map((keep) => ({ ...keep, wall: 50 }));
    return { ...script, scenario: { ...script.scenario, keeps } };
  });
  const report = await run(fc.oneof(scripts, high), { keepGoing: true }, { reference: siege("brittle") });
  expect([exitCodeOf(report), report.causes]).toEqual([3, ["the reference failed"]]);
  expect(renderTerminal(report)).toMatch(/no wall is so high[^]*Of 20 siege fights, 1?\d failed/);
});
