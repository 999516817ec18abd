import type { Script } from "../../schemas/generated/types.ts";
import { completeScript } from "../game/complete-script.ts";
import { counted } from "../messages/counted.ts";
import { rerunCommand } from "../messages/quote.ts";
import type { Finding } from "../report/cases.ts";
import type { Failure, Lockstep } from "./lockstep.ts";
import { reduce, saveFight } from "./reduce.ts";

export interface Concluding {
  /** Opens the message, such as `fight 7`. */
  label: string;
  /** Where the shrunk script and its tape go. With none, nothing is written, and the finding has no `rerun`. */
  outFolder?: string;
  /** The flags that give a rerun the same games. */
  words: readonly string[];
}

function describeSize({ commands, ticks }: Script): string {
  return `${counted(commands.length, "command")} in ${counted(ticks, "tick")}`;
}

/** Takes a failing script, which may leave out its defaults, to its finding: shrunk, diagnosed and saved. */
export async function concludeFailure(
  builds: Lockstep,
  fight: Script,
  first: Failure,
  { label, outFolder, words }: Concluding,
): Promise<Finding> {
  const { script, failure } = await reduce(builds, fight, first);
  const size = script === fight ? describeSize(fight) : `shrunk from ${describeSize(fight)} to ${describeSize(script)}`;
  const finding: Finding = {
    detail: { runs: [{ label, script: completeScript(script, builds.game), records: [] }] },
    ...failure.finding,
    message: `${label}, ${size}:\n${failure.finding.message}`,
  };
  if (outFolder === undefined) return finding;
  const [file, tape] = await saveFight(builds, script, outFolder);
  const rerun = rerunCommand(tape ? "replay" : "shrink", tape ?? file, ...words, ...builds.build.words);
  return { ...finding, location: { file }, rerun };
}
