// Reads vitest's tree of tasks, which is the same in a worker and on the server.
import { stripVTControlCharacters } from "node:util";
import type { RunnerTask, RunnerTestCase, RunnerTestFile } from "vitest";
import type { Failure, TestResult } from "./messages.ts";

export const OUTSIDE_TESTS = -1;
export const OVERRUN: Failure = {
  kind: "timeout",
  message: "a loop ran far longer than it does with no mutant",
};

const MAX_MESSAGE_CHARACTERS = 500;
const TIMED_OUT = /^(Test|Hook|The \w+ phase of "\w+" hook) timed out (in|after) \d+ms/;
/** Whether this fails a file depends on an environment variable, and it says nothing about the code. */
const OBSOLETE_SNAPSHOTS = /^Obsolete snapshots found/;

export function failureOf(kind: Failure["kind"], error: unknown, where: string = ""): Failure {
  const text = stripVTControlCharacters(String((error as Error | undefined)?.message ?? error));
  const timedOut = TIMED_OUT.test(text);
  const message = timedOut ? text.split("\n")[0]! : text.slice(0, MAX_MESSAGE_CHARACTERS);
  return { kind: timedOut ? "timeout" : kind, message: where + message };
}

/** The tests under a task, in the order of their declaration. */
export function testsOf(task: RunnerTask): RunnerTestCase[] {
  return task.type === "test" ? [task] : task.tasks.flatMap(testsOf);
}

/** The suites around a test, outermost first and without the file, and then the test. */
function lineageOf(task: RunnerTask): RunnerTask[] {
  return task.suite && !("filepath" in task.suite) ? [...lineageOf(task.suite), task] : [task];
}

/** A hook that throws is left in the state "run". */
function failedInBody({ result }: RunnerTestCase): boolean {
  if (result?.hooks?.beforeEach === "run") return false;
  return result?.hooks?.afterEach !== "run" || (result.errors?.length ?? 0) > 1;
}

export function resultOf(test: RunnerTestCase, place: number, inBody: boolean = failedInBody(test)): TestResult {
  const { result, location } = test;
  const lineage = lineageOf(test);
  return {
    place,
    names: lineage.map(({ name }) => name),
    state: result?.state === "pass" ? "passed" : result?.state === "fail" ? "failed" : "skipped",
    failure: result?.state === "fail" ? failureOf(inBody ? "body" : "outside", result.errors?.[0]) : undefined,
    durationMs: result?.duration ?? 0,
    table: lineage.some(({ each }) => each) ? `${location?.line}:${location?.column}` : undefined,
  };
}

/** The first error of the file itself or of a suite: in an import, or in a hook that runs once. */
export function suiteFailure(task: RunnerTestFile | RunnerTask): Failure | undefined {
  if (task.type === "test") return undefined;
  const error = task.result?.errors?.find(({ message }) => !OBSOLETE_SNAPSHOTS.test(message));
  if (error) return failureOf("outside", error, "outside any test: ");
  return task.tasks.map(suiteFailure).find(Boolean);
}
