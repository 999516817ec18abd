import { validateHello } from "#validators/protocol";
import type { Hello, Reply, Report, Request } from "../../schemas/generated/types.ts";
import { findViolation } from "../../schemas/violation.ts";
import { InputError } from "../messages/input-error.ts";
import { maskCommand, maskSecrets } from "../messages/secrets.ts";

import { quoteCommand } from "../messages/quote.ts";
import { LineTooLongError, MAX_LINE_BYTES } from "../wire/lines.ts";
import { BuildFault, type Connection, REFERENCE_NAME } from "./connection.ts";

/** A request, before the build numbers it. */
export type Ask<Each = Request> = Each extends Request ? Omit<Each, "seq"> : never;

/** Where a build comes from. */
export interface Transport {
  /** The BUILD part of a command line. */
  words: string[];
  /** Why a new connection is not a fresh process, where it is not. */
  whyNotFresh?: string;
  open(): Connection | Promise<Connection>;
}

export interface BuildOptions {
  /** Holds on to the first process, for a debugger that is attached to it. */
  neverRestart?: boolean;
  /** Flags that a rerun needs and that are no part of what the build is, such as `--timeout 60`. */
  rerunFlags?: string[];
  /** It is the game's reference, so a verdict on it says nothing about any other server. */
  isReference?: boolean;
  /** Gets each request's line, as it is sent. */
  onRequest?: (line: string) => void;
}

function readHello(reply: Reply): Hello | string {
  if ("error" in reply) return `the build answered hello with the error ${reply.error.code}: ${reply.error.message}`;
  const violation = findViolation(validateHello, reply.ok);
  const { protocol, name, version, profiles } = reply.ok as unknown as Hello;
  if (!violation) return { protocol, name, version, profiles };
  return `in the build's hello, ${violation.pointer} ${violation.message}`;
}

/** A server under test, whatever carries its messages. It starts when first needed, and again after a fault. */
export class Build {
  readonly #transport: Transport;
  readonly #options: BuildOptions;
  /** The transport's words, without their secrets. */
  readonly #shownWords: string[];
  readonly #notes = new Set<string>();
  #connection: Connection | undefined;
  #fault: BuildFault | undefined;
  #hello: Hello | undefined;
  #seq = 0;

  constructor(transport: Transport, options: BuildOptions = {}) {
    this.#transport = transport;
    this.#options = options;
    this.#shownWords = maskCommand(transport.words);
  }

  /** The BUILD part of a command line, to go at the end of a rerun command. */
  get words(): string[] {
    return [...(this.#options.rerunFlags ?? []), ...this.#shownWords];
  }

  /** Why `restart` gives no fresh process, where it does not. A check that needs one is then not run. */
  get whyNotFresh(): string | undefined {
    return this.#options.neverRestart ? "--debug never restarts the build" : this.#transport.whyNotFresh;
  }

  /** The report's `build` member. */
  describe(): NonNullable<Report["build"]> {
    const hello = this.#hello && {
      ...this.#hello,
      name: maskSecrets(this.#hello.name),
      version: maskSecrets(this.#hello.version),
    };
    // Quoted alike everywhere, so that shards from different platforms merge.
    const command = quoteCommand(this.#shownWords, "linux");
    return {
      command,
      ...(hello && { hello }),
      reference: this.#options.isReference || this.#hello?.name === REFERENCE_NAME,
    };
  }

  /** What a report must say of the build besides any verdict. It is complete once the build has been stopped. */
  get notes(): string[] {
    return [...this.#notes];
  }

  /** Makes sure that the build is running and has said hello. Throws a `BuildFault` if it will not. */
  async start(): Promise<Hello> {
    if (this.#connection && !this.#fault) return this.#hello!;
    if (this.#fault && this.#options.neverRestart) throw new BuildFault("--debug never restarts a build after a fault");
    this.#fault = undefined;
    this.#seq = 0;
    this.#connection = undefined;
    this.#connection = await this.#transport.open();
    const hello = readHello(await this.send({ op: "hello", protocol: 1 }));
    if (typeof hello === "string") return this.reject(hello);
    const [before, now] = [this.#hello ?? hello, hello].map((each) => JSON.stringify(each));
    if (before !== now) return this.reject(`the build's hello was ${before}, and after a restart is ${now}`);
    return (this.#hello = hello);
  }

  /** Sends a request to a started build. More may follow before the reply comes. Rejects with a `BuildFault`. */
  send(ask: Ask): Promise<Reply> {
    if (this.#fault) return Promise.reject(this.#fault);
    const connection = this.#connection!;
    const request = { seq: ++this.#seq, ...ask } as Request;
    const line = JSON.stringify(request);
    if (line.length > MAX_LINE_BYTES / 3 && Buffer.byteLength(line) > MAX_LINE_BYTES) {
      throw new InputError(`the ${ask.op} request cannot be sent: ${new LineTooLongError().message}`);
    }
    this.#options.onRequest?.(line);
    return connection.send(request, line).catch((fault: BuildFault) => {
      if (connection === this.#connection) this.#fault = fault;
      throw fault;
    });
  }

  /** Stops the build for breaking the protocol, and throws the `BuildFault`. */
  async reject(message: string): Promise<never> {
    await this.#connection!.close();
    throw (this.#fault = new BuildFault(message, this.takeOutput()));
  }

  /** Leaves the build in a process, or on a connection, that has done nothing but say hello. */
  async restart(): Promise<void> {
    if (this.#seq > 1 && !this.#options.neverRestart) await this.stop();
    await this.start();
  }

  /** The tail of what the build printed since the last call. */
  takeOutput(): string {
    return this.#connection?.takeOutput() ?? "";
  }

  /** Leaves no process behind. Whoever made the build calls this, in a `finally`. */
  async stop(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    const ending = await connection?.close();
    if (!ending) return;
    // One sample of the output is enough, and an engine's differs with every start.
    const note = `After its last reply, the build ${ending}.`;
    const output = connection!.takeOutput();
    if (this.notes.some((each) => each.startsWith(note))) return;
    this.#notes.add(output === "" ? note : `${note} Its output ends:\n${output.replace(/^/gm, "  | ")}`);
  }
}
