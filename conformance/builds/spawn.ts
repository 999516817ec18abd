import { spawn, type ChildProcess } from "node:child_process";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../files/package.ts";
import type { Transport } from "./build.ts";
import { BuildFault, type LinkOptions } from "./connection.ts";
import { LineConnection } from "./line-connection.ts";
import {
  describeBadEnd,
  isInterrupted,
  LEADS_GROUP,
  stopGroup,
  watchGroup,
  within,
} from "../processes/process-group.ts";

/** A process's exit and the end of its output come in either order, and the message wants both. */
const SETTLE_MILLISECONDS = 500;
const MODULE_HOST = join(PACKAGE_ROOT, "dist/conformance/builds/module-host.js");
const START_FAILURES: Record<string, string> = { ENOENT: "no such command", EACCES: "it is not executable" };

export interface SpawnOptions extends LinkOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Gives a module Node's inspector. */
  inspect?: boolean;
  /** Runs once the process exists, and before anything is sent to it. */
  onSpawn?: (processId: number) => Promise<void>;
}

/** Resolves, with words such as "exited with code 1", when a child will say no more. */
export function describeEnd(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    const closed = new Promise((done) => child.once("close", done));
    async function settle(): Promise<void> {
      await within(SETTLE_MILLISECONDS, closed);
      if (isInterrupted()) return;
      resolve(describeBadEnd(child) ?? (child.exitCode === null ? "closed its output" : "exited with code 0"));
    }
    child.once("exit", settle);
    child.stdout!.once("end", settle);
  });
}

function overStdio(
  words: string[],
  options: SpawnOptions,
  start: () => ChildProcess | Promise<ChildProcess>,
): Transport {
  return {
    words,
    async open() {
      const child = await start();
      watchGroup(child);
      const failure = new Promise<NodeJS.ErrnoException>((resolve) => child.on("error", resolve));
      // On Windows, `spawnfile` is the cmd.exe that looked for the command.
      const describe = ({ code, message, path }: NodeJS.ErrnoException): string =>
        `could not be started: ${path ?? child.spawnfile}: ${START_FAILURES[code!] ?? message}`;
      if (child.pid === undefined) throw new BuildFault(`the build ${describe(await failure)}`);
      const link = {
        requests: child.stdin!,
        replies: child.stdout!,
        errors: child.stderr!,
        ended: Promise.race([failure.then(describe), describeEnd(child)]),
        stop: (patient: boolean) => stopGroup(child, patient),
      };
      const connection = new LineConnection(link, options);
      await options.onSpawn?.(child.pid);
      return connection;
    },
  };
}

/** A program and its arguments, with no shell between. */
export function overCommand([file, ...words]: string[], options: SpawnOptions): Transport {
  return overStdio(["--", file!, ...words], options, async () => {
    // Node will not start the `.cmd` shims that npm writes on Windows; cross-spawn does.
    const start = process.platform === "win32" ? (await import("cross-spawn")).default : spawn;
    return start(file!, words, { ...LEADS_GROUP, cwd: options.cwd, env: options.env });
  });
}

/** A line for the platform's shell. */
export function overShell(command: string, options: SpawnOptions): Transport {
  return overStdio(["--run", command], options, () =>
    spawn(command, { ...LEADS_GROUP, cwd: options.cwd, env: options.env, shell: true }),
  );
}

/** A JavaScript or TypeScript module. It gets a process of its own, so that it can hang, crash and be restarted. */
export function overModule(file: string, options: SpawnOptions): Transport {
  const words = [...(options.inspect ? ["--inspect"] : []), MODULE_HOST, resolve(options.cwd ?? ".", file)];
  return overStdio(["--module", file], options, () =>
    spawn(process.execPath, words, { ...LEADS_GROUP, cwd: options.cwd, env: options.env }),
  );
}
