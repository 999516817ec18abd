import { join } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { withSlashes } from "../../../conformance/files/slashes.ts";
import { Copy } from "../../copy/copy.ts";
import { WorkerInCopy } from "../../copy/worker.ts";
import type { Called } from "../../killable.ts";
import type { Fetched, FileResult, FileRun, Launch, Question, TestFile, WorkerRequest } from "./messages.ts";
import { COMPILED_FOLDER, MAX_SETUP_MS, resultOfCall, type Server } from "./server.ts";

interface Started {
  worker: WorkerInCopy<WorkerRequest, unknown>;
  /** How many of the server's stale ids it has been told of. */
  staleCount: number;
}

/** A worker serves one project and environment. Past this many, the one that has been idle longest is stopped. */
const MAX_WORKERS = 3;

/** One job's long-lived workers on the fast path. They take one run at a time. */
export class Workers {
  readonly #started = new Map<Launch, Started>();
  #ownCopy: Copy | undefined;
  #fault: unknown;

  /** Tests see `jobNumber`, which counts from 1, as `VITEST_POOL_ID`. */
  constructor(
    readonly server: Server,
    readonly jobNumber: number = 1,
  ) {}

  /** The first job works in the server's copy, and each other job in its own. */
  get copy(): Copy {
    return this.jobNumber === 1 ? this.server.copy : (this.#ownCopy ??= new Copy(this.server.copy.original));
  }

  async run(file: TestFile, run: FileRun, timeoutMs: number, isControl: boolean): Promise<FileResult> {
    const launch = file.launch!;
    const started = this.#started.get(launch) ?? (await this.#start(file, launch));
    this.#started.delete(launch);
    const stale = this.#here(this.server.staleIds.slice(started.staleCount));
    started.staleCount += stale.length;
    const request = { op: "run", context: this.#here(file.context), run, stale, digests: this.server.digests } as const;
    const called = await started.worker.call(request, timeoutMs, isControl);
    if (started.worker.isRunning) this.#started.set(launch, started);
    // With no server every import fails, which must not be blamed on a mutant.
    if (this.#fault) throw this.#fault;
    return resultOfCall(called as Called<FileResult>, timeoutMs);
  }

  /** The next run gets a new process. */
  async stop(): Promise<void> {
    const stopping = [...this.#started.values()].map(({ worker }) => worker.kill());
    this.#started.clear();
    await Promise.all(stopping);
  }

  async close(): Promise<void> {
    await this.stop();
    this.#ownCopy?.close();
  }

  /** What the server says, as it holds in this job's copy. */
  #here<Value>(value: Value): Value {
    return this.server.copy.toOther(this.copy, value);
  }

  async #ask(file: TestFile, question: Question): Promise<Fetched> {
    const answer = await this.server.ask(file, this.copy.toOther(this.server.copy, question));
    if (answer.result || this.copy === this.server.copy) return this.#here(answer);
    // A test may import a file that it has just written, which only this job's copy has.
    const [id, ...rest] = question.parameters as string[];
    const isFromRoot =
      question.method === "fetch" && id!.startsWith("/") && !id!.startsWith("/@") && this.copy.toOriginal(id) === id;
    const own = isFromRoot ? `/@fs/${withSlashes(this.#here(file.root)).replace(/^\//, "")}${id}` : id;
    const second = await this.server.ask(file, { ...question, parameters: [own, ...rest] });
    return this.#here(second.result ? second : answer);
  }

  async #start(file: TestFile, launch: Launch): Promise<Started> {
    for (const [idle, { worker }] of [...this.#started].slice(0, 1 - MAX_WORKERS)) {
      this.#started.delete(idle);
      await worker.kill();
    }
    const onQuestion = (question: Question): Promise<unknown> =>
      this.#ask(file, question).catch((error: Error) => {
        this.#fault = error;
        return { error: { message: error.message } };
      });
    const { env, execArgv, start } = this.#here(launch);
    const worker = new WorkerInCopy<WorkerRequest, unknown>(join(COMPILED_FOLDER, "worker.js"), this.copy, {
      env,
      execArgv,
      onQuestion,
    });
    const request = {
      root: this.copy.cwd,
      start: { ...start, poolId: this.jobNumber },
      context: this.#here(file.context),
    };
    const called = await worker.call({ op: "start", ...request }, MAX_SETUP_MS, true);
    if (called.kind === "answered" && called.reply === undefined) {
      return { worker, staleCount: this.server.staleIds.length };
    }
    await worker.kill();
    const cause = called.kind === "answered" ? called.reply : called.kind === "died" ? called.message : "it hung";
    throw new InputError(`vitest could not start a worker for ${file.path}: ${cause}`);
  }
}
