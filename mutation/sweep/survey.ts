// The run with no mutant on: it shows that the tests are green, what they cost, and which of them reach each mutant.
import type { Failure, FileResult, TestResult } from "../runners/vitest/messages.ts";
import { shareOut } from "./share-out.ts";
import { type Job, RedTests, type Unit } from "./tester.ts";

/** A unit, and what is known of it. */
export interface Surveyed extends Unit {
  tests: TestResult[];
  testCount: number;
  durationMs: number;
  steps: number;
  mayTouchOutside: boolean;
  readsFromDisk: boolean;
  /** What it takes for the unit to be green with no mutant on. It is learnt as the sweep goes. */
  needs: "nothing" | "every-test" | "own-process";
}

/** The tests of one unit that reach a mutant. */
export interface Cover {
  unit: Surveyed;
  places: number[];
  /** It is reached while the modules load, or in a hook that runs once, so any test may depend on it. */
  outsideTests: boolean;
}

export interface Survey {
  units: Surveyed[];
  /** By a mutant's id. */
  covers: Map<number, Cover[]>;
}

const MAX_UNIT_MS = 3_600_000;

export interface Red {
  failure: Failure;
  test?: TestResult;
}

/** The first thing that went wrong in a run. A stopped loop comes first, since it also fails its test. */
export function redOf({ tests, failure }: FileResult): Red | undefined {
  const test = tests.find((each) => each.failure);
  const first = failure?.kind === "timeout" ? failure : (test?.failure ?? failure);
  return first && { failure: first, test };
}

export function describeRed(unit: Unit, { failure, test }: Red): string {
  return `${[unit.name, ...(test?.names ?? [])].join(" > ")}: ${failure.message}`;
}

async function surveyUnit(unit: Unit, job: Job): Promise<[Surveyed, Map<number, number[]>]> {
  const attempt = { recordCoverage: true, maxSteps: Infinity, idleLimitMs: Infinity, timeoutMs: MAX_UNIT_MS };
  let result = await job.run(unit, attempt);
  const wasRed = redOf(result) !== undefined;
  if (wasRed) {
    // Another file may have left something in the process.
    await job.restart();
    result = await job.run(unit, attempt);
  }
  const red = redOf(result);
  if (red) throw new RedTests(describeRed(unit, red));
  const { durationMs, steps, mayTouchOutside, readsFromDisk, coverage } = result.observed!;
  const tests = result.tests.filter(({ state }) => state === "passed");
  const known = { tests, testCount: result.testCount, durationMs, steps, mayTouchOutside, readsFromDisk };
  return [{ ...unit, ...known, needs: wasRed ? "own-process" : "nothing" }, coverage];
}

/** Throws `RedTests`. */
export async function survey(units: readonly Unit[], jobs: readonly Job[]): Promise<Survey> {
  const surveyed = await shareOut(units, jobs, surveyUnit);
  const covers = new Map<number, Cover[]>();
  for (const [unit, coverage] of surveyed) {
    const passed = new Set(unit.tests.map(({ place }) => place));
    for (const [place, ids] of coverage) {
      for (const id of new Set(ids)) {
        const known = covers.get(id) ?? covers.set(id, []).get(id)!;
        if (known.at(-1)?.unit !== unit) known.push({ unit, places: [], outsideTests: false });
        // A test that skipped itself half way counts as outside the tests.
        if (passed.has(place)) known.at(-1)!.places.push(place);
        else known.at(-1)!.outsideTests = true;
      }
    }
  }
  return { units: surveyed.map(([unit]) => unit), covers };
}
