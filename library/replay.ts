import { openSuite } from "../conformance/games/index.ts";
import { COUNT, type Demand, demandMembers, FLAG, OBJECT, TEXTS } from "../conformance/messages/members.ts";
import { CHECK_NAMES } from "../conformance/replay/check-names.ts";
import { type Replay, replayTapes } from "../conformance/replay/replay.ts";
import type { Report } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions, PATHS, SHARE_MEMBERS } from "./options.ts";

export interface ReplayOptions extends BuildOptions, Replay {
  /** Paths, folders or globs. */
  tapes: readonly string[];
}

const CHECKS: Demand = [
  `a list of at least one of ${CHECK_NAMES.join(", ")}`,
  (names) => Array.isArray(names) && names.length > 0 && names.every((name) => CHECK_NAMES.includes(name)),
];

// `update` must be true or false: the text "false", as an environment variable gives it, would overwrite the goldens.
const MEMBERS = {
  ...BUILD_MEMBERS,
  ...SHARE_MEMBERS,
  tapes: PATHS,
  profiles: TEXTS,
  restoreEveryTicks: COUNT,
  update: FLAG,
  dryRun: FLAG,
  accept: TEXTS,
  checks: CHECKS,
  compare: OBJECT,
};

/** Plays tapes again on a build and compares the bytes. It reports, and rejects, as `certify` does. */
export async function replay(options: ReplayOptions): Promise<Report> {
  demandMembers("replay's argument", options, MEMBERS, ["build", "tapes"]);
  const suite = await openSuite(options.game);
  return judgeBuild(options, suite, ({ build }) => replayTapes(build, suite, options.tapes, options));
}
