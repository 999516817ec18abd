import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { readText } from "../../anchors/source.ts";
import type { Copy } from "../../copy/copy.ts";
import { isInside } from "../../copy/paths.ts";
import { type RunnerSettings, writesResults } from "../../manifests/manifest.ts";
import { matchFiles } from "../../sources/project-files.ts";
import { OutputSearch } from "../because.ts";
import type { Outcome, Trial } from "../runner.ts";
import { outcomeOfPin } from "./pinned-case.ts";
import { readResults } from "./results.ts";
import type { Tests } from "./runner.ts";
import { fillCommand, type Finished, runShell } from "./shell.ts";
import { SweptCases } from "./swept-cases.ts";
import type { TestCase } from "./test-case.ts";

/** One run of the `test` command. */
interface Ran extends Finished {
  durationMs: number;
  /** With none, `trouble` says why, unless the command is not meant to write results. */
  cases?: TestCase[];
  trouble?: string;
  holdsBecause?: boolean;
}

/** A failure in such words may be the machine's doing. A match costs only a second try. */
const OF_THE_MACHINE = /time[ds]? ?out|too long|elapsed|\bport\b|socket|connect|in use|locked|denied|memory|no space/i;

/** Deletes what an earlier trial wrote, which must never be read as this one's. Nothing of the user's may be deleted. */
function prepareResults({ test, results }: RunnerSettings, { cwd, folder }: Copy): [named: string, () => string[]] {
  const named = resolve(cwd, results ?? join(folder, "results.xml"));
  const findResults = (): string[] =>
    existsSync(named) ? [named] : matchFiles(results ?? [], [], cwd).map((file) => resolve(cwd, file));
  const stale = findResults();
  if (![named, ...stale.map((file) => realpathSync(file))].every((file) => isInside(folder, file))) {
    throw new InputError(`"results" must name only files inside the project`);
  }
  for (const file of stale) rmSync(file);
  if (test!.includes("{results}")) mkdirSync(resolve(named, ".."), { recursive: true });
  return [named, findResults];
}

async function runCommand(settings: RunnerSettings, copy: Copy, { pin, because, timeoutMs }: Trial): Promise<Ran> {
  const [named = "", findResults] = writesResults(settings) ? prepareResults(settings, copy) : [];
  // With no result file, there is only the exit code and what was printed.
  const search = findResults || because === undefined ? undefined : new OutputSearch(because);
  const command = fillCommand(copy.places.toCopy(settings.test!), { pin: String(pin), results: named });
  const started = performance.now();
  const finished = await runShell(command, copy.cwd, timeoutMs, copy.env, { onOutput: search?.add });
  const ran = { ...finished, durationMs: performance.now() - started, holdsBecause: search?.found };
  if (!findResults || finished.timedOut) return ran;
  const files = findResults();
  if (files.length === 0) return { ...ran, trouble: `The tests ended with ${ran.ending} and wrote no results.` };
  const cases: TestCase[][] = [];
  for (const file of files) {
    try {
      cases.push(readResults(readText(file)));
    } catch (error) {
      const name = settings.results ? relative(copy.cwd, file) : "the results";
      return { ...ran, trouble: `Cannot read ${name}: ${(error as Error).message}` };
    }
  }
  return { ...ran, cases: cases.flat() };
}

/** What the pin did; with none, what all the tests did. */
function outcomeOf(ran: Ran, trial: Trial, test: string, cwd: string): Outcome {
  const { timedOut, succeeded, ending, output, cases, trouble, holdsBecause } = ran;
  if (timedOut) return { status: "timed-out", output };
  if (trouble) return { status: "failed-outside", message: trouble, output };
  if (!cases && succeeded) return { status: "passed", holdsBecause };
  if (!cases) return { status: "failed-somewhere", message: `The tests ended with ${ending}.`, output, holdsBecause };
  // Where all the tests ran, a path that leads to another file is that file's.
  const mayBePinnedFile = (path: string): boolean =>
    test.includes("{pin}") ||
    (existsSync(resolve(cwd, String(trial.pin).split("::")[0]!)) && !existsSync(resolve(cwd, `${path}.py`)));
  const outcome = outcomeOfPin(cases, trial, mayBePinnedFile);
  // A process that dies leaves results for only the tests before it, and those may all be green.
  if (trial.pin === undefined && ["passed", "pin-missing"].includes(outcome.status) && !succeeded) {
    const message = `The results show no failure, but the tests ended with ${ending}.`;
    return { status: "failed-outside", message, output };
  }
  return outcome.status === "failed-outside" || outcome.status === "pin-missing" ? { ...outcome, output } : outcome;
}

/** A red is beyond doubt when a test's own body failed, or said what it was expected to, in no words of the machine. */
function mayBeChance({ status, message = "", holdsBecause }: Outcome): boolean {
  const isPlaced = status === "failed" || (status === "failed-somewhere" && holdsBecause === true);
  // The message starts with the test's name.
  return !isPlaced || OF_THE_MACHINE.test(message.slice(message.indexOf(": ")));
}

/** The user's `test` command. In a sweep it is the one unit. */
export function testsByCommand(settings: RunnerSettings): Tests {
  const test = settings.test!;
  const latest = new WeakMap<Copy, { key: string; ran: Ran }>();
  const swept = new SweptCases();
  return {
    units: [{ index: 0, name: "tests" }],
    async run(copy, trial, isRepeat) {
      // Pins that one command runs together share its control.
      const key = JSON.stringify([test.includes("{pin}") && trial.pin, !writesResults(settings) && trial.because]);
      const known = isRepeat && latest.get(copy)?.key === key ? latest.get(copy)!.ran : undefined;
      const ran = known?.succeeded ? known : await runCommand(settings, copy, trial);
      latest.set(copy, { key, ran });
      const outcome = outcomeOf(ran, trial, test, copy.cwd);
      const judged = outcome.status === "passed" ? outcome : { ...outcome, mayBeChance: mayBeChance(outcome) };
      return trial.unit ? swept.outcomeOf(judged, ran.cases, ran.durationMs) : judged;
    },
  };
}
