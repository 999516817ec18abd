import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../messages/input-error.ts";
import type { Transport } from "./build.ts";
import { BuildFault, type LinkOptions } from "./connection.ts";
import { LineConnection, type Link } from "./line-connection.ts";
import { within } from "../processes/process-group.ts";

const RETRY_MILLISECONDS = 25;
const GRACE_MILLISECONDS = 1000;
const MAX_PORT = 65_535;

export function parseAddress(address: string): { host: string; port: number } {
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^\s:/]+)):(\d+)$/.exec(address.trim()) ?? [];
  if (!(Number(port) >= 1 && Number(port) <= MAX_PORT)) {
    throw new InputError(`--connect takes HOST:PORT, such as 127.0.0.1:7777, not ${JSON.stringify(address)}`);
  }
  return { host: bracketed ?? plain!, port: Number(port) };
}

/** Whether something accepts a connection there now. */
export async function isListening(address: string): Promise<boolean> {
  const socket = connect(parseAddress(address));
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(GRACE_MILLISECONDS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Tries again while the port is closed: a server that was started a moment ago may not be listening yet. */
export async function dial(address: string, timeoutSeconds: number, gaveUp?: AbortSignal): Promise<Socket> {
  const signal = timeoutSeconds === 0 ? undefined : AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  let reason = "no answer";
  while (!signal?.aborted && !gaveUp?.aborted) {
    const socket = connect({ ...parseAddress(address), noDelay: true });
    try {
      await once(socket, "connect", { signal });
      return socket;
    } catch (error) {
      socket.destroy();
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "ECONNREFUSED") reason = "nothing listens there";
      else if (code !== "ABORT_ERR") throw new BuildFault(`cannot connect to ${address}: ${message || code}`);
      await sleep(RETRY_MILLISECONDS);
    }
  }
  throw new BuildFault(`cannot connect to ${address} within ${timeoutSeconds} s: ${reason}`);
}

export function linkOver(socket: Socket): Link {
  const ended = new Promise<string>((resolve) => {
    socket.on("error", (error) => resolve(`lost the connection: ${error.message}`));
    socket.on("close", () => resolve("closed the connection"));
  });
  async function stop(patient: boolean): Promise<undefined> {
    socket.end();
    if (patient) await within(GRACE_MILLISECONDS, ended);
    socket.destroy();
  }
  return { requests: socket, replies: socket, ended, stop };
}

/** A server that is already running. A restart is a new connection to the same process. */
export function overTcp(address: string, options: LinkOptions): Transport {
  parseAddress(address);
  return {
    words: ["--connect", address],
    whyNotFresh: "over TCP a restart is only a reconnect, unless --start says how to start the server",
    open: async () => new LineConnection(linkOver(await dial(address, options.timeoutSeconds)), options),
  };
}
