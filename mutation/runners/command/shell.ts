import { spawn } from "node:child_process";
import { once } from "node:events";
import { OutputTail } from "../../../conformance/processes/output-tail.ts";
import {
  LEADS_GROUP,
  signalGroup,
  stopGroup,
  watchGroup,
  within,
} from "../../../conformance/processes/process-group.ts";
import { quoteCommand } from "../../../conformance/messages/quote.ts";

/** Output may arrive just after the exit, and a compiler's server may hold the pipes open for good. */
const SETTLE_MS = 200;

export interface Finished {
  timedOut: boolean;
  succeeded: boolean;
  /** Such as `exit code 1`. */
  ending: string;
  output: string;
}

/** Puts each value in the place of its `{name}`, so that the shell reads it as text, inside quotes or outside. */
export function fillCommand(
  command: string,
  values: Record<"pin" | "results", string>,
  platform: NodeJS.Platform = process.platform,
): string {
  const isWindows = platform === "win32";
  const parts = isWindows ? /"[^"]*"|\{\w+\}/g : /\\.|"(?:\\.|[^"\\])*"|'[^']*'|\{\w+\}/g;
  return command.replace(parts, (part) => {
    const open = /^["']/.exec(part)?.[0] ?? "";
    return part.replace(/\{(pin|results)\}/g, (_, name: keyof typeof values) => {
      // /bin/sh may lack the `$'…'` that `quoteCommand` uses for a control character.
      if (!isWindows) return `${open}'${values[name].replaceAll("'", `'\\''`)}'${open}`;
      const quoted = quoteCommand([values[name]], platform);
      return open ? quoted.replace(/^"|"$/g, "") : quoted;
    });
  });
}

/** Runs a shell command, and leaves nothing that it started behind. `onOutput` hears all that it prints. */
export async function runShell(
  command: string,
  cwd: string,
  timeoutMs: number,
  env: NodeJS.ProcessEnv = process.env,
  { onOutput, signal }: { onOutput?: (text: string, stream: number) => void; signal?: AbortSignal } = {},
): Promise<Finished> {
  const child = spawn(command, { ...LEADS_GROUP, cwd, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  watchGroup(child);
  const tail = new OutputTail();
  for (const [index, stream] of [child.stdout, child.stderr].entries()) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      tail.add(text);
      onOutput?.(text, index);
    });
  }
  const closed = new Promise((resolve) => child.once("close", resolve));
  const stop = (): void => signalGroup(child, "SIGKILL");
  signal?.addEventListener("abort", stop);
  const exited = within(timeoutMs, once(child, "exit")).finally(() => signal?.removeEventListener("abort", stop));
  const timedOut = (await exited) === undefined;
  if (!timedOut) await within(SETTLE_MS, closed);
  await stopGroup(child, false);
  const ending = child.signalCode ?? `exit code ${child.exitCode}`;
  return { timedOut, succeeded: child.exitCode === 0, ending, output: tail.take() };
}
