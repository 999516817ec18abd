import type { Command } from "commander";
import { addGameFlag, addReportFlags, addShareFlags, notBlank } from "./flags.ts";
import type { GameFlags, ReportFlags, ShareFlags } from "./flags.ts";

interface AuditFlags extends GameFlags, ReportFlags, ShareFlags {
  rules?: string;
  schema?: string;
  partial?: boolean;
  splitBy?: string;
  all?: boolean;
}

export function addAudit(program: Command): void {
  const command = program
    .command("audit")
    .description("check logs against the schemas and the laws")
    .argument("<log...>", "JSON Lines logs or tapes, one fight each; globs work, and - is standard input")
    .option("--schema <file>", "check each line against your own JSON Schema instead", notBlank)
    .option("--rules <name>", "which game the plain logs are of, where there are several", notBlank)
    .option("--split-by <pointer>", "each log holds many matches, which this field tells apart", notBlank)
    .option("--all", "go on past the first breach, and count them all by law")
    .option("--partial", "the logs may be cut at either end");
  addReportFlags(addShareFlags(addGameFlag(command))).action(async (logs: string[], flags: AuditFlags) => {
    const [{ judge }, { audit }] = await Promise.all([import("./judge.ts"), import("../library/audit.ts")]);
    // Only this process has the standard input.
    const jobs = logs.includes("-") || flags.schema === "-" ? 1 : flags.jobs;
    const { game, schema, rules, partial, splitBy, all } = flags;
    await judge({ ...flags, jobs }, (share) => audit({ logs, game, schema, rules, partial, splitBy, all, ...share }));
  });
}
