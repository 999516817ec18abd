import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { InputError } from "../../../conformance/input-error.ts";
import { readText } from "../../anchors/source.ts";
import type { RunnerSettings } from "../../manifest.ts";
import { matchFiles } from "../../project-files.ts";
import type { Outcome, Runner, Trial } from "../runner.ts";
import { Copy, isInside } from "./copy.ts";
import { outcomeOfPin } from "./pinned-case.ts";
import { readResults, type TestCase } from "./results.ts";
import { fillCommand, runShell } from "./shell.ts";

async function runTests({ test, results }: RunnerSettings, copy: Copy, { pin, timeoutMs }: Trial): Promise<Outcome> {
  const named = resolve(copy.cwd, results ?? join(copy.scratch, "results.xml"));
  const findResults = (): string[] =>
    existsSync(named) ? [named] : matchFiles(results ?? [], [], copy.cwd).map((file) => resolve(copy.cwd, file));
  // What an earlier trial wrote must never be read as this one's, and nothing of the user's may be deleted.
  const stale = findResults();
  if (![named, ...stale.map((file) => realpathSync(file))].every((file) => isInside(copy.scratch, file))) {
    throw new InputError(`"results" must name only files inside the project`);
  }
  for (const file of stale) rmSync(file);
  if (test!.includes("{results}")) mkdirSync(resolve(named, ".."), { recursive: true });
  const command = fillCommand(test!, { pin: String(pin), results: named });
  const { timedOut, ending, output } = await runShell(command, copy.cwd, timeoutMs);
  if (timedOut) return { status: "timed-out", output };
  const files = findResults();
  if (files.length === 0)
    return { status: "failed-outside", message: `The tests ended with ${ending} and wrote no results.`, output };
  const cases: TestCase[][] = [];
  for (const file of files) {
    try {
      cases.push(readResults(readText(file)));
    } catch (error) {
      const message = `Cannot read ${results ? relative(copy.cwd, file) : "the results"}: ${(error as Error).message}`;
      return { status: "failed-outside", message, output };
    }
  }
  const outcome = outcomeOfPin(cases.flat(), pin as string | undefined);
  return outcome.status === "failed-outside" || outcome.status === "pin-missing" ? { ...outcome, output } : outcome;
}

/** Patches a copy of the project, and runs the manifest's commands in it. A build may take `buildTimeoutMs`. */
export function createCommandRunner(settings: RunnerSettings, buildTimeoutMs: number): Runner {
  let copy: Copy | undefined;
  let isBuilt = false;

  async function reset(): Promise<void> {
    copy?.remove();
    [copy, isBuilt] = [undefined, false];
  }

  async function run(trial: Trial): Promise<Outcome> {
    copy ??= new Copy(settings.copy);
    if (copy.apply(trial.patch)) isBuilt = false;
    if (settings.build !== undefined && !isBuilt) {
      const { timedOut, succeeded, ending, output } = await runShell(settings.build, copy.cwd, buildTimeoutMs);
      // A slow build is not a hang of the pin, which is what a mutation may expect.
      const message = timedOut ? `The build took over ${buildTimeoutMs / 1000} s.` : `The build ended with ${ending}.`;
      if (timedOut || !succeeded) return { status: "does-not-compile", message, output };
      isBuilt = true;
    }
    if (settings.serve === undefined) return runTests(settings, copy, trial);
    return (await import("./serve.ts")).proveServer(settings.serve, copy.cwd, trial);
  }

  return { remembers: true, run, reset, close: reset };
}
