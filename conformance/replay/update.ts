import { isDeepStrictEqual } from "node:util";
import { describeChanges } from "../compare/changes.ts";
import { type Rule, Rules } from "../compare/rules.ts";
import { InputError } from "../messages/input-error.ts";
import type { Finding } from "../report/cases.ts";
import { publishTape } from "../tapes/publish-tape.ts";
import { readRecords, readTape, streamScript, type Tape } from "../tapes/tape.ts";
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

/** The draft holds the script that was read at the start, and would undo a recording that was made since. */
async function demandSameScript({ path, tape }: Update): Promise<void> {
  const scriptOf = ({ header: { ticks, profiles }, ...rest }: Tape): object => ({ ticks, profiles, ...rest });
  if (!isDeepStrictEqual(scriptOf(await readTape(path)), scriptOf(tape)))
    throw new InputError(`${path} got another script during this run, and is left as it is: run again`);
}

/** Replaces a tape, and says what changed in it. */
export async function replaceTape(update: Update, dryRun: boolean = false): Promise<Finding> {
  const { path, draft, rules } = update;
  const changes = await describeChanges(readRecords(path), readRecords(draft), new Rules(rules));
  const warning = await warningOf(update);
  await demandSameScript(update);
  if (!dryRun) publishTape(draft, path);
  return { verdict: "pass", message: [dryRun ? "would be updated" : "updated", ...changes].join("\n"), ...warning };
}
