// Drives vitest's own runtime through one test file after another. Only this file, `reload.ts` and `capture.ts` lean on
// vitest's internals. If `startRuntime` throws, the runner takes the slow path.
import type * as VitestApi from "vitest";
import type { RunnerTask, RunnerTestCase, RunnerTestFile, WorkerGlobalState } from "vitest";
import type * as VitestWorker from "vitest/worker";
import { type Failure, failureOf, type UnitRun } from "../unit-run.ts";
import { Clock } from "./clock.ts";
import { findVitest } from "./find-vitest.ts";
import type { FileRun, WorkerRequest } from "./messages.ts";
import { testsNamed } from "./names.ts";
import { Reloader } from "./reload.ts";
import { resultOf, suiteFailure, testsOf } from "./results.ts";
import type { TestCoverage } from "./test-coverage.ts";
import type { WorkerModules } from "./worker-modules.ts";

type Traces = Parameters<typeof VitestWorker.runBaseTests>[2];
type SetupContext = Parameters<typeof VitestWorker.setupEnvironment>[0];

/** What the current run has done so far. */
interface Progress {
  wanted: FileRun;
  coverage?: TestCoverage;
  file?: RunnerTestFile;
  places: Map<RunnerTestCase, number>;
  failedInBody: Set<RunnerTestCase>;
  anyFailed: boolean;
  /** For each running test, whether it has read the clock. */
  clocks: Map<RunnerTestCase, () => boolean>;
  failedOnClock?: boolean;
  /** When `isOverdue` was first asked about the running test. */
  timed?: { sinceMs: number; usage: NodeJS.CpuUsage };
  unhandled?: Failure;
  cleanups: (() => unknown)[];
}

const { setImmediate } = globalThis;
const { cpuUsage } = process;
const now = performance.now.bind(performance);
const MATCHERS = Symbol.for("$$jest-matchers-object");

let modules: WorkerModules;
let vitest: typeof VitestApi;
let runtime: typeof VitestWorker;
let state: WorkerGlobalState;
let traces: Traces;
let setupContext: SetupContext;
let progress: Progress;
let clock: Clock;

/** Skips every test that is not wanted, and every suite that is left with none, so that its hooks do not run. */
function prune(task: RunnerTask, wanted: Set<number>): boolean {
  const kept =
    task.type === "test"
      ? wanted.has(progress.places.get(task)!)
      : task.tasks.map((child) => prune(child, wanted)).includes(true);
  if (!kept && task.type === "suite" && task.result?.state === "fail") return true;
  if (!kept) task.mode = "skip";
  // A skipped task still costs vitest a few turns of the event loop, and a file may have thousands.
  if (task.type === "suite") task.tasks = task.tasks.filter((child) => child.mode !== "skip");
  return kept;
}

function onCollected([file]: RunnerTestFile[]): void {
  const tests = testsOf(file!);
  progress.file = file;
  progress.places = new Map(tests.map((test, place) => [test, place]));
  const { names } = progress.wanted;
  const named =
    names &&
    testsNamed(
      tests.map((test, place) => resultOf(test, place)),
      names,
    );
  const places = named?.map(({ place }) => place) ?? progress.wanted.places;
  if (!places) return;
  state.config.passWithNoTests = true;
  prune(file!, new Set(places));
}

function watchTests(): void {
  const runner: VitestApi.VitestTestRunner = vitest.TestRunner.prototype;
  const { onBeforeRunTask, onAfterRunTask, onBeforeRunSuite } = runner;
  const hasBailed = (): boolean => progress.anyFailed && progress.wanted.bail === true;
  runner.onBeforeRunSuite = function (suite) {
    if (hasBailed()) suite.mode = "skip";
    return onBeforeRunSuite!.call(this, suite);
  };
  runner.onBeforeRunTask = function (test) {
    if (hasBailed()) test.mode = "skip";
    if (test.mode === "run" || test.mode === "queued") startTest(test);
    return onBeforeRunTask!.call(this, test);
  };
  // This comes between the body and the hooks after it, on every try.
  runner.onTaskFinished = (test) => {
    const failed = (test.result?.state === "fail") !== (test.fails === true);
    if (failed && test.result?.hooks?.beforeEach !== "run") progress.failedInBody.add(test);
    // A test that skips itself is not announced again.
    if (test.result?.state === "skip") finishTest(test);
  };
  runner.onAfterRunTask = function (test) {
    if (test.result?.state === "fail") progress.anyFailed = true;
    finishTest(test);
    return onAfterRunTask!.call(this, test);
  };
  // Vitest's own would save the file's snapshots.
  runner.onAfterRunSuite = (suite) => {
    state.current = suite.suite ?? suite.file;
  };
}

function startTest(test: RunnerTestCase): void {
  progress.coverage?.start(progress.places.get(test)!);
  progress.clocks.set(test, clock.watch());
  progress.timed = undefined;
}

/** Whether a test's body has passed its own limit, both by the clock and in processor time, which no busy machine adds to. */
export function isOverdue(): boolean {
  const test = vitest.TestRunner.getCurrentTest();
  const { hooks = {}, retryCount, repeatCount } = test?.result ?? {};
  // Hooks have limits of their own, and each try starts the limit anew.
  const isInBody = hooks.beforeEach !== "run" && !hooks.afterEach && !retryCount && !repeatCount;
  if (!test?.timeout || test.concurrent || !isInBody) return false;
  progress.timed ??= { sinceMs: now(), usage: cpuUsage() };
  if (now() - progress.timed.sinceMs <= test.timeout) return false;
  const { user, system } = cpuUsage(progress.timed.usage);
  return (user + system) / 1000 > test.timeout;
}

