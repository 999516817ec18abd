import { join } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { type Called, Killable } from "../../killable.ts";
import type { FileResult, FileRun, Launch, Question, TestFile, WorkerRequest } from "./messages.ts";
import { COMPILED_FOLDER, MAX_SETUP_MS, resultOfCall, type Server } from "./server.ts";

interface Started {
  worker: Killable<WorkerRequest, unknown>;
  /** How many of the server's stale ids it has been told of. */
  staleCount: number;
}

/** A worker serves one project and environment. Past this many, the one that has been idle longest is stopped. */
const MAX_WORKERS = 3;

/** One job's long-lived workers on the fast path. They take one run at a time. */
export class Workers {
  readonly #started = new Map<Launch, Started>();
  #fault: unknown;

  /** Tests see `jobNumber`, which counts from 1, as `VITEST_POOL_ID`. */
  constructor(
    readonly server: Server,
    readonly jobNumber: number = 1,
  ) {}

  async run(file: TestFile, run: FileRun, timeoutMs: number): Promise<FileResult> {
    const launch = file.launch!;
    const started = this.#started.get(launch) ?? (await this.#start(file, launch));
    this.#started.delete(launch);
    const stale = this.server.staleIds.slice(started.staleCount);
    started.staleCount += stale.length;
    const { digests } = this.server;
    const called = await started.worker.call({ op: "run", context: file.context, run, stale, digests }, timeoutMs);
    const result = resultOfCall(called as Called<FileResult>, timeoutMs);
    if (result.observed?.spent === false) this.#started.set(launch, started);
    else await started.worker.kill();
    // With no server every import fails, which must not be blamed on a mutant.
    if (this.#fault) throw this.#fault;
    return result;
  }

  /** The next run gets a new process. */
  async stop(): Promise<void> {
    const stopping = [...this.#started.values()].map(({ worker }) => worker.kill());
    this.#started.clear();
    await Promise.all(stopping);
  }

  async #start(file: TestFile, launch: Launch): Promise<Started> {
    for (const [idle, { worker }] of [...this.#started].slice(0, 1 - MAX_WORKERS)) {
      this.#started.delete(idle);
      await worker.kill();
    }
    const { root } = this.server.options;
    const onQuestion = (question: Question): Promise<unknown> =>
      this.server.ask(file, question).catch((error: Error) => {
        this.#fault = error;
        return { error: { message: error.message } };
      });
    const { env, execArgv } = launch;
    const worker = new Killable(join(COMPILED_FOLDER, "worker.js"), { cwd: root, env, execArgv, onQuestion });
    const start = { ...launch.start, poolId: this.jobNumber };
    const called = await worker.call({ op: "start", root, start, context: file.context }, MAX_SETUP_MS);
    if (called.kind === "answered" && called.reply === undefined) {
      return { worker, staleCount: this.server.staleIds.length };
    }
    await worker.kill();
    const cause = called.kind === "answered" ? called.reply : called.kind === "died" ? called.message : "it hung";
    throw new InputError(`vitest could not start a worker for ${file.path}: ${cause}`);
  }
}
