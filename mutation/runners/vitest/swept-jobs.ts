// The three ways in which a sweep's trial is run, the quickest first.
import { NO_MUTANT } from "../../switches/switchboard.ts";
import { type Job, type Outcome, outcomeOfRun, type Patch, type Trial, type Work } from "../runner.ts";
import { type Observed, OUTSIDE_TESTS, type TestResult } from "../unit-run.ts";
import type { FileResult, FileRun, SlowResult, Suite, TestFile } from "./messages.ts";
import { isSealed } from "./pinned-job.ts";
import type { Server } from "./server.ts";
import { holdsForProcess } from "./threads.ts";
import { mayFailByPackages, type Workers } from "./workers.ts";

/** What must be taken for true of a run that nothing watched. */
const UNWATCHED = { steps: 0, mayTouchOutside: true, usedChance: true, readsFromDisk: true, spent: false };

function switchesOf(trial: Trial): FileRun["switches"] {
  const { mutant = NO_MUTANT, recordCoverage = false, maxSteps = Infinity } = trial;
  return { mutant, recordCoverage, maxSteps };
}

function outcomeOf(result: FileResult): Outcome {
  return { ...outcomeOfRun(result), sealed: isSealed(result) };
}

/** All mutants are compiled in behind switches, and a long-lived worker turns one on. */
export function fastJob(workers: Workers, { files }: Suite): Job {
  const vetted = new Set<TestFile>();

  async function runOnce(file: TestFile, trial: Trial): Promise<Outcome> {
    const { mutant, patch, places, onDisk, timeoutMs } = trial;
    if (onDisk) workers.copy.write(patch);
    const run = { places, bail: true, switches: switchesOf(trial) };
    const result = await workers.run(file, run, timeoutMs, mutant === undefined);
    if (onDisk) workers.copy.restore();
    return { ...outcomeOf(result), sharedProcess: workers.latest };
  }

  return {
    async run(trial) {
      const file = files[trial.unit!.index]!;
      const outcome = await runOnce(file, trial);
      if (trial.mutant === undefined || vetted.has(file) || !mayFailByPackages(outcome.run!)) return outcome;
      // A file that cannot pass on used packages would be red with any mutant, and green in the new process of a control.
      vetted.add(file);
      const control = { patch: new Map(), timeoutMs: trial.timeoutMs };
      const { run } = await runOnce(file, control);
      if (run!.observed?.usesPackage === false) await runOnce(file, control);
      return workers.alwaysRenewed.has(file) ? runOnce(file, trial) : outcome;
    },
    restart: () => workers.stop(),
  };
}

/** Has vitest itself run a trial on the `served` texts, in a new worker. */
async function runSlowly(server: Server, work: Work, trial: Trial, served: Patch, run: FileRun): Promise<SlowResult> {
  const { unit, mutant, patch, recordCoverage, onDisk, timeoutMs } = trial;
  await server.serve(served);
  if (onDisk) server.copy.write(patch);
  const file = (await server.open()).files[unit!.index]!;
  const started = performance.now();
  const result = await server.run(file, run, timeoutMs, mutant === undefined);
  const { report } = result;
  const durationMs = performance.now() - started;
  if (onDisk) server.copy.restore();
  if (result.isLost) return result;
  // With no report, a test file counts as reaching every mutant of the sources that it loads.
  const unloaded = new Set(server.unloaded([result]));
  const covered = recordCoverage && !report ? work.mutants.filter(({ source }) => !unloaded.has(source.path)) : [];
  const coverage = new Map([[OUTSIDE_TESTS, covered.map(({ id }) => id)]]);
  const reached = run.switches !== undefined || unloaded.size === 0;
  const observed: Observed = { ...UNWATCHED, reached, coverage, ...report, durationMs };
  return { ...result, tests: result.tests.filter(({ state }) => state !== "skipped"), observed };
}

/** What all the jobs of the slow path know of each unit, by its index. */
export interface Learnt {
  tests: Map<number, TestResult[]>;
  needProcess: Set<number>;
}

/** The switches are in, and each run gets a new worker. */
export function slowJob(server: Server, work: Work, switched: Patch, { tests, needProcess }: Learnt): Job {
  return {
    async run(trial) {
      const { unit, mutant, places } = trial;
      const wanted = places && tests.get(unit!.index)?.filter(({ place }) => places.includes(place));
      const run = { titles: wanted?.map(({ names }) => names), bail: true, switches: switchesOf(trial) };
      const prefersThread = !needProcess.has(unit!.index);
      let result = await runSlowly(server, work, trial, switched, { ...run, prefersThread });
      // A thread that crashes takes the host with it, which then cannot say where the run was.
      const hasCrashed = prefersThread && result.isLost && result.failure!.kind !== "timeout";
      if (hasCrashed || (result.wasInThread && !holdsForProcess(result, mutant === undefined))) {
        if (mutant === undefined || !hasCrashed) needProcess.add(unit!.index);
        result = await runSlowly(server, work, trial, switched, run);
      }
      if (mutant === undefined && trial.recordCoverage && !places) tests.set(unit!.index, result.tests);
      return { ...outcomeOf(result), isolated: true };
    },
    restart: async () => {},
  };
}

/** Each mutant is a plain patch, and vitest runs whole files. */
export function plainJob(server: Server, work: Work): Job {
  const originals = new Map(work.sources.map(({ path, text }) => [path, text]));
  return {
    async run(trial) {
      const { mutant, patch, recordCoverage, onDisk } = trial;
      const served = mutant !== undefined ? patch : recordCoverage || onDisk ? originals : new Map();
      return { ...outcomeOf(await runSlowly(server, work, trial, served, { bail: true })), isolated: true };
    },
    restart: async () => {},
  };
}
