import { completeScript } from "../conformance/game/complete-script.ts";
import { readScript } from "../conformance/game/read-script.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { demandMembers, either, FLAG, OBJECT, TEXT, TEXTS } from "../conformance/messages/members.ts";
import { recordTape, type Taping } from "../conformance/replay/record.ts";
import type { Report, Script } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions } from "./options.ts";

export interface RecordOptions extends BuildOptions, Taping {
  /** A script, or the path of its file. */
  script: Script | string;
  /** The tape to write. */
  out: string;
}

const MEMBERS = { ...BUILD_MEMBERS, script: either(OBJECT, TEXT), out: TEXT, profiles: TEXTS, update: FLAG };

/** A caller's script, or the one in a file, with every default filled in. A flaw in it is an `InputError`. */
export async function takeScript(script: Script | string, suite: Suite): Promise<Script> {
  if (typeof script === "string") return readScript(script, suite);
  const game = await suite.gameOf(script);
  try {
    return completeScript(script, game);
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

/** Plays a script on a build and writes its tape, unless the contract is broken. It reports as `certify` does. */
export async function record(options: RecordOptions): Promise<Report> {
  demandMembers("record's argument", options, MEMBERS, ["build", "script", "out"]);
  if (options.out === "-") throw new InputError("a tape is written to a file: name one with --out");
  const suite = await openSuite(options.game, { isRecording: true });
  const script = await takeScript(options.script, suite);
  return judgeBuild(options, suite, ({ build }) => recordTape(build, suite, script, options.out, options));
}
