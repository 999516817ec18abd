import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Script } from "../../schemas/generated/types.ts";
import { compareFiles } from "../compare/compare-files.ts";
import { withScratchFolder } from "../files/scratch.ts";
import { writeFileAtomically } from "../files/write-file.ts";
import { completeScript } from "../game/complete-script.ts";
import { playExpected } from "../game/expected.ts";
import { InputError } from "../messages/input-error.ts";
import { publishTape } from "../replay/record.ts";
import { writeTape } from "../tapes/write-tape.ts";
import { type Lockstep, uncountedRules } from "./lockstep.ts";

const NAME_DIGITS = 8;

async function holdsSameRecords(builds: Lockstep, path: string, draft: string): Promise<boolean> {
  try {
    return !(await compareFiles(path, draft, uncountedRules(builds))).difference;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Writes a script, named by its content, and the expected build's tape of it. It replaces no file. */
export async function saveFight(
  builds: Lockstep,
  draft: Script,
  folder: string,
): Promise<[script: string, tape?: string]> {
  const { game, expected } = builds;
  const text = `${JSON.stringify(draft, null, 2)}\n`;
  const digest = createHash("sha256").update(text).digest("hex").slice(0, NAME_DIGITS);
  const stem = join(folder, `${game.rules.replace(/[^\w-]+/g, "-")}-${digest}`);
  const file = `${stem}.json`;
  // One that is there is this same script, or the user's own work on it.
  if (!existsSync(file)) writeFileAtomically(file, text);
  if (!expected) return [file];
  const script = completeScript(draft, game);
  return withScratchFolder(async (scratch) => {
    const recorded = join(scratch, "tape");
    const hello = await expected.build.start();
    await writeTape(recorded, { script, profiles: [], hello, batches: playExpected(expected, game, script) });
    for (let copy = 1; ; copy++) {
      const tape = `${stem}${copy > 1 ? `-${copy}` : ""}.jsonl`;
      if (!existsSync(tape)) publishTape(recorded, tape);
      else if (!(await holdsSameRecords(builds, tape, recorded))) continue;
      return [file, tape];
    }
  });
}
