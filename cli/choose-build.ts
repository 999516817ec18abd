import { appendFileSync, closeSync, existsSync, openSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { Build, type Transport } from "../conformance/builds/build.ts";
import { inProcess } from "../conformance/builds/in-process.ts";
import { overCommand, overModule, overShell } from "../conformance/builds/spawn.ts";
import { overStartedServer } from "../conformance/builds/started-server.ts";
import { overTcp } from "../conformance/builds/tcp.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { maskReport } from "../conformance/report/mask.ts";
import type { Report } from "../schemas/generated/types.ts";
import { makeFolderFor, writing } from "../conformance/files/write-file.ts";
import { createHandler } from "../reference/handler.ts";
import { DEFAULT_TIMEOUT_SECONDS, POWERSHELL_ADVICE, type BuildFlags } from "./flags.ts";
import { terminalText } from "../conformance/messages/safe-text.ts";

const CHOICES =
  "-- COMMAND ARGS..., --run 'SHELL COMMAND', --connect HOST:PORT, --module FILE or --reference" +
  (process.platform === "win32" ? `\n(${POWERSHELL_ADVICE})` : "");

/** Proofhouse's own reference, in this process. */
export function referenceBuild(): Build {
  return new Build(inProcess(createHandler));
}

async function waitForDebugger(processId: number): Promise<void> {
  console.error(`The build is process ${processId}. Attach a debugger, then press Enter.`);
  for await (const _line of createInterface({ input: process.stdin })) break;
  process.stdin.destroy();
}

function chooseTransport(flags: BuildFlags): Transport {
  const { buildCommand, run, connect, start, module, reference, timeout, debug } = flags;
  if (start !== undefined && connect === undefined)
    throw new InputError("--start needs --connect HOST:PORT, the address on which the server will listen");
  const given = [buildCommand, run, connect, module, reference].filter((choice) => choice !== undefined);
  if (given.length !== 1) throw new InputError(`name ${given.length === 0 ? "the" : "only one"} build: ${CHOICES}`);
  const options = debug
    ? {
        timeoutSeconds: 0,
        onOutput: (text: string) => void process.stderr.write(terminalText(text)),
        onSpawn: waitForDebugger,
        inspect: true,
      }
    : { timeoutSeconds: timeout };
  if (run !== undefined) return overShell(run, options);
  if (connect !== undefined)
    return start === undefined ? overTcp(connect, options) : overStartedServer(start, connect, options);
  if (module !== undefined) {
    if (!existsSync(module) || !statSync(module).isFile()) throw new InputError(`cannot read ${module}: no such file`);
    return overModule(module, options);
  }
  if (buildCommand === undefined) return inProcess(createHandler);
  if (!buildCommand[0]?.trim()) throw new InputError("no command follows --");
  return overCommand(buildCommand, options);
}

/** Not written under a temporary name: it matters most when a run hangs and is killed. */
function openTranscript(path: string): (line: string) => void {
  return writing(path, () => {
    makeFolderFor(path);
    const descriptor = openSync(path, "w");
    process.on("exit", () => closeSync(descriptor));
    return (line) => writing(path, () => appendFileSync(descriptor, `${line}\n`));
  });
}

/** Hands the build that the flags name, not yet started, to `work`, and stops it afterwards. */
export async function withBuild(flags: BuildFlags, work: (build: Build) => Promise<Report>): Promise<Report> {
  const transport = chooseTransport(flags);
  const patience = flags.timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ["--timeout", String(flags.timeout)];
  const build = new Build(transport, {
    neverRestart: flags.debug,
    rerunFlags: patience,
    onRequest: flags.transcript === undefined ? undefined : openTranscript(flags.transcript),
  });
  const report = await work(build).finally(() => build.stop());
  const notes = [...(report.notes ?? []), ...build.notes];
  return maskReport({ ...report, ...(notes.length > 0 && { notes }) });
}
