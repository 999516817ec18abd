import { validateAnyRecord } from "#validators/protocol";
import type { AnyRecord } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { createChecker } from "../game/checker.ts";
import type { Finding } from "../report/cases.ts";
import type { StreamedScript } from "../scripts/plan.ts";
import type { PlayOptions } from "../scripts/play.ts";
import { ErrorReplied, playScript } from "../scripts/player.ts";
import { CONTRACTS } from "../scripts/rule-sets.ts";

/** Something with no kind or no tick, which no tape can hold. */
class NotARecord extends Error {}

/** A fight as a build plays it. */
export interface Watched {
  batches: AsyncGenerator<AnyRecord[]>;
  /** The first broken schema or law so far. The stream goes on, since a difference in the bytes says more. */
  breach?: { message: string; tick: number };
}

/** Streams the records of a fight, unchecked. */
export async function* playRecords(build: Build, script: StreamedScript, options?: PlayOptions): Watched["batches"] {
  for await (const { records } of playScript(build, script, options)) if (records) yield records;
}

/** Streams the records of a fight, and holds those of our own rules to their schemas and laws. */
export function watchRecords(build: Build, script: StreamedScript): Watched {
  const checker = createChecker(CONTRACTS.get(script.scenario.rules));
  let count = 0;

  function check(record: unknown): void {
    count += 1;
    const how = watched.breach ? undefined : checker.see(record);
    if (how === undefined && !watched.breach) return;
    if (!validateAnyRecord(record)) throw new NotARecord(`record ${count} ${how ?? "has no kind or no tick"}`);
    watched.breach ??= { message: `tick ${record.tick}, record ${count}: ${record.kind} ${how}`, tick: record.tick };
  }

  async function* checkAll(): Watched["batches"] {
    for await (const records of playRecords(build, script)) {
      records.forEach(check);
      yield records;
    }
    const tick = script.ticks - 1;
    const how = watched.breach ? undefined : checker.end(tick);
    if (how !== undefined) watched.breach = { message: `after ${count} records, the fight ${how}`, tick };
  }

  const watched: Watched = { batches: checkAll() };
  return watched;
}

/** The verdict for an error reply, or for something that is no record. Any other error is thrown on. */
export function failWrongAnswer(error: unknown): Finding {
  if (error instanceof ErrorReplied || error instanceof NotARecord) return { verdict: "fail", message: error.message };
  throw error;
}
