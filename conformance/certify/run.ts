import type { AnyCommand, AnyRecord } from "../../schemas/generated/types.ts";
import { findViolation } from "../../schemas/violation.ts";
import type { Build } from "../builds/build.ts";
import { createChecker } from "../game/checker.ts";
import { completeScript } from "../game/complete-script.ts";
import type { Play, Run } from "../scripts/play.ts";
import { ErrorReplied, playScript } from "../scripts/player.ts";
import { CONTRACTS, type Contract } from "../scripts/rule-sets.ts";

/** How a run falls short of the contract level: a schema, a law, an unanswered command, or an error reply. */
export interface Breach {
  message: string;
  /** The index of the record at fault. */
  culprit?: number;
}

/** A play, its run, and the first breach in that. */
export interface Played {
  play: Play;
  run: Run;
  /** False where an error reply ended it, so that no check can read it. */
  finished: boolean;
  breach?: Breach;
}

function nameRecord(record: Partial<AnyRecord> | null, index: number): string {
  const isNamed = typeof record?.kind === "string" && typeof record.tick === "number";
  return `record ${index + 1}${isNamed ? ` (${record.kind} at tick ${record.tick})` : ""}`;
}

/** Each record answers one command at most, so that two triggers in a tick need two answers. */
function findUnanswered({ script, records }: Run, contract: Contract): AnyCommand | undefined {
  const unused = new Map<number, AnyRecord[]>(script.commands.map(({ tick }) => [tick, []]));
  for (const record of records) unused.get(record.tick)?.push(record);
  return script.commands.find((command) => {
    const answers = contract.answerTo?.(command as never);
    if (!answers) return false;
    const candidates = unused.get(command.tick)!;
    const index = candidates.findIndex((record) => answers(record as never));
    return index < 0 || void candidates.splice(index, 1);
  });
}

/** Plays one play to its end, keeping all that comes back and holding it to the contract. Throws a `BuildFault`. */
export async function runPlay(build: Build, play: Play, label: string): Promise<Played> {
  const script = completeScript(play.script, play.invalid);
  const run: Run = { label, script, records: [], states: new Map() };
  const contract = CONTRACTS.get(script.scenario.rules);
  const checker = createChecker(contract);
  let breach: Breach | undefined;

  function checkRecord(record: AnyRecord, fromTick: number, ticksRun: number): Breach | undefined {
    let how = checker.see(record);
    if (!how && contract && !(record.tick >= fromTick && record.tick < ticksRun)) {
      how = `came from the advance of ticks ${fromTick} to ${ticksRun - 1}`;
    }
    const culprit = run.records.length;
    return how === undefined ? undefined : { message: `${nameRecord(record, culprit)} ${how}`, culprit };
  }

  function checkState(state: object, ticksRun: number): Breach | undefined {
    const violation = contract && findViolation(contract.validateState, state);
    return (
      violation && {
        message: `the state after ${ticksRun} ticks breaks its schema: ${violation.pointer} ${violation.message}`,
      }
    );
  }

  function checkEnd(): Breach | undefined {
    const command = contract && findUnanswered(run, contract);
    if (command) return { message: `no record of tick ${command.tick} answers the command ${JSON.stringify(command)}` };
    const how = checker.end(script.ticks - 1);
    return how === undefined ? undefined : { message: `after ${run.records.length} records, the fight ${how}` };
  }

  try {
    for await (const step of playScript(build, script, { ...play, oneByOne: play.invalid })) {
      if (step.records === undefined) {
        breach ??= checkState(step.state, step.ticksRun);
        run.states.set(step.ticksRun, step.state);
        continue;
      }
      for (const record of step.records) {
        breach ??= checkRecord(record, step.fromTick, step.ticksRun);
        run.records.push(record);
      }
    }
  } catch (error) {
    if (!(error instanceof ErrorReplied)) throw error;
    const isRejection = play.invalid && error.error.code === "invalid";
    if (!isRejection) return { play, run, finished: false, breach: breach ?? { message: error.message } };
    run.rejection = error.error.message;
  }
  // The rules say nothing of what follows from a script that is wrong.
  return { play, run, finished: true, breach: play.invalid ? undefined : (breach ?? checkEnd()) };
}
