import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { readText } from "../../anchors/source.ts";
import { isInside } from "../../copy/paths.ts";
import { type RunnerSettings, writesResults } from "../../manifest.ts";
import { matchFiles } from "../../project-files.ts";
import { OutputSearch } from "../because.ts";
import type { Outcome, Trial } from "../runner.ts";
import { outcomeOfPin } from "./pinned-case.ts";
import { readResults } from "./results.ts";
import { fillCommand, runShell } from "./shell.ts";
import type { TestCase } from "./test-case.ts";

/** With no result file, there is only the exit code and what was printed. */
async function runCheck(
  test: string,
  { pin, because, timeoutMs }: Trial,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<Outcome> {
  const search = because === undefined ? undefined : new OutputSearch(because);
  const command = fillCommand(test, { pin: String(pin), results: "" });
  const { timedOut, succeeded, ending, output } = await runShell(command, cwd, timeoutMs, env, search?.add);
  if (timedOut) return { status: "timed-out", output };
  const holdsBecause = search?.found;
  if (succeeded) return { status: "passed", holdsBecause };
  return { status: "failed-somewhere", message: `The tests ended with ${ending}.`, output, holdsBecause };
}

/** Runs the manifest's `test` in `cwd`, and reads what the pin did. Only files inside `scratch` are ever deleted. */
export async function runTests(
  settings: RunnerSettings,
  trial: Trial,
  cwd: string,
  scratch: string,
  env: NodeJS.ProcessEnv,
): Promise<Outcome> {
  const [{ test, results }, { pin, timeoutMs }] = [settings, trial];
  if (!writesResults(settings)) return runCheck(test!, trial, cwd, env);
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
  const { timedOut, succeeded, ending, output } = await runShell(command, cwd, timeoutMs, env);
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
  // Where all the tests ran, a path that leads to another file is that file's.
  const mayBePinnedFile = (path: string): boolean =>
    test!.includes("{pin}") ||
    (existsSync(resolve(cwd, String(pin).split("::")[0]!)) && !existsSync(resolve(cwd, `${path}.py`)));
  const outcome = outcomeOfPin(cases.flat(), trial, mayBePinnedFile);
  // A process that dies leaves results for only the tests before it, and those may all be green.
  if (pin === undefined && outcome.status === "passed" && !succeeded)
    return {
      status: "failed-outside",
      message: `The results show no failure, but the tests ended with ${ending}.`,
      output,
    };
  return outcome.status === "failed-outside" || outcome.status === "pin-missing" ? { ...outcome, output } : outcome;
}
