import { setTimeout } from "node:timers/promises";
import { exitCodeOfSweep } from "../../mutation/sweep/report.ts";
import { sweep } from "../../library/sweep.ts";

/** Sweeps in this process, which spares the start of the command line. `verdicts(file)` joins one file's statuses. */
export async function sweepIn(root, options) {
  // Nothing is kept that rests on a file as new as the sweep.
  await setTimeout(5);
  const before = process.cwd();
  process.chdir(root);
  const report = await sweep({ jobs: 1, ...options }).finally(() => process.chdir(before));
  const verdicts = (file) => report.files[file].mutants.map((mutant) => mutant.status).join(" ");
  return { status: exitCodeOfSweep(report), report, verdicts };
}
