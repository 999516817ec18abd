import type { AnyRecord, Script } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { BuildFault } from "../builds/connection.ts";
import { compareRecords } from "../compare/compare.ts";
import { explainDifference } from "../compare/describe.ts";
import { kindOf } from "../compare/difference.ts";
import { failWrongAnswer, playRecords, watchRecords } from "../replay/watch.ts";
import { type Finding, findingOfFault } from "../report/cases.ts";
import { ErrorReplied } from "../scripts/player.ts";

/** The builds of one run. Whoever made them stops them. */
export interface Lockstep {
  build: Build;
  /** Whose records are expected: the reference, or an older build. */
  oracle: Build;
  /** Says which scripts are legal, which an older build may not check. */
  reference: Build;
}

/** How a fight went wrong. */
export interface Failure {
  finding: Finding;
  /** The last tick that it takes to show it. */
  tick: number;
  /** Equal for two failures of one sort. Shrinking keeps to it, so that it does not slide into another fault. */
  sort: string;
}

/** The expected side gave an error or broke down, which says nothing about the build under test. */
export class OracleFailed extends Error {
  declare readonly cause: ErrorReplied | BuildFault;
}

async function* playOracle(oracle: Build, script: Script, kinds: Set<string>): AsyncGenerator<AnyRecord[]> {
  try {
    for await (const records of playRecords(oracle, script)) {
      for (const record of records) kinds.add(kindOf(record)!);
      yield records;
    }
  } catch (cause) {
    throw cause instanceof ErrorReplied || cause instanceof BuildFault
      ? new OracleFailed(cause.message, { cause })
      : cause;
  }
}

/** Plays a complete script on both builds at once, and adds the kinds of the expected records to `kinds`. */
export async function playInLockstep(
  { build, oracle }: Lockstep,
  script: Script,
  kinds: Set<string> = new Set(),
): Promise<Failure | undefined> {
  const watched = watchRecords(build, script);
  const lastTick = script.ticks - 1;
  try {
    const { difference } = await compareRecords(playOracle(oracle, script, kinds), watched.batches);
    if (difference) {
      const { type, expected, seen, tick = lastTick, otherTick = tick } = difference;
      const records = type === "missing" ? [expected] : type === "extra" ? [seen] : [expected, seen];
      const finding: Finding = { verdict: "fail", ...explainDifference(difference, script) };
      return { finding, tick: Math.max(tick, otherTick), sort: [type, ...records.map(kindOf)].join() };
    }
    const { breach } = watched;
    return breach && { finding: { verdict: "fail", message: breach.message }, tick: breach.tick, sort: "breach" };
  } catch (error) {
    if (error instanceof BuildFault)
      return { finding: findingOfFault(error), tick: lastTick, sort: error.isTimeout ? "timeout" : "fault" };
    const sort = error instanceof ErrorReplied ? `${error.op},${error.error.code}` : "not a record";
    return { finding: failWrongAnswer(error), tick: lastTick, sort };
  }
}
