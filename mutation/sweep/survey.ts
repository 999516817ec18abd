// The run with no mutant on: it shows that the tests are green, what they cost, and which of them reach each mutant.
import { schedule } from "../engine/schedule.ts";
import type { Trials } from "../engine/trials.ts";
import { type Outcome, RedTests, type Unit } from "../runners/runner.ts";
import type { Observed, TestResult, UnitRun } from "../runners/unit-run.ts";

/** A unit, and what is known of it. */
export interface Surveyed extends Unit, Pick<Observed, "mayTouchOutside" | "readsFromDisk" | "inputs"> {
  /** Those that passed, in the order in which they ran. */
  tests: TestResult[];
  testCount: number;
  durationMs: number;
  /** What a run costs besides its tests. */
  startMs: number;
  steps: number;
  /** What it takes for the unit to be green with no mutant on. It is learnt as the sweep goes. */
  needs: "nothing" | "every-test" | "own-process";
}

/** The tests of one unit that reach a mutant. */
export interface Cover {
  unit: Surveyed;
  places: number[];
  /** Those of `places` in which the mutant would not be inert. */
  activePlaces: number[];
  /** It is reached while the modules load, or in a hook that runs once, so any test may depend on it. */
  outsideTests: boolean;
  /** Wherever the unit reaches it, it would give the value that the code gives, so it survives with no run. */
  isInert: boolean;
  /** The mutant has no switch to show what reaches it. */
  isGuess?: boolean;
}

export interface Survey {
  units: Surveyed[];
  /** By a mutant's id. */
  covers: Map<number, Cover[]>;
}

/** The green runs of earlier sweeps, for as long as a new one must go just the same. */
export interface SurveyMemory {
  recallRun(unit: Unit): UnitRun | undefined;
  noteRun(unit: Unit, run: UnitRun): void;
}

const MAX_UNIT_MS = 3_600_000;

export function failedTestOf({ run }: Outcome): TestResult | undefined {
  return run?.tests.find((test) => test.failure);
}

export function describeRed(unit: Unit, red: Outcome): string {
  return `${[unit.name, ...(failedTestOf(red)?.names ?? [])].join(" > ")}: ${red.message}`;
}

async function runUnit(unit: Unit, trials: Trials, memory?: SurveyMemory): Promise<[UnitRun, Surveyed["needs"]]> {
  const known = memory?.recallRun(unit);
  if (known) return [known, "nothing"];
  const trial = { unit, patch: new Map(), recordCoverage: true, timeoutMs: MAX_UNIT_MS };
  const { outcome, neededRestart } = await trials.baseline(trial);
  if (outcome.status !== "passed")
    throw new RedTests([describeRed(unit, outcome), outcome.output].filter(Boolean).join("\n"));
  if (!neededRestart) memory?.noteRun(unit, outcome.run!);
  return [outcome.run!, neededRestart ? "own-process" : "nothing"];
}

async function surveyUnit(unit: Unit, trials: Trials, memory?: SurveyMemory): Promise<[Surveyed, Observed]> {
  const [run, needs] = await runUnit(unit, trials, memory);
  const { testCount, observed } = run;
  const { durationMs, steps, mayTouchOutside, readsFromDisk, inputs } = observed!;
  const tests = run.tests.filter(({ state }) => state === "passed");
  const startMs = Math.max(0, durationMs - tests.reduce((sum, test) => sum + test.durationMs, 0));
  const known = { tests, testCount, durationMs, startMs, steps, mayTouchOutside, readsFromDisk, inputs };
  return [{ ...unit, ...known, needs }, observed!];
}

/** Throws `RedTests`. Every unit may reach a mutant that is `unswitched`. */
export async function survey(
  units: readonly Unit[],
  jobs: readonly Trials[],
  unswitched: Iterable<number> = [],
  memory?: SurveyMemory,
): Promise<Survey> {
  const surveyed = await schedule(units, jobs, (unit, trials) => surveyUnit(unit, trials, memory));
  const covers = new Map<number, Cover[]>();
  const blank = (unit: Surveyed): Cover => ({ unit, places: [], activePlaces: [], outsideTests: false, isInert: true });
  for (const [unit, { coverage, inert }] of surveyed) {
    const passed = new Set(unit.tests.map(({ place }) => place));
    for (const [place, ids] of coverage) {
      const inertIds = new Set(inert?.get(place));
      for (const id of new Set(ids)) {
        const known = covers.get(id) ?? covers.set(id, []).get(id)!;
        if (known.at(-1)?.unit !== unit) known.push(blank(unit));
        const cover = known.at(-1)!;
        cover.isInert &&= inertIds.has(id);
        // A test that skipped itself half way counts as outside the tests.
        if (!passed.has(place)) cover.outsideTests = true;
        else cover.places.push(place);
        if (passed.has(place) && !inertIds.has(id)) cover.activePlaces.push(place);
      }
    }
  }
  const guesses = surveyed.map(([unit]) => ({ ...blank(unit), isInert: false, isGuess: true }));
  for (const id of unswitched) covers.set(id, guesses);
  return { units: surveyed.map(([unit]) => unit), covers };
}
