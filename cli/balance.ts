import type { Command } from "commander";
import { DEFAULT_RUNS, DEFAULT_SEED, MAX_RUNS } from "../conformance/balance/defaults.ts";
import { addAgainstFlags, type AgainstFlags, againstOf } from "./against.ts";
import { addBuildFlags, addReportFlags, notBlank, repeatable, wholeNumber } from "./flags.ts";
import type { BuildFlags, ReportFlags } from "./flags.ts";

interface BalanceFlags extends AgainstFlags, BuildFlags, ReportFlags {
  vary: string[];
  runs: number;
  seed: string;
  drop?: string[];
  ignore?: string[];
}

async function run(scripts: string[], flags: BalanceFlags): Promise<void> {
  const [{ judge }, { buildOptionsOf }, { balance }] = await Promise.all([
    import("./judge.ts"),
    import("./choose-build.ts"),
    import("../library/balance.ts"),
  ]);
  const { vary, runs, seed, drop, ignore } = flags;
  const options = { scripts, vary, runs, seed, against: againstOf(flags), compare: { drop, ignore } };
  await judge(flags, ({ onProgress }) => balance({ ...buildOptionsOf(flags), ...options, onProgress }));
}

export function addBalance(program: Command): void {
  const command = program
    .command("balance")
    .description("play scripts under many seeds on two builds whose dice differ, and compare their odds")
    .usage("<scripts...> --vary POINTER [options] -- COMMAND ARGS...")
    .argument("<scripts...>", "scripts or tapes: files, folders or globs")
    .requiredOption("--vary <pointer>", "where the seed is, such as /scenario/seed; may be repeated", repeatable)
    .option("--runs <n>", "how many seeds each script is played under", wholeNumber(1, MAX_RUNS), DEFAULT_RUNS)
    .option("--seed <text>", "another one gives other seeds", notBlank, DEFAULT_SEED)
    .option("--drop <kind>", "leave out the records of this kind; may be repeated", repeatable)
    .option("--ignore <pointer>", "leave out this field; * is any key or index; may be repeated", repeatable);
  addAgainstFlags(command, "compare with this build, and not with the reference");
  addReportFlags(addBuildFlags(command)).action(run);
}
