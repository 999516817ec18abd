// A worker is a process and not a thread, since a mutant that fills a thread's heap can abort the whole program.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { Worker } from "node:worker_threads";

export type Called<Reply> =
  { kind: "answered"; reply: Reply } | { kind: "timed-out" } | { kind: "died"; message: string };

type Answer<Reply> = { reply: Reply } | { fault: string };

interface Started {
  child: ChildProcess;
  /** Settles when the worker has ended, with the reason. */
  ended: Promise<string>;
}

const MAX_HEAP_MEGABYTES = 512;
const MAX_KEPT_ERROR_CHARACTERS = 8000;
const PARENT_CHECK_MS = 500;

/** A worker that takes one call at a time. It starts when first needed, and again after a hang or a crash. */
export class Killable<Request, Reply> {
  #started: Started | undefined;

  /** `entry` is a compiled module that calls `answerCalls`. */
  constructor(readonly entry: URL | string) {}

  /** Start-up does not count towards `timeoutMs`. It rejects if the worker cannot start, or its function throws. */
  async call(request: Request, timeoutMs: number): Promise<Called<Reply>> {
    const { child, ended } = this.#started ?? (await this.#start());
    const called = await new Promise<Called<Answer<Reply>>>((resolve) => {
      const settle = (result: Called<Answer<Reply>>): void => {
        clearTimeout(timer);
        child.off("message", onAnswer).off("close", onClose);
        resolve(result);
      };
      const onAnswer = (reply: Answer<Reply>): void => settle({ kind: "answered", reply });
      const onClose = (): void => void ended.then((message) => settle({ kind: "died", message }));
      // An answer that waited while this thread was busy is read before the immediate, and wins.
      const timer = setTimeout(() => setImmediate(() => settle({ kind: "timed-out" })), timeoutMs);
      child.on("message", onAnswer).on("close", onClose);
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
    started?.child.kill("SIGKILL");
    await started?.ended;
  }

  async #start(): Promise<Started> {
    const child = fork(this.entry, {
      execArgv: [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let errors = "";
    child.stderr!.on("data", (chunk: Buffer) => (errors = (errors + chunk).slice(-MAX_KEPT_ERROR_CHARACTERS)));
    const ended = once(child, "close").then(([code, signal]) => {
      this.#started = undefined;
      if (/out of memory|invalid size/.test(errors)) return `it used more than ${MAX_HEAP_MEGABYTES} MB of memory`;
      return `it ended with ${signal ?? `exit code ${code}`}\n${errors}`.trim();
    });
    const failure = await Promise.race([once(child, "message").then(() => undefined), ended]);
    if (failure !== undefined) throw new Error(`the worker ${this.entry} did not start: ${failure}`);
    return (this.#started = { child, ended });
  }
}

/** The worker's side of a `Killable`. Call it once the worker is ready. */
export function answerCalls<Request, Reply>(answer: (request: Request) => Reply | Promise<Reply>): void {
  // A worker that is stuck in a loop cannot notice that its parent was killed, so a thread of its own watches.
  const watch = `setInterval(() => {
    try { process.kill(${process.ppid}, 0); } catch { process.kill(process.pid, "SIGKILL"); }
  }, ${PARENT_CHECK_MS});`;
  new Worker(watch, { eval: true }).unref();
  process.on("message", async ({ request }: { request: Request }) => {
    try {
      process.send!({ reply: await answer(request) });
    } catch (error) {
      process.send!({ fault: error instanceof Error ? error.stack : String(error) });
    }
  });
  process.send!("ready");
}
