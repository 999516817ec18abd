import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Report, Result, Script } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { demandReplaceable, holdsOutput } from "../files/replaceable.ts";
import { withScratchFolder } from "../files/scratch.ts";
import type { Suite } from "../game/suite.ts";
import { failWrongAnswer, watchRecords } from "../game/watch.ts";
import { counted } from "../messages/counted.ts";
import { InputError } from "../messages/input-error.ts";
import { type Case, type Finding, judgeCases } from "../report/cases.ts";
import { createReport } from "../report/report.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { publishTape } from "../tapes/publish-tape.ts";
import { readHeader } from "../tapes/tape.ts";
import { writeTape } from "../tapes/write-tape.ts";

export { publishTape };

export interface Taping {
  /** What a build must claim to be held to the tape. With none, a tape that is replaced keeps its own. */
  profiles?: readonly string[];
  /** Allows an existing tape to be replaced. */
  update?: boolean;
}

/** A complete script, and where its tape goes. */
export interface Order {
  script: Script;
  path: string;
}

/** Writes the draft of a tape, and returns how many records it holds, or else why there must be no tape. */
export type Drafter = (script: Script, profiles: string[], draft: string) => Promise<number | Finding>;

function demandPlace(path: string, update: Taping["update"]): void {
  demandReplaceable(path, "tape");
  if (!update && existsSync(path)) throw new InputError(`${path} exists already; --update replaces it`);
}

async function profilesOf(suite: Suite, path: string, { profiles = [], update }: Taping): Promise<string[]> {
  demandPlace(path, update);
  const old = holdsOutput(path, "tape") ? await readHeader(path) : undefined;
  const named = [...new Set(profiles.map((typed) => suite.findProfile(typed)))];
  return named.length > 0 ? named : (old?.profiles ?? []);
}

/** Makes each tape. Every place is checked before the first is written, and one bad script does not stop the others. */
export async function makeTapes(
  orders: readonly Order[],
  suite: Suite,
  options: Taping,
  drafter: Drafter,
): Promise<Result[]> {
  async function make({ script, path }: Order, profiles: string[], draft: string): Promise<Finding> {
    try {
      const count = await drafter(script, profiles, draft);
      if (typeof count !== "number") return count;
      // Another run may have written it in the meantime.
      demandPlace(path, options.update);
      publishTape(draft, path);
      return { verdict: "pass", message: `wrote ${counted(count, "record")} of ${counted(script.ticks, "tick")}` };
    } catch (error) {
      if (orders.length === 1 || !(error instanceof InputError)) throw error;
      return { verdict: "fail", isBadInput: true, message: error.message };
    }
  }

  return withScratchFolder(async (folder) => {
    const cases: [number, Case][] = [];
    for (const [position, order] of orders.entries()) {
      const profiles = await profilesOf(suite, order.path, options);
      const judge = (): Promise<Finding> => make(order, profiles, join(folder, "draft"));
      cases.push([position, { heading: { id: order.path, group: "record" }, judge }]);
    }
    return judgeCases(cases);
  });
}

/** The script is the user's own here, so a build that calls it invalid reports bad input. */
function blameScript(error: unknown): Finding {
  if (!(error instanceof ErrorReplied && error.error.code === "invalid")) return failWrongAnswer(error);
  throw new InputError(`the script is refused: ${error.message}`);
}

/** Plays scripts and writes their tapes, but none with a record that breaks a schema or a law. */
export async function recordTapes(
  build: Build,
  suite: Suite,
  orders: readonly Order[],
  options: Taping = {},
): Promise<Report> {
  const play: Drafter = async (script, profiles, draft) => {
    const hello = await build.start();
    const claimed = [...hello.profiles, ...suite.claimedBy(hello.profiles)];
    const unclaimed = profiles.filter((profile) => !claimed.includes(profile));
    if (unclaimed.length > 0) return { verdict: "fail", message: `the build does not claim ${unclaimed.join(" or ")}` };
    const watched = watchRecords(build, await suite.gameOf(script), script);
    const count = await writeTape(draft, { script, profiles, hello, batches: watched.stream });
    if (watched.breach) return { verdict: "fail", message: `${watched.breach.message}\nno tape was written` };
    if (count === 0) throw new InputError("the build published no record, and a tape of none would prove nothing");
    return count;
  };
  const results = await makeTapes(orders, suite, options, (...given) => play(...given).catch(blameScript));
  return createReport({ command: "record", ...suite.describe(), results, build: build.describe() });
}

/** The same for one script. */
export function recordTape(
  build: Build,
  suite: Suite,
  script: Script,
  path: string,
  options?: Taping,
): Promise<Report> {
  return recordTapes(build, suite, [{ script, path }], options);
}
