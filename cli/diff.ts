import type { Command } from "commander";
import { addReportFlags, type ReportFlags } from "./flags.ts";

export function addDiff(program: Command): void {
  const command = program
    .command("diff")
    .description("find the first difference between two logs or tapes")
    .argument("<expected>", "a JSON Lines log or a tape; - is standard input")
    .argument("<seen>", "the one to compare with it");
  addReportFlags(command).action(async (expected: string, seen: string, flags: ReportFlags) => {
    const [{ judge }, { diff }] = await Promise.all([import("./judge.ts"), import("../conformance/compare/diff.ts")]);
    await judge(flags, () => diff(expected, seen));
  });
}
