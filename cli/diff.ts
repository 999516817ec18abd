import type { Command } from "commander";
import { addCompareFlags, type CompareFlags, compareOptionOf } from "./compare-flags.ts";
import { addGameFlag, addReportFlags, type GameFlags, notBlank, type ReportFlags } from "./flags.ts";

interface DiffFlags extends CompareFlags, GameFlags, ReportFlags {
  rules?: string;
  splitBy?: string;
}

export function addDiff(program: Command): void {
  const command = program
    .command("diff")
    .description("find the first difference between two logs or tapes")
    .argument("<expected>", "a JSON Lines log or a tape; - is standard input")
    .argument("<seen>", "the one to compare with it")
    .option("--split-by <pointer>", "the logs hold many matches, which this field tells apart", notBlank)
    .option("--rules <name>", "which game two plain logs are of, where there are several", notBlank);
  addReportFlags(addCompareFlags(addGameFlag(command))).action(
    async (expected: string, seen: string, flags: DiffFlags) => {
      const [{ judge }, { diff }] = await Promise.all([import("./judge.ts"), import("../library/diff.ts")]);
      const { game, rules, splitBy } = flags;
      await judge(flags, () => diff({ expected, seen, game, rules, splitBy, compare: compareOptionOf(flags) }));
    },
  );
}
