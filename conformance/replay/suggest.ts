import { join } from "node:path";
import { BuildFault } from "../builds/connection.ts";
import type { Rule } from "../compare/rules.ts";
import { describeSuggestedRules } from "../compare/suggest-rules.ts";
import { withScratchFolder } from "../files/scratch.ts";
import { failWrongAnswer } from "../game/watch.ts";
import { readRecords } from "../tapes/tape.ts";
import { type Recording, writeTape } from "../tapes/write-tape.ts";

/** Records one more run, and gives the flags under which it equals the first. That run decides no verdict. */
export function suggestForRerun(firstRunPath: string, rerun: Recording, inForce: readonly Rule[]): Promise<string[]> {
  return withScratchFolder(async (folder) => {
    const path = join(folder, "rerun");
    try {
      await writeTape(path, rerun);
    } catch (error) {
      if (!(error instanceof BuildFault)) failWrongAnswer(error);
      return [];
    }
    return describeSuggestedRules([() => [readRecords(firstRunPath), readRecords(path)]], inForce);
  });
}
