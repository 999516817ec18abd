// Processor time, which other work on the machine hardly changes. Needs GNU time.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Cost, PROOFHOUSE, scratch } from "./measure.ts";

const OWN_USAGE = `
  import { writeFileSync } from "node:fs";
  process.on("exit", () => writeFileSync(new URL("own-usage", import.meta.url), JSON.stringify(process.resourceUsage())));`;

export interface Split {
  harness: Cost;
  /** Of all the processes that the harness started. */
  builds: Pick<Cost, "seconds">;
}

/** Runs Proofhouse with these words, which must end with `status`, and tells its own cost from that of its builds. */
export function splitCost(words: string, cwd: string = scratch, status: number = 0): Split {
  const [hook, usage] = [join(scratch, "own-usage.mjs"), join(scratch, "usage")];
  writeFileSync(hook, OWN_USAGE);
  const command = `/usr/bin/time -q -f '%U %S' -o '${usage}' ${PROOFHOUSE.replace("node", `node --import '${hook}'`)} ${words}`;
  const run = spawnSync("bash", ["-c", command], { cwd, encoding: "utf8", maxBuffer: Infinity });
  if (run.status !== status) throw new Error(`${words} ended with ${run.status}:\n${run.stdout}${run.stderr}`);
  const own: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(scratch, "own-usage"), "utf8"));
  const [user, system] = readFileSync(usage, "utf8").split(" ").map(Number);
  const seconds = (own.userCPUTime + own.systemCPUTime) / 1e6;
  return { harness: { seconds, megabytes: own.maxRSS / 1024 }, builds: { seconds: user! + system! - seconds } };
}
