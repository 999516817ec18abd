import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { maskSecrets } from "../conformance/messages/secrets.ts";
import {
  addGameFlag,
  addReportFlags,
  addShareFlags,
  type GameFlags,
  notBlank,
  repeatable,
  type ReportFlags,
  type ShareFlags,
  wholeNumber,
} from "./flags.ts";

interface SweepFlags extends GameFlags, ReportFlags, ShareFlags {
  runner: "vitest" | "proofs";
  except?: string[];
  inDiff?: string;
  knownSurvivors?: string[];
  minScore?: number;
  typeCheck?: boolean;
  timeout: number;
  config?: string;
  tests?: string[];
  slow?: boolean;
}

/** Each job is a process of about 200 MB, and this many keep the whole sweep under a gigabyte. */
const MAX_DEFAULT_JOBS = 3;
const DEFAULT_TIMEOUT_SECONDS = 5;
const MAX_TIMEOUT_SECONDS = 86_400;

function parseScore(text: string): number {
  if (/^\s*\d+(\.\d+)?\s*%?\s*$/.test(text) && Number.parseFloat(text) <= 100) return Number.parseFloat(text);
  throw new InvalidArgumentError("It must be a percentage from 0 to 100.");
}

async function runSweep(patterns: string[], flags: SweepFlags, command: Command): Promise<void> {
  const {
    except = [],
    tests = [],
    knownSurvivors = [],
    jobs = Math.min(availableParallelism(), MAX_DEFAULT_JOBS),
  } = flags;
  if (flags.runner === "proofs" && (flags.config || flags.tests || flags.slow)) {
    command.error("error: --config, --tests and --slow are for --runner vitest");
  }
  if (flags.runner !== "proofs" && flags.game) command.error("error: --game is for --runner proofs");
  const [{ sweep }, { RedTests }, { startProgress }, { terminalText }] = await Promise.all([
    import("../mutation/sweep/sweep.ts"),
    import("../mutation/sweep/tester.ts"),
    import("./progress.ts"),
    import("../conformance/messages/safe-text.ts"),
  ]);
  const progress = await startProgress("sweep");
  const options = { ...flags, patterns, except, tests, knownSurvivors, jobs, graceSeconds: flags.timeout };
  try {
    const report = await sweep({ ...options, onProgress: progress.update }).finally(progress.stop);
    await (await import("./reports/sweep.ts")).publishSweep(report, flags);
  } catch (error) {
    if (!(error instanceof RedTests)) throw error;
    console.error(
      terminalText(maskSecrets(`error: the tests are red with no mutant on, so none was tried\n  ${error.message}`)),
    );
    process.exitCode = 3;
  }
}

export function addSweep(program: Command): void {
  const command = program
    .command("sweep")
    .description("generate mutants of source files, and show those that no test kills")
    .argument("<file...>", "TypeScript or JavaScript files, folders or globs")
    .option("--except <glob>", "leave these files out (repeatable)", repeatable)
    .option(
      "--in-diff <file>",
      "only the mutants on lines that this unified diff changes; - is standard input",
      notBlank,
    )
    .option("--known-survivors <glob>", "lists of survivors that are accepted, with reasons (repeatable)", repeatable)
    .option("--min-score <percent>", "allow survivors down to this score (default: allow none)", parseScore)
    .option("--type-check", "set aside the mutants that add a type error")
    .option(
      "--timeout <seconds>",
      "how long a test file may take, beyond ten times its usual time",
      wholeNumber(1, MAX_TIMEOUT_SECONDS),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .addOption(
      new Option("--runner <name>", "the project's vitest, or the game's proofs on its reference")
        .choices(["vitest", "proofs"])
        .default("vitest"),
    )
    .option("--config <file>", "vitest's configuration file", notBlank)
    .option("--tests <filter>", "only the test files whose path holds this (repeatable)", repeatable)
    .option("--slow", "give every run of a test file a new process, through vitest's public API");
  addReportFlags(addShareFlags(addGameFlag(command), `one for each core, up to ${MAX_DEFAULT_JOBS}`)).action(runSweep);
}
