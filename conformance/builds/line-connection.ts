import type { Readable, Writable } from "node:stream";
import type { Reply, Request } from "../../schemas/generated/types.ts";
import { LineSplitter, LineTooLongError } from "../wire/lines.ts";
import { BuildFault, describeRequest, HELLO_TIMEOUT_FACTOR, type Connection, type LinkOptions } from "./connection.ts";
import { OutputTail } from "../processes/output-tail.ts";
import { quoteLine, readReply } from "./read-reply.ts";

/** A timer may fire only because the harness was busy, with the reply already waiting to be read. */
const LAST_LOOK_MILLISECONDS = 100;

/** The two ends of a build, and its life. */
export interface Link {
  requests: Writable;
  replies: Readable;
  /** Its standard error, if it has one. */
  errors?: Readable;
  /** Resolves, with words such as "exited with code 1", when no more will come. */
  ended: Promise<string>;
  /** With `patient`, the build gets time to end by itself. If it does, and badly, this resolves with how. */
  stop(patient: boolean): Promise<string | undefined>;
}

interface Awaited {
  request: Request;
  resolve(reply: Reply): void;
  reject(fault: BuildFault): void;
}

/** The protocol over a pair of byte streams: matches replies to requests, keeps the log, and names each fault. */
export class LineConnection implements Connection {
  readonly #link: Link;
  readonly #options: LinkOptions;
  readonly #splitter = new LineSplitter();
  readonly #tail: OutputTail;
  readonly #awaited: Awaited[] = [];
  /** The last log line since a reply that holds `"seq"`, and so may be a reply gone wrong. */
  #suspect: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #fault: Promise<BuildFault> | undefined;
  #stopped: Promise<string | undefined> | undefined;
  #hasLeftUnanswered = false;
  #isClosed = false;

  constructor(link: Link, options: LinkOptions, tail: OutputTail = new OutputTail()) {
    this.#tail = tail;
    this.#link = link;
    this.#options = options;
    // Writing to a build that has died fails too, but how it ended says more.
    link.requests.on("error", () => {});
    link.replies.on("data", (chunk: Buffer) => this.#read(chunk));
    link.errors?.setEncoding("utf8").on("data", (text: string) => this.#log(text));
    void link.ended.then((how) => this.#fail(how, this.#unfinishedLine()));
  }

  send(request: Request, line: string): Promise<Reply> {
    if (this.#fault) {
      this.#hasLeftUnanswered = true;
      return this.#fault.then((fault) => Promise.reject(fault));
    }
    const { requests } = this.#link;
    // Requests sent in one turn of the event loop go out in one write.
    if (requests.writableCorked === 0) {
      requests.cork();
      process.nextTick(() => requests.uncork());
    }
    requests.write(`${line}\n`);
    return new Promise((resolve, reject) => {
      if (this.#awaited.push({ request, resolve, reject }) === 1) this.#resetTimer();
    });
  }

  takeOutput(): string {
    return this.#tail.take();
  }

  async close(): Promise<string | undefined> {
    clearTimeout(this.#timer);
    const fault = this.#fault;
    this.#isClosed = true;
    const ending = await (this.#stopped ??= this.#link.stop(true));
    // It died while nothing was asked of it, so no one has seen its last words.
    if (fault && !this.#hasLeftUnanswered) this.#tail.add((await fault).output);
    // Whoever was left with no reply has been told already.
    return this.#hasLeftUnanswered ? undefined : ending;
  }

  #log(text: string): void {
    this.#tail.add(text);
    this.#options.onOutput?.(text);
  }

  #read(chunk: Buffer): void {
    if (this.#fault) return this.#log(chunk.toString());
    const before = this.#awaited.length;
    try {
      this.#splitter.push(chunk, (line) => this.#take(line));
    } catch (error) {
      if (!(error instanceof LineTooLongError)) throw error;
      this.#link.replies.destroy();
      this.#fail(`did not end its line: ${error.message}`);
    }
    if (this.#awaited.length !== before) this.#resetTimer();
  }

  #take(line: Buffer): void {
    const reply = this.#fault ? undefined : readReply(line, this.#awaited[0]?.request);
    if (typeof reply === "string") return this.#fail(reply);
    if (reply) {
      this.#suspect = undefined;
      return this.#awaited.shift()!.resolve(reply);
    }
    const text = line.toString();
    if (text.includes('"seq"')) this.#suspect = quoteLine(text);
    if (text !== "") this.#log(`${text}\n`);
  }

  #resetTimer(): void {
    clearTimeout(this.#timer);
    const [next] = this.#awaited;
    const seconds = this.#options.timeoutSeconds * (next?.request.op === "hello" ? HELLO_TIMEOUT_FACTOR : 1);
    if (!next || seconds === 0 || this.#stopped) return;
    const giveUp = (): void => this.#fail(`timed out after ${Number(seconds.toFixed(3))} s`, this.#whySilent(), true);
    this.#timer = setTimeout(() => (this.#timer = setTimeout(giveUp, LAST_LOOK_MILLISECONDS)), seconds * 1000);
  }

  #unfinishedLine(): string[] {
    const pending = this.#splitter.pending();
    if (pending.length === 0) return [];
    return [`These ${pending.length} bytes came with no line end:`, `  ${quoteLine(pending.toString())}`];
  }

  #whySilent(): string[] {
    const unfinished = this.#unfinishedLine();
    const suspect = this.#suspect && [
      'This line holds "seq" but is not a reply. A reply is one JSON object, with "ok" or "error", alone on its line:',
      `  ${this.#suspect}`,
    ];
    if (suspect) return [...suspect, ...unfinished];
    if (unfinished.length > 0) return [...unfinished, "End each reply with a newline, and flush."];
    return ["No bytes are pending. Flush after each reply; if the build is only slow, raise --timeout."];
  }

  /** The first fault is the verdict: what the build does while it is being stopped only adds to its output. */
  #fail(what: string, advice: string[] = [], isTimeout: boolean = false): void {
    if (this.#fault || (this.#isClosed && this.#awaited.length === 0)) return;
    clearTimeout(this.#timer);
    const awaited = this.#awaited.splice(0);
    this.#hasLeftUnanswered = awaited.length > 0;
    const when = awaited[0] ? `during ${describeRequest(awaited[0].request)}` : "between requests";
    const message = [`${when}, the build ${what}`, ...advice].join("\n");
    this.#stopped ??= this.#link.stop(false);
    this.#fault = this.#stopped.then(() => new BuildFault(message, this.takeOutput(), isTimeout));
    void this.#fault.then((fault) => awaited.forEach(({ reject }) => reject(fault)));
  }
}
