import type { AnyRecord, Script } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { BuildFault } from "../builds/connection.ts";
import { compareRecords } from "../compare/compare.ts";
import { explainDifference } from "../compare/describe.ts";
import { kindOf } from "../compare/difference.ts";
import { type Expected, ExpectedFailed, playExpected } from "../game/expected.ts";
import type { Game } from "../game/game.ts";
import { failWrongAnswer, watchRecords } from "../game/watch.ts";
import { type Finding, findingOfFault } from "../report/cases.ts";
import { ErrorReplied } from "../scripts/player.ts";

/** Two builds of one game. Whoever made them stops them. */
export interface Lockstep {
  game: Game;
  build: Build;
  /** The reference, or an older build. It also says which scripts are legal. */
  expected: Expected;
}

/** How a fight went wrong. */
export interface Failure {
  finding: Finding;
  /** The last tick that it takes to show it. */
  tick: number;
  /** Equal for two failures of one sort. Shrinking keeps to it, so that it does not slide into another fault. */
  sort: string;
}

async function* noteKinds(batches: AsyncIterable<AnyRecord[]>, kinds: Set<string>): AsyncGenerator<AnyRecord[]> {
  for await (const records of batches) {
    for (const record of records) kinds.add(kindOf(record)!);
    yield records;
  }
}

/** Plays a complete script on both builds at once, and adds the kinds of the expected records to `kinds`. */
export async function playInLockstep(
  { game, build, expected: oracle }: Lockstep,
  script: Script,
  kinds: Set<string> = new Set(),
): Promise<Failure | undefined> {
  const watched = watchRecords(build, game, script);
  const lastTick = script.ticks - 1;
  try {
    const { difference } = await compareRecords(noteKinds(playExpected(oracle, game, script), kinds), watched.stream);
    if (difference) {
      const { type, expected, seen, tick = lastTick, otherTick = tick } = difference;
      const records = type === "missing" ? [expected] : type === "extra" ? [seen] : [expected, seen];
      const finding: Finding = { verdict: "fail", ...explainDifference(difference, script) };
      return { finding, tick: Math.max(tick, otherTick), sort: [type, ...records.map(kindOf)].join() };
    }
    const { breach } = watched;
    return breach && { finding: { verdict: "fail", message: breach.message }, tick: breach.tick, sort: breach.cause };
  } catch (error) {
    if (error instanceof BuildFault && !(error instanceof ExpectedFailed))
      return { finding: findingOfFault(error), tick: lastTick, sort: error.isTimeout ? "timeout" : "fault" };
    const sort = error instanceof ErrorReplied ? `${error.op},${error.error.code}` : "not a record";
    return { finding: failWrongAnswer(error), tick: lastTick, sort };
  }
}
