import type { Reply, Request } from "../../schemas/generated/types.ts";

/** The name in the hello of Proofhouse's own reference. */
export const REFERENCE_NAME = "proofhouse-reference";

/** Engines start slowly, so the hello gets this many times the usual wait. */
export const HELLO_TIMEOUT_FACTOR = 6;

/** The build crashed, hung or broke the protocol. By the time this is thrown, it has been stopped. */
export class BuildFault extends Error {
  constructor(
    message: string,
    /** The tail of what it printed. */
    readonly output: string = "",
    /** It was given up on, so meeting the fault again would take as long again. */
    readonly isTimeout: boolean = false,
  ) {
    super(message);
  }
}

/** One life of a build: a process, a socket, or a handler in this process. */
export interface Connection {
  /** `line` is the request as JSON. Replies come in order; after a fault, every one rejects with that `BuildFault`. */
  send(request: Request, line: string): Promise<Reply>;
  /** The tail of what the build printed since the last call. */
  takeOutput(): string;
  /** Resolves with words such as "exited with code 3" if the build, though it answered everything, ended badly. */
  close(): Promise<string | undefined>;
}

/** How to treat a build that is outside this process. */
export interface LinkOptions {
  /** For each reply; 0 waits for ever. */
  timeoutSeconds: number;
  /** Gets the build's own output as it comes. */
  onOutput?: (text: string) => void;
}

/** Names a request in a message, such as `request 7 (advance by 40 ticks)`. */
export function describeRequest(request: Request): string {
  const ticks = request.op === "advance" ? ` by ${request.ticks} tick${request.ticks === 1 ? "" : "s"}` : "";
  return `request ${request.seq} (${request.op}${ticks})`;
}
