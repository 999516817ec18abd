// What the test host reads and writes. Its side is host/Messages.cs.
import type { Called } from "../../workers/killable.ts";

/** The first line that a host reads. */
export interface Settings {
  testAssembly: string;
  /** The names of the assemblies that the user's projects make. */
  ownAssemblies: string[];
  /** Every id is below this. */
  switchCount: number;
  /** Where the programs that tests start note the switches that they reach. */
  hitsFile: string;
  /** The `TestRunParameters` of the project's .runsettings. */
  parameters: Record<string, string>;
}

/** With no name, all the method's rows. */
export interface Pick {
  method: string;
  name?: string;
}

export interface Request {
  /** A new load of the user's code, the last such again, or the one that is kept for all quick tries. */
  context: "fresh" | "latest" | "warm";
  /** With none, every class. */
  className?: string;
  onlyLists?: boolean;
  /** The first runs first. With neither places nor picks, all the tests run. */
  places?: readonly number[];
  picks?: Pick[];
  mutant: number;
  maxSteps?: number;
  stopsDeepStack?: boolean;
  maxBytes?: number;
  /** Stop at the first failure. */
  bails?: boolean;
  recordsCoverage?: boolean;
}

export interface Test {
  className: string;
  method: string;
  /** As its framework shows it, which may or may not include the class. */
  name: string;
  place: number;
}

export interface Result {
  test: Test;
  /** `failed` may still be the doing of a hook, which the trace tells. */
  state: "passed" | "skipped" | "failed" | "failed-outside" | "timed-out";
  durationMs: number;
  message: string | null;
  trace: string | null;
}

export interface Reply {
  /** Why the host cannot go on. Nothing else is filled in then. */
  gaveUp: string | null;
  /** No answer yet: the run is near its time limit, and has long done nothing but wait. */
  isIdle: boolean;
  /** For `onlyLists`. */
  tests: Test[] | null;
  testCount: number;
  results: Result[];
  /** What failed outside any test. */
  failure: string | null;
  coverage: Record<string, number[]> | null;
  durationMs: number;
  steps: number;
  bytes: number;
  peakBytes: number;
  reached: boolean;
  overran: boolean;
  /** A thread came near the end of its stack. */
  wentDeep: boolean;
  /** The code of another load context has run too: a thread was left there, or something remembered its types. */
  strayed: boolean;
  /** A program that a test started has reached a switch. */
  hasChild: boolean;
  usedSockets: boolean;
}

/** A run that was idle when its limit passed was not held up by a busy machine. */
export type Ran = Called<Reply> & { wasIdle?: boolean };

export const NO_MUTANT = -1;
