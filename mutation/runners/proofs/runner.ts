import { join } from "node:path";
import { PACKAGE_ROOT } from "../../../conformance/files/package.ts";
import { Killable } from "../../killable.ts";
import { createCompiler } from "../../reference/compile.ts";
import type { Outcome, Runner } from "../runner.ts";
import type { ProofsTrial } from "./worker.ts";

/** Runs our proofs on the reference under the working directory. Each trial loads it anew, so none affects another. */
export function createProofsRunner(): Runner {
  const compile = createCompiler(".");
  const worker = new Killable<ProofsTrial, Outcome>(join(PACKAGE_ROOT, "dist/mutation/runners/proofs/worker.js"));
  return {
    remembers: false,
    async run({ patch, pin, timeoutMs }) {
      const called = await worker.call({ reference: compile(patch), patched: [...patch.keys()], pin }, timeoutMs);
      if (called.kind === "answered") return called.reply;
      if (called.kind === "timed-out") return { status: "timed-out", unloaded: [] };
      return { status: "failed-outside", message: `The reference died: ${called.message}`, unloaded: [] };
    },
    reset: () => worker.kill(),
    close: () => worker.kill(),
  };
}
