// The one way to run tests, for `mutate` and `sweep` alike. A runner only reports what happened. Controls, second tries
// and limits are in ../engine/trials.ts, and what a result means is for the two policies, ../pinned and ../sweep.
import type { Mutant, SourceFile } from "../languages/mutant.ts";
import { OVERRUN, type UnitRun } from "./unit-run.ts";

/** The whole text of each patched file, by its real absolute path. */
export type Patch = ReadonlyMap<string, string>;

/** A proof's number; a test's full name; or, for vitest, always a list: the file, then the names. */
export type Pin = number | string | readonly string[];

/** What is run as a whole, on freshly loaded code: a test file or class, a proof, a golden tape or a command. */
export interface Unit {
  index: number;
  name: string;
}

/** All that a runner will be asked to try. It may compile the mutants in behind switches, or patch each in its turn. */
export interface Work {
  /** A sweep's trials name a unit, and those of pinned mutations a pin. */
  policy: "pinned" | "swept";
  sources: readonly SourceFile[];
  /** For pinned mutations, their edits, which share the `id` of their mutation. */
  mutants: readonly Mutant[];
  /** For pinned mutations, the pin of each, by `id`. */
  pins?: ReadonlyMap<number, Pin | undefined>;
  /** The most jobs that are wanted. */
  jobCount: number;
}

export interface Trial {
  /** The `id` of the mutant that is on. With none this is a control, or one of the probes below. */
  mutant?: number;
  /**
   * The same mutant as whole texts, for a runner that has no switch for it. A control holds original texts, or none.
   * Other texts with no `mutant` are a probe: under `onDisk`, or for a runner that cannot tell what is `unloaded`.
   */
  patch: Patch;
  /** In a sweep. The run stops at the first failure, and its outcome has `run`. */
  unit?: Unit;
  /** Only the unit's tests at these places. The likeliest to fail come first, for a runner that can choose the order. */
  places?: readonly number[];
  /** With no pin and no unit, every test runs, and the outcome is that of the first one that does not pass. */
  pin?: Pin;
  /** A text that the failure must hold. */
  because?: string;
  recordCoverage?: boolean;
  /** It needs freshly loaded code: the unit reaches the mutant outside its tests, or this run decides a survivor. */
  isStatic?: boolean;
  /** Also write the patch to the copy, for a unit that `readsFromDisk`. */
  onDisk?: boolean;
  /** Counted from when the runner is ready to run the tests: its own start-up and a build are not included. */
  timeoutMs: number;
  /** How many steps the loops of switched code may take in all. */
  maxSteps?: number;
}

export type Status =
  /** Every row of the pin ran and passed. */
  | "passed"
  /** The pin's own body failed, in any of its rows. */
  | "failed"
  /** The pin is red, and nothing shows whether its own body failed, a hook did or a time limit passed. */
  | "failed-somewhere"
  /** An import, a hook or a law failed, or the process died, and the pin's own body did not fail. */
  | "failed-outside"
  /** The trial's limit passed, or the test framework's own. Never reported as `failed`. */
  | "timed-out"
  | "does-not-compile"
  | "pin-missing"
  | "pin-skipped"
  | "pin-ambiguous";

export interface Outcome {
  status: Status;
  /** Why it did not pass, as plain text with no stack trace. For a missing pin, the nearest names. */
  message?: string;
  /** The tail of what a build or the tests printed, where the message does not say it all. */
  output?: string;
  /**
   * Whether the trial's `because` is in the failure, or with no result file in the output, even of a pass. A runner
   * whose `message` is all that it knows leaves this out.
   */
  holdsBecause?: boolean;
  /** With no pin, how many tests ran. */
  testsRun?: number;
  /**
   * The files of the patch whose given text did not run. A runner that cannot tell leaves this out, and is then asked
   * to run a syntax error in the place of each edit.
   */
  unloaded?: string[];
  /**
   * Nothing that an earlier trial left can have reached this one: it loaded anew all its code that holds state, and
   * none that can reach a file or another store. So no cache hid the mutant, and mutants may share one control.
   */
  sealed?: boolean;
  /**
   * In a sweep: stands for the process, where sealed trials still share its built-ins. A kill then stands only once the
   * same process has seen the killer pass again.
   */
  sharedProcess?: object;
  /** The trial had new processes and a restored copy to itself, so mutants may share a control that follows them all. */
  isolated?: boolean;
  /** The clock or the machine may have had a part in this red, so it must happen again. By default, true of a time-out. */
  mayBeChance?: boolean;
  /** In a sweep: what each test did. `outcomeOfRun` makes the whole outcome from it. */
  run?: UnitRun;
}

/** Runs one trial at a time, in a private copy of the project. */
export interface Job {
  /** Rejects only for a fault that no mutant caused: an `InputError`, such as vitest not being installed, or ours. */
  run(trial: Trial): Promise<Outcome>;
  /** The next trial meets nothing of earlier ones. A job recovers from a hang or a crash without being asked. */
  restart(): Promise<void>;
}

export interface Opened {
  /** At least one. */
  jobs: Job[];
  /** In a sweep. */
  units?: Unit[];
  /** What tells a parity-only survivor from an equivalent one, where there is such a thing. */
  goldens?: Unit[];
  /** The compiler's complaint about each mutant that had to be left out, by `id`. These get no trial. */
  uncompiled?: ReadonlyMap<number, string>;
  /** The ids of the mutants that are patched in, and so have no coverage. Each meets every unit. */
  unswitched?: ReadonlySet<number>;
  /**
   * What every verdict rests on besides the `inputs` of its runs: the files of configuration, and any plain data such as
   * versions. With none, no verdict is kept between sweeps.
   */
  basis?: { files: string[]; facts: unknown };
  /** For the report. */
  notes?: string[];
  /** A slower way to run the same tests, for when they are red on this one. */
  fallBack?(because: string): Promise<Opened>;
}

export interface Runner {
  /** Called once. It throws an `InputError` for a project that it cannot run, and `RedTests` for one that does not build. */
  open(work: Work): Promise<Opened>;
  /** Leaves no process, thread or temporary file. It is called whether or not `open` was. */
  close(): Promise<void>;
}

/** The tests were red with no mutant on. The command line exits with 3. */
export class RedTests extends Error {}

const STATUSES = { body: "failed", outside: "failed-outside", timeout: "timed-out" } as const;

/** The first thing that went wrong in a unit's run. A stopped loop comes first, since it also fails its test. */
export function outcomeOfRun(run: UnitRun): Outcome {
  const { tests, failure, observed } = run;
  const first = failure?.kind === "timeout" ? failure : (tests.find((test) => test.failure)?.failure ?? failure);
  if (!first) return { status: "passed", run };
  const isOverrun = first.kind === OVERRUN.kind && first.message === OVERRUN.message;
  const isSure = observed && !observed.spent && (isOverrun || (first.kind === "body" && !observed.usedChance));
  return { status: STATUSES[first.kind], message: first.message, mayBeChance: !isSure, run };
}
