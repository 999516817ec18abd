import { Build } from "../../../conformance/builds/build.ts";
import { inProcess } from "../../../conformance/builds/in-process.ts";
import { allProofsOf } from "../../../conformance/certify/select.ts";
import { openSuite } from "../../../conformance/games/index.ts";
import type { Handler } from "../../../reference/handler.ts";
import { answerInCopy } from "../../copy/answer.ts";
import { type CompiledReference, loadReference } from "../../reference/load.ts";
import { outcomeOfProofs } from "../pinned-proof.ts";
import type { Outcome, Pin } from "../runner.ts";

export interface ProofsTrial {
  reference: CompiledReference;
  patched: string[];
  pin: Pin | undefined;
}

class LoadFailure extends Error {}

// Before the first trial, whose time is limited.
const suite = await openSuite(process.env.PROOFHOUSE_GAME);
await allProofsOf(suite);

async function run({ reference, patched, pin }: ProofsTrial): Promise<Outcome> {
  let unloaded = patched;
  // A restart runs the modules anew, so that what a mutant keeps in them is lost as in a fresh process.
  function createHandler(): Handler {
    try {
      const { createHandler, loaded } = loadReference(reference);
      unloaded = patched.filter((path) => !loaded.has(path));
      return createHandler();
    } catch (error) {
      throw new LoadFailure(`The reference did not load: ${error}`);
    }
  }
  try {
    const outcome = await outcomeOfProofs(suite, pin, new Build(inProcess(createHandler)));
    return { ...outcome, unloaded };
  } catch (error) {
    if (error instanceof LoadFailure) return { status: "failed-outside", message: error.message, unloaded };
    throw error;
  }
}

answerInCopy(run);
