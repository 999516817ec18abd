import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { InputError } from "../../../conformance/input-error.ts";
import { readText } from "../../anchors/source.ts";
import type { RunnerSettings } from "../../manifest.ts";
import { matchFiles } from "../../project-files.ts";
import type { Outcome, Trial } from "../runner.ts";
import { isInside } from "./copy.ts";
import { outcomeOfPin } from "./pinned-case.ts";
import { readResults, type TestCase } from "./results.ts";
import { fillCommand, runShell } from "./shell.ts";

/** Runs the manifest's `test` in `cwd`, and reads what the pin did. Only files inside `scratch` are ever deleted. */
export async function runTests(
  { test, results }: RunnerSettings,
  { pin, timeoutMs }: Trial,
  cwd: string,
  scratch: string,
  env: NodeJS.ProcessEnv,
): Promise<Outcome> {
  const named = resolve(cwd, results ?? join(scratch, "results.xml"));
  const findResults = (): string[] =>
    existsSync(named) ? [named] : matchFiles(results ?? [], [], cwd).map((file) => resolve(cwd, file));
  // What an earlier trial wrote must never be read as this one's, and nothing of the user's may be deleted.
  const stale = findResults();
  if (![named, ...stale.map((file) => realpathSync(file))].every((file) => isInside(scratch, file))) {
    throw new InputError(`"results" must name only files inside the project`);
  }
  for (const file of stale) rmSync(file);
  if (test!.includes("{results}")) mkdirSync(resolve(named, ".."), { recursive: true });
  const command = fillCommand(test!, { pin: String(pin), results: named });
  const { timedOut, ending, output } = await runShell(command, cwd, timeoutMs, env);
  if (timedOut) return { status: "timed-out", output };
  const files = findResults();
  if (files.length === 0)
    return { status: "failed-outside", message: `The tests ended with ${ending} and wrote no results.`, output };
  const cases: TestCase[][] = [];
  for (const file of files) {
    try {
      cases.push(readResults(readText(file)));
    } catch (error) {
      const message = `Cannot read ${results ? relative(cwd, file) : "the results"}: ${(error as Error).message}`;
      return { status: "failed-outside", message, output };
    }
  }
  const outcome = outcomeOfPin(cases.flat(), pin as string | undefined);
  return outcome.status === "failed-outside" || outcome.status === "pin-missing" ? { ...outcome, output } : outcome;
}
