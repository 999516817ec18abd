import type { RunnerSettings } from "../../manifest.ts";
import type { Outcome, Runner, Trial } from "../runner.ts";
import { Copy } from "./copy.ts";
import { runTests } from "./run-tests.ts";
import { runShell } from "./shell.ts";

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
    if (settings.serve === undefined) return runTests(settings, trial, copy.cwd, copy.scratch, process.env);
    return (await import("./serve.ts")).proveServer(settings.serve, copy.cwd, trial);
  }

  return { remembers: true, run, reset, close: reset };
}
