// A worker is a process and not a thread, since a mutant that fills a thread's heap can abort the whole program.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { LEADS_GROUP, signalGroup } from "../../conformance/processes/process-group.ts";
import { startWatchdog } from "./watchdog.ts";

export type Called<Reply> =
  { kind: "answered"; reply: Reply } | { kind: "timed-out" } | { kind: "died"; message: string };

export interface KillableOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** In place of the default, which limits the heap. */
  execArgv?: string[];
  /** Answers the worker's `askParent`. The time that it takes starts the call's limit anew. */
  onQuestion?: (question: never) => Promise<unknown>;
}

type Answer<Reply> = { reply: Reply } | { fault: string };

/** Code under test may use `process.send` too, so each of our messages says what it is. */
type FromWorker<Reply> = { answer?: Answer<Reply>; asked?: { id: number; question: never } } | null;
type ToWorker<Request> = { request: Request } | { id: number; response: unknown };

interface Started {
  child: ChildProcess;
  /** Settles when the worker has ended, with the reason. */
  ended: Promise<string>;
}

const MAX_HEAP_MEGABYTES = 512;
const MAX_KEPT_ERROR_CHARACTERS = 8000;

/** A worker that takes one call at a time. It starts when first needed, and again after a hang or a crash. */
export class Killable<Request, Reply> {
  #started: Started | undefined;

  /** `entry` is a compiled module that calls `answerCalls`. */
  constructor(
    readonly entry: URL | string,
    readonly options: KillableOptions = {},
  ) {}

  get isRunning(): boolean {
    return this.#started !== undefined;
  }

  /** Start-up does not count towards `timeoutMs`. It rejects if the worker cannot start, or its function throws. */
  async call(request: Request, timeoutMs: number): Promise<Called<Reply>> {
    const isStarting = !this.#started;
    const { child, ended } = (this.#started ??= this.#start());
    const called = await new Promise<Called<Answer<Reply>>>((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const settle = (result: Called<Answer<Reply>>): void => {
        clearTimeout(timer);
        child.off("message", onMessage).off("close", onClose);
        resolve(result);
      };
      // An answer that waited while this thread was busy is read before the immediate, and wins.
      const startClock = (): void => {
        timer ??= setTimeout(() => setImmediate(() => settle({ kind: "timed-out" })), timeoutMs);
      };
      const onMessage = async (message: FromWorker<Reply>): Promise<void> => {
        // A worker's first message says that it is ready.
        startClock();
        if (message?.answer) settle({ kind: "answered", reply: message.answer });
        if (!message?.asked) return;
        timer!.refresh();
        const response = await this.options.onQuestion?.(message.asked.question);
        timer!.refresh();
        child.send({ id: message.asked.id, response }, () => {});
      };
      const onEnd = (message: string): void =>
        timer
          ? settle({ kind: "died", message })
          : reject(new Error(`the worker ${this.entry} did not start: ${message}`));
      const onClose = (): void => void ended.then(onEnd, reject);
      if (isStarting) ended.catch(reject);
      else startClock();
      child.on("message", onMessage).on("close", onClose);
      // It waits in the channel, so a worker that is starting goes on to its work even while this thread is busy.
      child.send({ request }, () => {});
    });
    if (called.kind !== "answered") {
      await this.kill();
      return called;
    }
    if ("fault" in called.reply) throw new Error(`in a worker: ${called.reply.fault}`);
    return { kind: "answered", reply: called.reply.reply };
  }

  async kill(): Promise<void> {
    const started = this.#started;
    if (started) signalGroup(started.child, "SIGKILL");
    await started?.ended;
  }

  #start(): Started {
    const { cwd, env, execArgv = [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`] } = this.options;
    const child = fork(this.entry, {
      cwd,
      env,
      execArgv,
      ...LEADS_GROUP,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    child.once("exit", () => signalGroup(child, "SIGKILL"));
    let errors = "";
    child.stderr!.on("data", (chunk: Buffer) => (errors = (errors + chunk).slice(-MAX_KEPT_ERROR_CHARACTERS)));
    const ended = once(child, "close").then(([code, signal]) => {
      this.#started = undefined;
      const limit = this.options.execArgv ? "Node's limit" : `${MAX_HEAP_MEGABYTES} MB`;
      if (/out of memory|invalid size/.test(errors)) return `it used more than ${limit} of memory`;
      return `it ended with ${signal ?? `exit code ${code}`}\n${errors}`.trim();
    });
    return { child, ended };
  }
}

const waiting = new Map<number, (response: unknown) => void>();
let questionCount = 0;
let sendToParent: (message: unknown) => void;

/** The worker's side of a `Killable`. Call it once the worker is ready. */
export function answerCalls<Request, Reply>(answer: (request: Request) => Reply | Promise<Reply>): void {
  startWatchdog(true);
  const send = (sendToParent = process.send!.bind(process));
  process.on("message", async (message: ToWorker<Request>) => {
    if ("id" in message) return waiting.get(message.id)?.(message.response);
    try {
      send({ answer: { reply: await answer(message.request) } });
    } catch (error) {
      send({ answer: { fault: error instanceof Error ? error.stack : String(error) } });
    }
  });
  send("ready");
}

/** In a worker, during a call: puts a question to the parent's `onQuestion`. */
export function askParent<Response>(question: unknown): Promise<Response> {
  const id = questionCount++;
  return new Promise<Response>((resolve) => {
    waiting.set(id, resolve as (response: unknown) => void);
    sendToParent({ asked: { id, question } });
  }).finally(() => waiting.delete(id));
}
