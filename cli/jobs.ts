// A job is this same command line in a child process, on a smaller shard. So jobs share no state, use every core even
// where the harness itself is the bottleneck, and are joined by the code that joins shards.
import { fork, type ChildProcess } from "node:child_process";
import { cleanUpAtExit, signalGroup } from "../conformance/processes/process-group.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { joinReports, type NamedReport } from "../conformance/report/merge.ts";
import { splitShard, type Share } from "../conformance/report/share.ts";
import type { Report, Shard } from "../schemas/generated/types.ts";

type Message = { progress: [done: number, total: number] } | { report: Report } | { inputError: string };

const PROGRESS_MILLISECONDS = 100;

/** Set where this process is a job. */
export const assignedShard: Shard | undefined =
  process.send && process.env.PROOFHOUSE_JOB ? JSON.parse(process.env.PROOFHOUSE_JOB) : undefined;
// A build or a test that runs Proofhouse itself must not take it for its own.
delete process.env.PROOFHOUSE_JOB;

function tell(message: Message): Promise<unknown> {
  return new Promise((resolve) => process.send!(message, resolve));
}

function leave(): never {
  process.exit(1);
}

/** Does the assigned shard, and hands the report to the parent. */
export async function runAsJob(work: (share: Share) => Promise<Report>): Promise<undefined> {
  process.on("disconnect", leave);
  let toldAt = -Infinity;
  function onProgress(done: number, total: number): void {
    if (done < total && performance.now() - toldAt < PROGRESS_MILLISECONDS) return;
    toldAt = performance.now();
    void tell({ progress: [done, total] });
  }
  try {
    await tell({ report: await work({ shard: assignedShard, onProgress }) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await tell({ inputError: error.message });
  } finally {
    process.off("disconnect", leave);
  }
}

function awaitReport(child: ChildProcess, name: string): Promise<NamedReport> {
  return new Promise((resolve, reject) => {
    child.on("message", (message: Message) => {
      if ("report" in message) resolve({ name, report: message.report });
      else if ("inputError" in message) reject(new InputError(message.inputError));
    });
    child.on("error", reject);
    child.on("close", (code, signal) => reject(new Error(`${name} ended with ${signal ?? code} and no report`)));
  });
}

/** Windows kills a job the moment that its parent exits, before the job can end what its build has started. */
function endTreeAtExit(child: ChildProcess): void {
  child.once(
    "exit",
    cleanUpAtExit(() => signalGroup(child, "SIGKILL")),
  );
}

/** Divides a share among `count` jobs, and joins their reports. */
export async function runJobs(count: number, { shard, onProgress }: Share): Promise<Report> {
  const words = process.argv.slice(2);
  const inputs = words.slice(0, words.includes("--") ? words.indexOf("--") : undefined);
  if (inputs.some((word, index) => word === "-" && !/^--(json|junit|html)$/.test(inputs[index - 1]!))) {
    throw new InputError("jobs cannot share standard input: name a file, or leave out --jobs");
  }
  const children = splitShard(shard, count).map((part) =>
    fork(process.argv[1]!, words, {
      env: { ...process.env, PROOFHOUSE_JOB: JSON.stringify(part) },
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    }),
  );
  if (process.platform === "win32") children.forEach(endTreeAtExit);
  const counts = children.map(() => [0, 0]);
  const sum = (column: number): number => counts.reduce((total, row) => total + row[column]!, 0);
  for (const [index, child] of children.entries()) {
    child.on("message", (message: Message) => {
      if (!("progress" in message)) return;
      counts[index] = message.progress;
      onProgress?.(sum(0), sum(1));
    });
  }
  try {
    return joinReports(
      await Promise.all(children.map((child, index) => awaitReport(child, `job ${index + 1}`))),
      shard,
    );
  } catch (error) {
    // A job that loses its parent stops its builds and exits, on every platform; a signal would not do that on Windows.
    for (const child of children) if (child.connected) child.disconnect();
    throw error;
  }
}
