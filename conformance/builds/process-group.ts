// A build runs as the leader of its own process group, so that whatever it starts can be ended with it.
import { spawnSync, type ChildProcess } from "node:child_process";
import { constants } from "node:os";

const GRACE_MILLISECONDS = 2000;
const TERMINATION_MILLISECONDS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The option that makes a child lead a group. On Windows it would open a console, and `taskkill` needs no group. */
export const LEADS_GROUP = { detached: process.platform !== "win32", windowsHide: true };

/** Each group that may be alive, with the promise that its pipes have closed. */
const groups = new Map<ChildProcess, Promise<unknown>>();
let interrupted = false;

/** Whether the user has asked this process to end, so that a build's death is no fault of its own. */
export function isInterrupted(): boolean {
  return interrupted;
}

/** Resolves when `promise` does, or after a time, and leaves no timer behind. */
export function within(milliseconds: number, promise: Promise<unknown>): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const expiry = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return Promise.race([promise, expiry]).finally(() => clearTimeout(timer));
}

export function signalGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  if (process.platform === "win32") {
    // Once the child has gone, its id may be another's.
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"], { stdio: "ignore" });
    return;
  }
  try {
    process.kill(-child.pid!, signal);
  } catch {
    // The group is empty already.
  }
}

function killAll(): void {
  for (const child of groups.keys()) signalGroup(child, "SIGKILL");
}

async function interrupt(signal: (typeof SIGNALS)[number]): Promise<void> {
  // A second Ctrl-C does not wait.
  if (!interrupted) {
    interrupted = true;
    await Promise.all([...groups.keys()].map((child) => stopGroup(child, true)));
  }
  process.exit(128 + constants.signals[signal]);
}

function listen(change: "on" | "off"): void {
  process[change]("exit", killAll);
  for (const signal of SIGNALS) process[change](signal, interrupt);
}

/** Sees to it that a child started with `LEADS_GROUP` does not outlive this process. */
export function watchGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (groups.size === 0) listen("on");
  groups.set(child, new Promise((resolve) => child.once("close", resolve)));
}

/** Closes the child's input and, with `patient`, lets it end by itself; then terminates and kills its whole group. */
export async function stopGroup(child: ChildProcess, patient: boolean): Promise<void> {
  const closed = groups.get(child);
  if (!closed) return;
  if (patient) {
    child.stdin?.end();
    const isRunning = child.exitCode === null && child.signalCode === null;
    if (isRunning) await within(GRACE_MILLISECONDS, new Promise((resolve) => child.once("exit", resolve)));
  }
  signalGroup(child, "SIGTERM");
  await within(TERMINATION_MILLISECONDS, closed);
  signalGroup(child, "SIGKILL");
  // A descendant that left the group could hold the pipes open for ever.
  for (const stream of child.stdio) stream?.destroy();
  await within(TERMINATION_MILLISECONDS, closed);
  if (groups.delete(child) && groups.size === 0) listen("off");
}
