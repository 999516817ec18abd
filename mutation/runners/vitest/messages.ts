// What the runner, the host (vitest's server) and the workers (which run tests) say to each other.
import type { Observed, UnitRun } from "../unit-run.ts";

/** A test file of one vitest project. A file that two projects include is two of these. */
export interface TestFile {
  /** Its place in the host's list. */
  index: number;
  path: string;
  project: string;
  /** That project's folder in the server's copy. */
  root: string;
  /** On the fast path: how to start a worker for it. Files of one project and environment share one. */
  launch?: Launch;
  /** On the fast path: the message with which vitest would have a worker run it. */
  context?: object;
}

export interface Launch {
  env: NodeJS.ProcessEnv;
  execArgv: string[];
  /** The message with which vitest would start a worker. */
  start: object;
}

export interface Suite {
  files: TestFile[];
  /** The configuration forbids running two files at once. */
  serial: boolean;
  hasGlobalSetup: boolean;
  /** The global set-up has left a program running. */
  runsProgram: boolean;
  /** The server's start made files, which only its own copy has. */
  madeFiles?: boolean;
  /** The tests run where Node's modules cannot be loaded. */
  usesBrowser: boolean;
  /** The configuration's files, with all that they import or read. */
  configFiles: string[];
  /** Why the fast path cannot be used, if it cannot. */
  slowBecause?: string;
}

/** One run of one test file, on freshly loaded modules. */
export interface FileRun {
  /** Only the tests with this name path. */
  names?: readonly string[];
  /** Only the tests at these places in the file. Fast path only. */
  places?: readonly number[];
  /** At least the tests with these name paths. Slow path only. */
  titles?: readonly (readonly string[])[];
  /** In a thread, if the project has the pool `forks`. Slow path only. */
  prefersThread?: boolean;
  /** Stop at the first failure. */
  bail?: boolean;
  /** On code that has switches. */
  switches?: {
    /** The switch to turn on, or -1 for none. */
    mutant: number;
    maxSteps: number;
    recordCoverage: boolean;
  };
}

export interface FileResult extends UnitRun {
  /** The digest of the text of each patched file that was loaded, by path. */
  loaded: Map<string, string>;
}

export interface WorkerResult extends FileResult {
  /** The process has grown too much, and should be replaced. */
  isWorn?: boolean;
  /** Something in the process may still be at work, and write to the copy. */
  isStuck?: boolean;
}

/** The name under which the slow path's order goes to a test file, and its report comes back. */
export const WATCH_KEY = "proofhouse";

export interface SlowOrder {
  switches: FileRun["switches"];
  copyFolder: string;
}

export interface SlowReport extends Pick<
  Observed,
  "coverage" | "inert" | "reached" | "steps" | "usedChance" | "mayTouchOutside"
> {
  overran: boolean;
  mayHaveWritten: boolean;
}

export interface SlowResult extends FileResult {
  /** With switches, if any test began. */
  report?: SlowReport;
  /** It ran in a thread, where the project has a process. */
  wasInThread?: boolean;
  /** The project's code or its settings could tell a thread from a process. */
  needsProcess?: boolean;
}

export interface Fetched {
  result?: object | null;
  error?: { message: string; code?: string };
  /** Present if the module is a patched file. */
  served?: [path: string, digest: string];
  /** Its compiled text may depend on more than its own file. */
  hasOtherInputs?: boolean;
}

/** A worker's request to vitest's server, by the name of the server's own method. */
export interface Question {
  method: "fetch" | "resolve" | "resolveSnapshotPath";
  parameters: unknown[];
}

export type HostRequest =
  | {
      op: "open";
      root: string;
      config: string | undefined;
      fast: boolean;
      filters: string[];
      beside: string;
      copyFolder: string;
      memoryFile: string;
    }
  | { op: "serve"; changes: Map<string, string | undefined> }
  | { op: "ask"; file: number; question: Question }
  | { op: "run"; file: number; run: FileRun }
  | { op: "compile"; file: number }
  | { op: "close" };

export type WorkerRequest =
  | { op: "start"; root: string; start: object; context: object; copyFolder: string }
  | {
      op: "run";
      context: object;
      run: FileRun;
      renewsPackages: boolean;
      stale: string[];
      /** Given when the patch has changed. */
      digests: ReadonlyMap<string, string> | undefined;
    };
