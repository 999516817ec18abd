import { join } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { withSlashes } from "../../../conformance/files/slashes.ts";
import { Copy } from "../../copy/copy.ts";
import { WorkerInCopy } from "../../copy/worker.ts";
import type { Called } from "../../workers/killable.ts";
import type { UnitRun } from "../unit-run.ts";
import type {
  Fetched,
  FileResult,
  FileRun,
  Launch,
  Question,
  TestFile,
  WorkerRequest,
  WorkerResult,
} from "./messages.ts";
import { isGreen } from "./results.ts";
import { COMPILED_FOLDER, MAX_SETUP_MS, resultOfCall, type Server } from "./server.ts";

interface Started {
  worker: WorkerInCopy<WorkerRequest, unknown>;
  /** How many of the server's stale ids it has been told of. */
  staleCount: number;
  digests?: Server["digests"];
  /** How its last run left it. */
  last?: { isWorn: boolean; isControl: boolean };
}

/** A worker serves one project and environment. Past this many, the one that has been idle longest is stopped. */
const MAX_WORKERS = 3;
/** By itself Node 24 lets a worker keep some 200 MB of garbage. */
const YOUNG_HEAP_FLAG = "--max-semi-space-size=16";
/** A file whose run takes less than this many times as long with its packages loaded anew always gets them so. */
const MAX_RENEWAL_FACTOR = 1.5;

/** The run was red, and may have met packages that an earlier run had used. */
export function mayFailByPackages(run: UnitRun): boolean {
  return !isGreen(run) && run.observed?.usesPackage !== false;
}

/** One job's long-lived workers on the fast path. They take one run at a time. */
export class Workers {
  readonly #started = new Map<Launch, Started>();
  readonly #cheapToRenew = new Set<TestFile>();
  /** These have been red on used packages with no mutant on, as when one binds to the DOM or adds a hook as it loads. */
  readonly alwaysRenewed = new Set<TestFile>();
  #ownCopy: Copy | undefined;
  #fault: unknown;
  /** Stands for the process of the latest run. */
  latest: object | undefined;

  /** Tests see `jobNumber`, which counts from 1, as `VITEST_POOL_ID`. */
  constructor(
    readonly server: Server,
    readonly jobNumber: number = 1,
  ) {}

  /** The first job works in the server's copy, and each other job in its own. */
  get copy(): Copy {
    return this.jobNumber === 1 ? this.server.copy : (this.#ownCopy ??= new Copy(this.server.copy.original));
  }

  /** A mutant passes a whole file only on packages that remember nothing, unless the result says `usesPackage`. */
  async run(file: TestFile, run: FileRun, timeoutMs: number, isControl: boolean): Promise<FileResult> {
    const mustBeFresh = !isControl && !run.places;
    const renews =
      this.alwaysRenewed.has(file) ||
      (isControl && run.switches?.recordCoverage === true) ||
      (mustBeFresh && this.#cheapToRenew.has(file));
    const first = await this.#runOnce(file, run, renews, timeoutMs, isControl);
    if (isControl && mayFailByPackages(first)) this.alwaysRenewed.add(file);
    if (renews || !mustBeFresh || !isGreen(first) || !first.observed!.usesPackage) return first;
    const second = await this.#runOnce(file, run, true, timeoutMs, isControl);
    const factor = (second.observed?.durationMs ?? Infinity) / first.observed!.durationMs;
    if (factor < MAX_RENEWAL_FACTOR) this.#cheapToRenew.add(file);
    return second;
  }

  /** Starts the worker for a file ahead of its first run. It throws an `InputError` if vitest's runtime does not start. */
  async prepare(file: TestFile): Promise<void> {
    if (!this.#started.has(file.launch!)) this.#started.set(file.launch!, await this.#start(file, file.launch!));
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

  async #runOnce(
    file: TestFile,
    run: FileRun,
    renewsPackages: boolean,
    timeoutMs: number,
    isControl: boolean,
  ): Promise<FileResult> {
    const launch = file.launch!;
    const { last, worker } = this.#started.get(launch) ?? {};
    // The control after a mutant is there to meet what was left in the process.
    if (last?.isWorn && (last.isControl || !isControl)) {
      this.#started.delete(launch);
      await worker!.kill();
    }
    const started = this.#started.get(launch) ?? (await this.#start(file, launch));
    this.#started.delete(launch);
    const stale = this.#here(this.server.staleIds.slice(started.staleCount));
    const digests = started.digests === this.server.digests ? undefined : this.server.digests;
    Object.assign(started, { staleCount: started.staleCount + stale.length, digests: this.server.digests });
    const request = { op: "run", context: this.#here(file.context!), run, renewsPackages, stale, digests } as const;
    this.latest = started;
    const called = (await started.worker.call(request, timeoutMs, isControl)) as Called<WorkerResult>;
    if (called.kind === "answered" && called.reply.observed!.spent) await started.worker.kill();
    started.last = { isWorn: called.kind === "answered" && called.reply.isWorn === true, isControl };
    if (started.worker.isRunning) this.#started.set(launch, started);
    // With no server every import fails, which must not be blamed on a mutant.
    if (this.#fault) throw this.#fault;
    return resultOfCall(called, timeoutMs);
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
      execArgv: [YOUNG_HEAP_FLAG, ...execArgv],
      onQuestion,
    });
    const request = {
      root: this.copy.cwd,
      start: { ...start, poolId: this.jobNumber },
      context: this.#here(file.context!),
      copyFolder: this.copy.folder,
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
