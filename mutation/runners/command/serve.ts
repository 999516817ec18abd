import { Build } from "../../../conformance/builds/build.ts";
import { allProofsOf } from "../../../conformance/certify/select.ts";
import type { Suite } from "../../../conformance/game/suite.ts";
import { within } from "../../../conformance/processes/process-group.ts";
import type { Copy } from "../../copy/copy.ts";
import { type GameServer, transportInCopy } from "../game-server.ts";
import { outcomeOfProofs } from "../pinned-proof.ts";
import type { Outcome, Trial } from "../runner.ts";

/** A server, and the games whose proofs judge it. */
export interface Serving {
  server: GameServer;
  suite: Suite;
}

/** Starts the server in the copy, and runs the pinned proof on it. */
export async function proveServer({ server, suite }: Serving, copy: Copy, { pin, timeoutMs }: Trial): Promise<Outcome> {
  // Loading the proofs is no part of the trial's time.
  await allProofsOf(suite);
  const build = new Build(transportInCopy(server, copy));
  try {
    const outcome = (await within(timeoutMs, outcomeOfProofs(suite, pin, build))) as Outcome | undefined;
    return outcome ?? { status: "timed-out", output: build.takeOutput() };
  } finally {
    await build.stop();
  }
}
