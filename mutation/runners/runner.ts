// A runner only reports what happened. What that means, and which controls it takes, is decided in ../judge.ts.

/** The whole text of each patched file, by its real absolute path. A control holds the original texts. */
export type Patch = ReadonlyMap<string, string>;

/** A proof's number; a test's full name in a result file; or, for vitest, always a list: the file, then the names. */
export type Pin = number | string | readonly string[];

export interface Trial {
  patch: Patch;
  /** With none, every test runs, and the outcome is that of the first one that does not pass. */
  pin: Pin | undefined;
  /** A text that the failure must hold. */
  because?: string;
  /** Counted from when the runner is ready to run the pin: its own start-up and a build are not included. */
  timeoutMs: number;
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
  /** The trial loaded all its code anew, and none that can reach a file or another store, so no cache hid the patch. */
  sealed?: boolean;
}

/** Runs one trial at a time, in a private copy of the project. Each job has a runner of its own. */
export interface Runner {
  /**
   * Whether one trial can leave something behind for the next, such as a global or a file. If so, each mutant gets a
   * control before it and after it, and a red control is followed by `reset` and another try.
   */
  readonly remembers: boolean;
  /** Rejects only for a fault that no patch caused: an `InputError`, such as vitest not being installed, or ours. */
  run(trial: Trial): Promise<Outcome>;
  /** Forgets all earlier trials. The runner recovers from a hang or a crash without being asked. */
  reset(): Promise<void>;
  /** Leaves no process, thread or temporary file. */
  close(): Promise<void>;
}
