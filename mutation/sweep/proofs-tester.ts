import { join, relative } from "node:path";
import { PACKAGE_ROOT } from "../../conformance/files/package.ts";
import { allProofsOf } from "../../conformance/certify/select.ts";
import { BUILT_IN } from "../../conformance/games/index.ts";
import { Copy } from "../copy/copy.ts";
import { Original } from "../copy/original.ts";
import { WorkerInCopy } from "../copy/worker.ts";
import { matchFiles } from "../project-files.ts";
import { createCompiler } from "../reference/compile.ts";
import type { FileResult } from "../runners/vitest/messages.ts";
import { resultOfCall } from "../runners/vitest/server.ts";
import { NO_MUTANT } from "../switchboard.ts";
import type { ProofsRequest } from "./proofs-worker.ts";
import { switchedPatch } from "./switches.ts";
import type { Job, Tester } from "./tester.ts";
import { withSlashes } from "../../conformance/files/slashes.ts";

const WORKER = join(PACKAGE_ROOT, "dist/mutation/sweep/proofs-worker.js");
const GOLDENS = "fixtures/tapes/*.jsonl";

/** Sweeps the reference under `root`, with the proofs as its tests. */
export function createProofsTester(root: string): Tester {
  const compile = createCompiler(root);
  const workers: WorkerInCopy<ProofsRequest, FileResult>[] = [];

  return {
    async prepare(sources, mutants, jobCount) {
      const { entry, modules } = compile(switchedPatch(sources, mutants));
      // The switched text lasts for the whole sweep, so it is worth keeping compiled.
      for (const module of modules.values()) module.changed = false;
      const proofs = await allProofsOf(BUILT_IN);
      const tapes = matchFiles(GOLDENS);
      const subjects = [...proofs.map(({ number }) => number), ...tapes];
      const original = new Original(root);

      function createJob(): Job {
        const worker = new WorkerInCopy<ProofsRequest, FileResult>(WORKER, new Copy(original), {
          onQuestion: async () => ({ entry, modules }),
        });
        workers.push(worker);
        return {
          async run({ index }, { mutant, recordCoverage, maxSteps, timeoutMs }) {
            const request = { subject: subjects[index]!, mutant: mutant?.id ?? NO_MUTANT, recordCoverage, maxSteps };
            return resultOfCall(await worker.call(request, timeoutMs, !mutant), timeoutMs);
          },
          restart: () => worker.kill(),
        };
      }

      return {
        units: proofs.map(({ number }, index) => ({ index, name: `proof ${number}` })),
        goldens: tapes.map((tape, index) => ({
          index: proofs.length + index,
          name: withSlashes(relative(root, tape)),
        })),
        jobs: Array.from({ length: jobCount }, createJob),
      };
    },
    async close() {
      await Promise.all(workers.map((worker) => worker.kill()));
      for (const { copy } of workers) copy.close();
    },
  };
}
