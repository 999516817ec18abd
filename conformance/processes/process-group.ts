// A build runs as the leader of its own process group, so that whatever it starts can be ended with it.
import { spawnSync, type ChildProcess } from "node:child_process";
import { constants } from "node:os";

const GRACE_MILLISECONDS = 2000;
const TERMINATION_MILLISECONDS = 1000;
/** The last is Ctrl-Break, on Windows. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/** The option that makes a child lead a group. On Windows it would open a console, and `taskkill` needs no group. */
export const LEADS_GROUP = { detached: process.platform !== "win32", windowsHide: true };

/** Each group that may be alive, with the promise that its pipes have closed. */
const groups = new Map<ChildProcess, Promise<unknown>>();
const cleanUps = new Set<() => void>();
let isListening = false;
/** Once the user has asked this process to end. */
let exitCodeOfSignal: number | undefined;

/** Whether the user has asked this process to end, so that a build's death is no fault of its own. */
export function isInterrupted(): boolean {
  return exitCodeOfSignal !== undefined;
}

/** Work goes on while builds get time to stop. What it finds then must reach no file and no report. */
export function exitIfInterrupted(): void {
  if (isInterrupted()) process.exit(exitCodeOfSignal);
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
    if (child.exitCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"], { stdio: "ignore", windowsHide: true });
    return;
  }
  try {
    process.kill(-child.pid!, signal);
  } catch {
    // The group is empty already.
  }
}

/** Processes go first, since Windows will not remove a folder that one of them is in. */
function leaveNothing(): void {
  for (const child of groups.keys()) signalGroup(child, "SIGKILL");
  for (const cleanUp of cleanUps) cleanUp();
}

async function interrupt(signal: (typeof SIGNALS)[number]): Promise<void> {
  // A second Ctrl-C does not wait.
  if (!isInterrupted()) {
    exitCodeOfSignal = 128 + constants.signals[signal];
    await Promise.all([...groups.keys()].map((child) => stopGroup(child, child.stdin !== null)));
  }
  exitIfInterrupted();
}

function listen(change: "on" | "off"): void {
  if (isListening === (change === "on")) return;
  isListening = !isListening;
  process[change]("exit", leaveNothing);
  for (const signal of SIGNALS) process[change](signal, interrupt);
}

/**
 * Signals are ours only while there is work at exit. One that came during synchronous work, such as removing a large
 * folder, is heard only in the event loop's next turn, and would be lost if its listener went before that.
 */
function stopListeningIfIdle(): void {
  setImmediate(() => setImmediate(() => groups.size + cleanUps.size === 0 && listen("off")));
}

/** Runs `cleanUp` once: when the function returned is called, or else when this process exits or is interrupted. */
export function cleanUpAtExit(cleanUp: () => void): () => void {
  listen("on");
  cleanUps.add(cleanUp);
  return () => {
    if (!cleanUps.delete(cleanUp)) return;
    cleanUp();
    stopListeningIfIdle();
  };
}

/** Sees to it that a child started with `LEADS_GROUP` does not outlive this process. */
export function watchGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  listen("on");
  groups.set(child, new Promise((resolve) => child.once("close", resolve)));
}

/** Words such as "exited with code 1" for a child that has ended badly, and otherwise nothing. */
export function describeBadEnd({ exitCode, signalCode }: ChildProcess): string | undefined {
  if (signalCode) return `was killed by ${signalCode}`;
  return exitCode ? `exited with code ${exitCode}` : undefined;
}

/**
 * Closes the child's input and, with `patient`, lets it end by itself; then terminates and kills its whole group.
 * If it ended badly before any signal of ours, this resolves with how.
 */
export async function stopGroup(child: ChildProcess, patient: boolean): Promise<string | undefined> {
  const closed = groups.get(child);
  if (!closed) return undefined;
  if (patient) {
    child.stdin?.end();
    const isRunning = child.exitCode === null && child.signalCode === null;
    if (isRunning) await within(GRACE_MILLISECONDS, new Promise((resolve) => child.once("exit", resolve)));
  }
  const ownEnd = describeBadEnd(child);
  signalGroup(child, "SIGTERM");
  await within(TERMINATION_MILLISECONDS, closed);
  signalGroup(child, "SIGKILL");
  // A descendant that left the group could hold the pipes open for ever.
  for (const stream of child.stdio) stream?.destroy();
  await within(TERMINATION_MILLISECONDS, closed);
  if (groups.delete(child)) stopListeningIfIdle();
  return ownEnd;
}
