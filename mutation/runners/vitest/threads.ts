// On the slow path, a thread starts sooner than a process. So a test file runs in one wherever it cannot tell the two apart.
import type { SlowResult } from "./messages.ts";
import { isGreen } from "./results.ts";

/** What acts otherwise in a thread, or would act on the host. No mutant puts any of these into a file. */
export const NEEDS_PROCESS =
  /\b(TZ|chdir|umask|isMainThread|worker_threads|process\.(abort|disconnect|kill|on|once|pid|send|std(in|out|err)|title))\b/;
const REFUSED_IN_THREADS = /not supported in workers/;

/** Whether a run in a thread shows what a run in a process would have. */
export function holdsForProcess(result: SlowResult, isControl: boolean): boolean {
  const { tests, failure, report, needsProcess } = result;
  if (needsProcess || report?.mayTouchOutside) return false;
  if (isControl) return isGreen(result) && report !== undefined;
  return ![failure, ...tests.map((test) => test.failure)].some((each) => REFUSED_IN_THREADS.test(each?.message ?? ""));
}
