import { ChancyTests } from "../chancy-tests.ts";
import { type Outcome, outcomeOfRun } from "../runner.ts";
import { type Failure, failureOf, type TestResult, unswitchedRun } from "../unit-run.ts";
import type { TestCase } from "./test-case.ts";

function kindOf(status: Outcome["status"]): Failure["kind"] {
  return status === "failed" ? "body" : status === "timed-out" ? "timeout" : "outside";
}

/** Turns the cases of a command's results into the tests of a sweep's one unit. */
export class SweptCases {
  /** A test keeps its place in whatever order a framework reports it. */
  readonly #places = new Map<string, number>();
  readonly #chancyTests = new ChancyTests();

  /** `whole` is what all the tests did. With no `cases` there were no results, and the command is the one test. */
  outcomeOf(whole: Outcome, cases: TestCase[] | undefined, durationMs: number): Outcome {
    const isGreen = whole.status === "passed" || whole.status === "pin-missing";
    const tests = this.#testsOf(cases ?? (isGreen ? [{ names: ["the command"], status: "passed" }] : []));
    const message = whole.message ?? `it was stopped after ${Math.round(durationMs)} ms`;
    const isUnplaced = !isGreen && tests.every((test) => !test.failure);
    const failure = isUnplaced ? failureOf(kindOf(whole.status), message) : undefined;
    // What a control left in the copy, such as a cache, may hide a mutant.
    const observed = { ...unswitchedRun(durationMs), usesPackage: true };
    const outcome = outcomeOfRun({ tests, testCount: tests.length, failure, observed });
    const reds = tests.filter((test) => test.failure);
    const areChancy = reds.length > 0 && reds.every(({ names }) => this.#chancyTests.has(names[0], undefined));
    return { ...outcome, output: whole.output, mayBeChance: areChancy || whole.mayBeChance };
  }

  #testsOf(cases: TestCase[]): TestResult[] {
    const counts = new Map<string, number>();
    const tests = cases.map(({ names: [name], status, message = "" }): TestResult => {
      counts.set(name!, (counts.get(name!) ?? 0) + 1);
      const key = `${counts.get(name!)} ${name}`;
      if (!this.#places.has(key)) this.#places.set(key, this.#places.size);
      const state = status === "passed" ? "passed" : status === "pin-skipped" ? "skipped" : "failed";
      const failure = state === "failed" ? failureOf(kindOf(status), message.trim()) : undefined;
      return { place: this.#places.get(key)!, names: [name!], state, failure, durationMs: 0 };
    });
    return tests.sort((a, b) => a.place - b.place);
  }
}
