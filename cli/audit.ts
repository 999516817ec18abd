import type { Command } from "commander";
import { addReportFlags, addShareFlags, notBlank, type ReportFlags, type ShareFlags } from "./flags.ts";

interface AuditFlags extends ReportFlags, ShareFlags {
  schema?: string;
  partial?: boolean;
}

export function addAudit(program: Command): void {
  const command = program
    .command("audit")
    .description("check logs against the schemas and the laws")
    .argument("<log...>", "JSON Lines logs or tapes, one fight each; globs work, and - is standard input")
    .option("--schema <file>", "check each line against your own JSON Schema instead", notBlank)
    .option("--partial", "the logs may be cut at either end");
  addReportFlags(addShareFlags(command)).action(async (logs: string[], flags: AuditFlags) => {
    const [{ judge }, { audit }] = await Promise.all([import("./judge.ts"), import("../conformance/audit/audit.ts")]);
    // Only this process has the standard input.
    const jobs = logs.includes("-") || flags.schema === "-" ? 1 : flags.jobs;
    await judge({ ...flags, jobs }, (share) => audit(logs, { ...share, schema: flags.schema, partial: flags.partial }));
  });
}
