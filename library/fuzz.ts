import type { BuildChoice } from "../conformance/builds/choice.ts";
import { MAX_RUNS } from "../conformance/fuzz/defaults.ts";
import { fuzzBuild, type Fuzzing } from "../conformance/fuzz/fuzz.ts";
import { openSuite } from "../conformance/games/index.ts";
import { countUpTo, demandMembers, FLAG, OBJECT, TEXT, TEXTS } from "../conformance/messages/members.ts";
import type { Report } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions, SHARE_MEMBERS } from "./options.ts";

export interface FuzzOptions extends BuildOptions, Omit<Fuzzing, "against"> {
  /** The build whose records are expected. By default, the game's reference; with neither, nothing is compared. */
  against?: BuildChoice;
}

const MEMBERS = {
  ...BUILD_MEMBERS,
  ...SHARE_MEMBERS,
  runs: countUpTo(MAX_RUNS),
  seed: TEXT,
  profiles: TEXTS,
  against: OBJECT,
  from: TEXTS,
  keepGoing: FLAG,
  compare: OBJECT,
  outFolder: TEXT,
};

/** Plays generated fights on two builds, and shrinks what fails. It reports, and rejects, as `certify` does. */
export async function fuzz(options: FuzzOptions): Promise<Report> {
  demandMembers("fuzz's argument", options, MEMBERS, ["build"]);
  const suite = await openSuite(options.game);
  return judgeBuild(options, suite, async (builds) => {
    const against = options.against && (await builds.add("against", options.against));
    return fuzzBuild(builds, suite, { ...options, against });
  });
}
