import { Build } from "../../../conformance/builds/build.ts";
import { allProofsOf } from "../../../conformance/certify/select.ts";
import { within } from "../../../conformance/processes/process-group.ts";
import { overShell } from "../../../conformance/builds/spawn.ts";
import { BUILT_IN } from "../../../conformance/games/index.ts";
import type { Copy } from "../../copy/copy.ts";
import { outcomeOfProofs } from "../pinned-proof.ts";
import type { Outcome, Trial } from "../runner.ts";

/** Starts the server in the copy, and runs the pinned proof on it. */
export async function proveServer(command: string, { cwd, env }: Copy, { pin, timeoutMs }: Trial): Promise<Outcome> {
  await allProofsOf(BUILT_IN);
  // The limit is on the whole trial, so that a hang is a timeout and never reads as a fault of the build.
  const build = new Build(overShell(command, { cwd, env, timeoutSeconds: 0 }));
  try {
    const outcome = (await within(timeoutMs, outcomeOfProofs(BUILT_IN, pin, build))) as Outcome | undefined;
    return outcome ?? { status: "timed-out", output: build.takeOutput() };
  } finally {
    await build.stop();
  }
}
