import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Report, Script } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { demandReplaceable, holdsOutput } from "../files/replaceable.ts";
import { InputError } from "../messages/input-error.ts";
import { type Finding, judgeCases } from "../report/cases.ts";
import { createReport } from "../report/report.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { replaceFile } from "../files/write-file.ts";
import { counted } from "../messages/counted.ts";
import { withScratchFolder } from "../files/scratch.ts";
import { readHeader } from "../tapes/tape.ts";
import type { Suite } from "../game/suite.ts";
import { failWrongAnswer, watchRecords } from "../game/watch.ts";
import { writeTape } from "../tapes/write-tape.ts";

export interface Taping {
  /** What a build must claim to be held to the tape. With none, a tape that is replaced keeps its own. */
  profiles?: readonly string[];
  /** Allows an existing tape to be replaced. */
  update?: boolean;
}

/** Puts a finished tape in its place, all at once. */
export function publishTape(draft: string, path: string): void {
  demandReplaceable(path, "tape");
  replaceFile(path, (temporary) => copyFileSync(draft, temporary));
}

async function recordDraft(
  build: Build,
  suite: Suite,
  script: Script,
  path: string,
  profiles: string[],
  draft: string,
): Promise<Finding> {
  const hello = await build.start();
  const claimed = [...hello.profiles, ...suite.claimedBy(hello.profiles)];
  const unclaimed = profiles.filter((profile) => !claimed.includes(profile));
  if (unclaimed.length > 0) return { verdict: "fail", message: `the build does not claim ${unclaimed.join(" or ")}` };
  const watched = watchRecords(build, await suite.gameOf(script), script);
  const count = await writeTape(draft, { script, profiles, hello, batches: watched.stream });
  if (watched.breach) return { verdict: "fail", message: `${watched.breach.message}\nno tape was written` };
  if (count === 0) throw new InputError("the build published no record, and a tape of none would prove nothing");
  publishTape(draft, path);
  return { verdict: "pass", message: `wrote ${counted(count, "record")} of ${counted(script.ticks, "tick")}` };
}

/** The script is the user's own here, so a build that calls it invalid reports bad input. */
function blameScript(error: unknown): Finding {
  if (!(error instanceof ErrorReplied && error.error.code === "invalid")) return failWrongAnswer(error);
  throw new InputError(`the script is refused: ${error.message}`);
}

/** Plays a complete script and writes its tape, unless a record breaks a schema or a law. */
export async function recordTape(
  build: Build,
  suite: Suite,
  script: Script,
  path: string,
  options: Taping = {},
): Promise<Report> {
  demandReplaceable(path, "tape");
  if (!options.update && existsSync(path)) throw new InputError(`${path} exists already; --update replaces it`);
  const old = holdsOutput(path, "tape") ? await readHeader(path) : undefined;
  const named = [...new Set(options.profiles?.map((typed) => suite.findProfile(typed)))];
  const profiles = named.length > 0 ? named : (old?.profiles ?? []);
  const judge = (): Promise<Finding> =>
    withScratchFolder((folder) =>
      recordDraft(build, suite, script, path, profiles, join(folder, "draft")).catch(blameScript),
    );
  const results = await judgeCases([[0, { heading: { id: path, group: "record" }, judge }]]);
  return createReport({ command: "record", ...suite.describe(), results, build: build.describe() });
}
