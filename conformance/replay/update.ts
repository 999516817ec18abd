import { describeChanges } from "../compare/changes.ts";
import { type Rule, Rules } from "../compare/rules.ts";
import type { Finding } from "../report/cases.ts";
import { publishTape } from "../tapes/publish-tape.ts";
import { readRecords, streamScript, type Tape } from "../tapes/tape.ts";
import { warnOfRefusals } from "./refusals.ts";

/** A tape, and the draft that would take its place. */
export interface Update {
  path: string;
  tape: Tape;
  draft: string;
  rules: readonly Rule[];
}

export function warningOf({ path, tape, draft }: Update): Promise<Pick<Finding, "warning">> {
  return warnOfRefusals(streamScript(path, tape).commands, readRecords(path), readRecords(draft));
}

/** Replaces a tape, and says what changed in it. */
export async function replaceTape(update: Update, dryRun: boolean = false): Promise<Finding> {
  const { path, draft, rules } = update;
  const changes = await describeChanges(readRecords(path), readRecords(draft), new Rules(rules));
  const warning = await warningOf(update);
  if (!dryRun) publishTape(draft, path);
  return { verdict: "pass", message: [dryRun ? "would be updated" : "updated", ...changes].join("\n"), ...warning };
}
