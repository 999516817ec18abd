import { relative } from "node:path";
import { suggest } from "../../../conformance/messages/nearest.ts";
import type { Job, Outcome, Trial } from "../runner.ts";
import type { Failure, TestResult } from "../unit-run.ts";
import type { FileResult } from "./messages.ts";
import { testsNamed } from "./names.ts";
import type { Server } from "./server.ts";
import type { Workers } from "./workers.ts";
import { withSlashes } from "../../../conformance/files/slashes.ts";

const STATUSES = { body: "failed", outside: "failed-outside", timeout: "timed-out" } as const;

function outcomeOf({ kind, message }: Failure): Outcome {
  return { status: STATUSES[kind], message };
}

export function isSealed({ observed }: FileResult): boolean {
  return observed !== undefined && !observed.mayTouchOutside && !observed.usesPackage && !observed.spent;
}

function titleOf({ names }: TestResult): string {
  return names.join(" > ");
}

function missing(what: string, wanted: string, known: string[]): Outcome {
  return { status: "pin-missing", message: `${what} ${JSON.stringify(wanted)}${suggest(wanted, known)}` };
}

/** What one file's run says of the pin, or with no `names` of all its tests. */
function judgeFile({ tests, failure }: FileResult, names: readonly string[] | undefined): Outcome {
  const rows = names ? testsNamed(tests, names) : tests;
  if (names && rows.length > 1 && rows.some(({ table }) => table === undefined || table !== rows[0]!.table)) {
    return {
      status: "pin-ambiguous",
      message: `${rows.length} tests have the name ${JSON.stringify(names.join(" > "))}`,
    };
  }
  const failed = rows.find((row) => row.failure?.kind === "body") ?? rows.find((row) => row.failure);
  if (failed) {
    const { kind, message } = failed.failure!;
    return outcomeOf({ kind, message: names && rows.length === 1 ? message : `${titleOf(failed)}: ${message}` });
  }
  if (failure) return outcomeOf(failure);
  if (!names) return { status: "passed" };
  if (rows.length === 0) return missing("the file has no test named", names.join(" > "), tests.map(titleOf));
  const skipped = rows.find(({ state }) => state === "skipped");
  return skipped
    ? { status: "pin-skipped", message: `${JSON.stringify(titleOf(skipped))} is skipped` }
    : { status: "passed" };
}

/** Runs pins in the project's own vitest, in a copy, with the patch served from memory. */
export function pinnedJob(server: Server, workers: Workers): Job {
  async function run({ patch, pin, timeoutMs }: Trial): Promise<Outcome> {
    const [path, ...rest] = (pin ?? []) as readonly string[];
    const names = path === undefined ? undefined : rest;
    const suite = await server.open();
    const files = suite.files.filter((file) => path === undefined || file.path === path);
    if (files.length === 0) {
      if (path === undefined) return { status: "pin-missing", message: "vitest finds no test file" };
      const show = (file: string): string => withSlashes(relative(server.options.root, file));
      return missing(
        "vitest's configuration includes no test file",
        show(path),
        suite.files.map((file) => show(file.path)),
      );
    }
    await server.serve(patch);
    const isControl = server.copy.isControl(patch);
    const results: FileResult[] = [];
    for (const file of files) {
      const result = await (file.launch ? workers : server).run(file, { names, bail: !names }, timeoutMs, isControl);
      results.push(result);
      const outcome = judgeFile(result, names);
      if (outcome.status === "passed") continue;
      // A process that hung or died took its record of what it had loaded with it.
      if (outcome.status === "timed-out" || result.isLost) return { ...outcome, unloaded: [] };
      const unloaded = server.unloaded(results);
      const mayNotCompile = outcome.status === "failed-outside" || unloaded.length > 0 || !file.launch;
      const complaint = mayNotCompile ? await server.compile(file) : undefined;
      // A red is never sealed: what it leaves in a built-in must be found before the next mutant meets it.
      if (complaint) return { status: "does-not-compile", message: complaint, unloaded: [] };
      return { ...outcome, unloaded, ...(result.observed?.usedChance && { mayBeChance: true }) };
    }
    const passed = results.flatMap(({ tests }) => tests.filter(({ state }) => state === "passed"));
    if (passed.length === 0) return { status: "pin-skipped", message: "every test is skipped" };
    return {
      status: "passed",
      unloaded: server.unloaded(results),
      sealed: results.every(isSealed),
      testsRun: names ? undefined : passed.length,
    };
  }

  return { run, restart: () => workers.stop() };
}
