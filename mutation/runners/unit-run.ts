// What a runner saw of one run of one unit, test by test.
import { stripVTControlCharacters } from "node:util";
import type { Called } from "../workers/killable.ts";

export interface Failure {
  /** In a test's own body; in an import, a hook or the process; or a limit that passed. */
  kind: "body" | "outside" | "timeout";
  message: string;
}

export interface TestResult {
  /** Counts the unit's tests in the order of their declaration. */
  place: number;
  names: string[];
  state: "passed" | "failed" | "skipped";
  failure?: Failure;
  durationMs: number;
  /** Where the table that it is a row of was declared. */
  table?: string;
}

export interface Observed {
  /** The mutant's switch was reached. */
  reached: boolean;
  /** With imports and hooks, and without the start of the process. */
  durationMs: number;
  steps: number;
  /**
   * Under `recordCoverage`, with a mutant on or none: the switches reached by each test's place, and under
   * `OUTSIDE_TESTS` those reached outside any test, as by a module's top level, a static initialiser or a fixture.
   * With a mutant on, the outermost switch of a function's body may stand for all those inside it, and all may stand
   * under `OUTSIDE_TESTS`.
   */
  coverage: Map<number, number[]>;
  /** With no mutant on: those of `coverage` where the mutated expression is pure, and never took another value. */
  inert?: Map<number, number[]>;
  /**
   * Under `recordCoverage`: every file that this run loaded, read or looked for, by the user's absolute path. A folder
   * stands for the names in it. Leave this out on any doubt, as after a child process or a socket, or where the run
   * used what an earlier run computed. Then no verdict that rests on this run is kept.
   */
  inputs?: string[];
  /** It can reach ports or files that two jobs share, so the unit never runs twice at once. */
  mayTouchOutside: boolean;
  /** It used code that stays loaded and may remember an earlier run, so a survivor is tried in a new process too. */
  usesPackage?: boolean;
  /** It ran on code that earlier runs had loaded, so a survivor must also pass a trial that `isStatic`. */
  isWarm?: boolean;
  /** The clock, dice or a thread may have had a part in a failure, which must then happen again. */
  usedChance: boolean;
  /** It started a process or a thread, or gave `require` a source. These read the disk, where no switch is. */
  readsFromDisk: boolean;
  /** The worker holds something that could not be cleared away, or too much memory. */
  spent: boolean;
}

export interface UnitRun {
  /** Those that ran, in the order in which they did. */
  tests: TestResult[];
  /** Of the whole unit. */
  testCount: number;
  /** A failed import or suite hook, an unhandled error, a hang or a crash. */
  failure?: Failure;
  /** The process hung or died, and told nothing. */
  isLost?: boolean;
  /** Any run that was green has this. */
  observed?: Observed;
}

export const OUTSIDE_TESTS = -1;
/** The failure of a run whose count of steps passed `maxSteps`. The clock has no part in it, so once is enough. */
export const OVERRUN: Failure = {
  kind: "timeout",
  message: "a loop ran far longer than it does with no mutant",
};

const MAX_MESSAGE_CHARACTERS = 500;

export function textOf(error: unknown): string {
  return stripVTControlCharacters(String((error as Error | undefined)?.message ?? error));
}

export function failureOf(kind: Failure["kind"], error: unknown, where: string = ""): Failure {
  return { kind, message: where + textOf(error).slice(0, MAX_MESSAGE_CHARACTERS) };
}

/** A run that gave no answer. */
export function lostRun(called: Exclude<Called<never>, { kind: "answered" }>, timeoutMs: number): UnitRun {
  const failure: Failure =
    called.kind === "timed-out"
      ? { kind: "timeout", message: `it was stopped after ${Math.round(timeoutMs)} ms` }
      : { kind: "outside", message: `the process died: ${called.message}` };
  return { tests: [], testCount: 0, failure, isLost: true };
}

/** What is taken to be so of a run that had no switch to watch it. */
export function unswitchedRun(durationMs: number): Observed {
  const calm = { mayTouchOutside: false, usedChance: false, readsFromDisk: false, spent: false };
  return { reached: true, durationMs, steps: 0, coverage: new Map(), ...calm };
}