function finishTest(test: RunnerTestCase): void {
  progress.coverage?.finish(progress.places.get(test)!);
  progress.failedOnClock ||= test.result?.state === "fail" && progress.clocks.get(test)?.();
  progress.clocks.delete(test);
}

/** Stands in for vitest's server. What a worker would only report is dropped. */
function createServer(): WorkerGlobalState["rpc"] {
  const methods: Record<string | symbol, unknown> = {
    fetch: (id: string, importer: string, environment: string) => modules.ask("fetch", id, importer, environment),
    resolve: (...parameters: unknown[]) => modules.ask("resolve", ...parameters),
    resolveSnapshotPath: (path: string) => modules.ask("resolveSnapshotPath", path),
    onCollected,
    onTaskArtifactRecord: async (_: string, artifact: unknown) => artifact,
    onUnhandledError(error: unknown): void {
      progress.unhandled ??= failureOf("outside", error, "an unhandled error: ");
    },
  };
  const ignore = async (): Promise<void> => {};
  return new Proxy(methods, { get: (_, name) => methods[name] ?? ignore }) as never;
}

function startProgress(wanted: FileRun, coverage?: TestCoverage): void {
  const tests = { places: new Map(), failedInBody: new Set<RunnerTestCase>(), clocks: new Map() };
  progress = { wanted, coverage, ...tests, anyFailed: false, cleanups: [] };
}

export async function startRuntime(request: WorkerRequest & { op: "start" }, supply: WorkerModules): Promise<Reloader> {
  modules = supply;
  const installed = findVitest(request.root);
  runtime = await installed.import("./worker");
  vitest = await installed.import(".");
  const rpc = createServer();
  startProgress({});
  // Vitest's own entry builds the state of a run from the two captured messages. That run is never allowed to end.
  await new Promise<void>((resolve, reject) => {
    const listeners: ((message: unknown) => void)[] = [];
    const tell = (message: object): void => listeners[0]!({ ...message, __vitest_worker_request__: true });
    const begin = (...given: [WorkerGlobalState, Traces]): Promise<void> => {
      [state, traces] = given;
      resolve();
      return new Promise(() => {});
    };
    runtime.init({
      on: (listener) => {
        listeners.push(listener);
      },
      off() {},
      post({ type, error }: { type: string; error?: unknown }) {
        if (error) reject(error);
        else if (type === "started") tell({ type: "run", context: request.context });
      },
      async setup(context) {
        setupContext = { ...context, rpc };
        return async () => {};
      },
      runTests: begin,
      collectTests: begin,
    });
    tell(request.start);
  });
  Object.assign(state, {
    rpc,
    onCancel: () => () => {},
    onCleanup: (cleanup: () => unknown) => progress.cleanups.push(cleanup),
  });
  state.config.isolate = false;
  watchTests();
  // A run of no file installs vitest's own globals, which must not be taken for leftovers.
  const teardown = await runtime.setupEnvironment(setupContext);
  state.ctx = { ...state.ctx, files: [] };
  await runtime.runBaseTests("run", state, traces);
  await teardown();
  clock = new Clock();
  return new Reloader(state.evaluatedModules);
}

/** `context` is the file's own, from `capture.ts`. */
export async function runFile(context: object, wanted: FileRun, coverage: TestCoverage | undefined): Promise<void> {
  startProgress(wanted, coverage);
  state.ctx = { ...state.ctx, ...context };
  const { passWithNoTests } = state.config;
  // Finding where each test was declared takes a stack trace, and only a pin's rows need it.
  state.config.includeTaskLocation = wanted.names !== undefined;
  // Node's environment holds nothing. Any other, such as a DOM, is made anew as it is in vitest.
  const teardown = setupContext.environment.name === "node" ? undefined : await runtime.setupEnvironment(setupContext);
  await runtime.runBaseTests("run", state, traces);
  state.config.passWithNoTests = passWithNoTests;
  for (const cleanup of progress.cleanups) await cleanup();
  vitest.vi.useRealTimers().unstubAllGlobals().unstubAllEnvs();
  Reflect.get(globalThis, MATCHERS).customEqualityTesters.length = 0;
  // A rejection that nothing handles is reported one turn later, and the host answers only while a run lasts.
  do await new Promise((resolve) => setImmediate(resolve));
  while (modules.pendingCount > 0);
  await teardown?.();
}

/** Whether a test of the last run failed after it had read the clock. */
export function failedOnClock(): boolean {
  return progress.failedOnClock === true;
}

/** What the last run came to, even if it never ended. */
export function readRun(): UnitRun {
  const { wanted, file, places, failedInBody, unhandled } = progress;
  const everyTest = !wanted.places && !wanted.bail;
  const tests = [...places]
    .filter(([{ result }]) => everyTest || result?.state === "pass" || result?.state === "fail")
    .map(([test, place]) => resultOf(test, place, failedInBody.has(test)));
  return { tests, testCount: places.size, failure: (file && suiteFailure(file)) ?? unhandled };
}
