import type { BuildChoice } from "../conformance/builds/choice.ts";
import { type CompareRules, parseRules } from "../conformance/compare/rules.ts";
import { type Given, shrinkCase } from "../conformance/fuzz/shrink-case.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { demandMembers, either, OBJECT, TEXT } from "../conformance/messages/members.ts";
import type { Report, Script } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions } from "./options.ts";
import { takeScript } from "./record.ts";
import { readScriptOrTape } from "./script-or-tape.ts";

export interface ShrinkOptions extends BuildOptions {
  /** A script, or the path of a script or of a tape. */
  script: Script | string;
  /** The build whose records are expected. By default, the game's reference, if it has one. */
  against?: BuildChoice;
  /** Where the shrunk script and its tape go. With none, nothing is written. */
  outFolder?: string;
  /** Comparison rules, which add to the game's. */
  compare?: CompareRules;
}

const MEMBERS = { ...BUILD_MEMBERS, script: either(OBJECT, TEXT), against: OBJECT, outFolder: TEXT, compare: OBJECT };

async function takeCase(script: Script | string, suite: Suite): Promise<Given> {
  if (typeof script === "string") return readScriptOrTape(script, suite);
  return { name: "the script", script: await takeScript(script, suite) };
}

/** Shrinks a script that fails on a build. It reports as `certify` does, and rejects if the script does not fail. */
export async function shrink(options: ShrinkOptions): Promise<Report> {
  demandMembers("shrink's argument", options, MEMBERS, ["build", "script"]);
  const flags = parseRules(options.compare, true);
  const suite = await openSuite(options.game, { isRecording: true });
  const given = await takeCase(options.script, suite);
  return judgeBuild(options, suite, async (builds) => {
    const against = options.against && (await builds.add("against", options.against));
    return shrinkCase(builds, suite, given, { against, flags, outFolder: options.outFolder });
  });
}
