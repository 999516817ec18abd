import { demandPlay } from "../conformance/game/check-proof.ts";
import { runPlay } from "../conformance/game/run.ts";
import { openSuite } from "../conformance/games/index.ts";
import { demandMembers } from "../conformance/messages/members.ts";
import type { Play, Run, ScriptOf } from "../conformance/scripts/play.ts";
import type { Hello } from "../schemas/generated/types.ts";
import { openBuilds } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions } from "./options.ts";
import { takeScript } from "./record.ts";

/** A build broke its game's contract, or answered with an error. `run` holds what it had published. */
export class ContractError extends Error {
  constructor(
    message: string,
    readonly run: Run,
  ) {
    super(message);
  }
}

/** A build that is running. */
export interface OpenBuild {
  hello: Hello;
  /** Plays a script to its end. It rejects with a `ContractError`, or with a `BuildFault` for a crash or a hang. */
  play<Rules extends string>(script: ScriptOf<Rules>, options?: Omit<Play, "script" | "needs">): Promise<Run<Rules>>;
  /** Stops the build. Until then it keeps this process alive. */
  close(): Promise<void>;
}

/** Starts a build, to play scripts on it. */
export async function openBuild(options: BuildOptions): Promise<OpenBuild> {
  demandMembers("openBuild's argument", options, BUILD_MEMBERS, ["build"]);
  const suite = await openSuite(options.game);
  const { build, stop } = await openBuilds(options, suite);
  const hello = await build.start().catch(async (fault: unknown) => {
    await stop();
    throw fault;
  });

  async function playNow(play: Play): Promise<Run> {
    demandPlay("play's argument", play);
    if (!play.invalid) await takeScript(play.script, suite);
    const { run, breach } = await runPlay(build, await suite.gameOf(play.script), play, "the run");
    if (breach) throw new ContractError(breach.message, run);
    return run;
  }

  // A build holds one fight at a time, so plays that are asked for at once take turns.
  let last: Promise<unknown> = Promise.resolve();
  let closed: Promise<void> | undefined;
  return {
    hello,
    play<Rules extends string>(script: ScriptOf<Rules>, how = {}) {
      if (closed) return Promise.reject(new Error("the build has been closed"));
      const turn = last.then(() => playNow({ ...how, script }));
      last = turn.catch(() => {});
      return turn as Promise<Run<Rules>>;
    },
    close: () => (closed ??= last.then(stop)),
  };
}
