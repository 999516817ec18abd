import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Script } from "../../schemas/generated/types.ts";
import { BuildFault } from "../builds/connection.ts";
import { withScratchFolder } from "../files/scratch.ts";
import { writeFileAtomically } from "../files/write-file.ts";
import { completeScript, fillDefaults } from "../game/complete-script.ts";
import { ExpectedFailed, playExpected } from "../game/expected.ts";
import { publishTape } from "../replay/record.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { writeTape } from "../tapes/write-tape.ts";
import { type Failure, type Lockstep, playInLockstep } from "./lockstep.ts";
import { shrink } from "./shrink.ts";

/** Each crash costs a restart, and an engine starts slowly. */
const MAX_FAULTS = 24;
const NAME_DIGITS = 8;

/** A failing script, with its defaults left out, and how it fails. */
export interface Reduced {
  script: Script;
  failure: Failure;
}

/** Shrinks a failing fight to a small legal one that fails in the same way. */
export async function reduce(builds: Lockstep, script: Script, first: Failure): Promise<Reduced> {
  let failure = first;
  let faults = 0;

  async function retry(candidate: Script): Promise<number | undefined> {
    const complete: Script = JSON.parse(JSON.stringify(candidate));
    if (faults >= MAX_FAULTS || fillDefaults(complete, builds.game)) return undefined;
    try {
      // A build that will not start again would seem to fail on every script.
      await builds.build.start();
      const found = await playInLockstep(builds, complete);
      if (found?.type === "crash") faults += 1;
      if (found?.type === "timeout") faults = MAX_FAULTS;
      if (found?.cause !== first.cause) return undefined;
      failure = found;
      return found.tick;
    } catch (error) {
      if (!(error instanceof BuildFault)) throw error;
      // The expected build's error says that the smaller script is not legal.
      if (!(error instanceof ExpectedFailed && error.cause instanceof ErrorReplied)) faults = MAX_FAULTS;
      return undefined;
    }
  }

  // Every try at a hang would wait out the timeout.
  const shrunk = first.type === "timeout" ? script : await shrink(script, first.tick, retry);
  return { script: shrunk, failure };
}

/** Writes a script and the expected build's tape of it, named by its content so that no other is replaced. Returns both paths. */
export async function saveFight(
  { game, expected }: Lockstep,
  draft: Script,
  folder: string,
): Promise<[script: string, tape?: string]> {
  const text = `${JSON.stringify(draft, null, 2)}\n`;
  const name = `${game.rules.replace(/[^\w-]+/g, "-")}-${createHash("sha256").update(text).digest("hex").slice(0, NAME_DIGITS)}`;
  const paths: [string, string] = [join(folder, `${name}.json`), join(folder, `${name}.jsonl`)];
  // One that is there is this same script, or the user's own work on it.
  if (!existsSync(paths[0])) writeFileAtomically(paths[0], text);
  if (!expected) return [paths[0]];
  const script = completeScript(draft, game);
  await withScratchFolder(async (scratch) => {
    const recording = {
      script,
      profiles: [],
      hello: await expected.build.start(),
      batches: playExpected(expected, game, script),
    };
    await writeTape(join(scratch, name), recording);
    publishTape(join(scratch, name), paths[1]);
  });
  return paths;
}
