import { withBuild } from "../cli/choose-build.ts";
import { DEFAULT_TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS } from "../cli/flags.ts";
import type { Build } from "../conformance/builds/build.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import type { Report } from "../schemas/generated/types.ts";
import { demandKnownOptions } from "./options.ts";

/** The server to judge. Paths are relative to the working directory. */
export type BuildChoice =
  /** A program and its arguments, started with no shell. */
  | { command: readonly string[] }
  /** A command line for the shell. */
  | { run: string }
  /** The `HOST:PORT` of a server that is running. */
  | { connect: string }
  /** A JavaScript or TypeScript file, run in a child process. */
  | { module: string }
  /** Proofhouse's own reference, in this process. */
  | { reference: true };

export interface BuildOptions {
  build: BuildChoice;
  /** How long a reply may take: 10 by default, and 0 to wait for ever. */
  timeoutSeconds?: number;
}

/** Hands the chosen build to `work`, and stops it afterwards. */
export function withChosenBuild(options: BuildOptions, work: (build: Build) => Promise<Report>): Promise<Report> {
  const { build, timeoutSeconds: timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  demandKnownOptions("build", build, ["command", "run", "connect", "module", "reference"]);
  const [choice, ...others] = Object.entries(build).filter(([, value]) => value);
  if (!choice || others.length > 0)
    throw new InputError("build must have exactly one of command, run, connect, module and reference");
  if (!(timeout >= 0 && timeout <= MAX_TIMEOUT_SECONDS))
    throw new InputError(`timeoutSeconds must be from 0 to ${MAX_TIMEOUT_SECONDS}`);
  const [key, value] = choice;
  if (key === "command" && !Array.isArray(value))
    throw new InputError("build.command must be a list of words; build.run takes a command line");
  return withBuild({ [key === "command" ? "buildCommand" : key]: value, timeout }, work);
}
