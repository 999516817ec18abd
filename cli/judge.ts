import { withCertificate } from "../conformance/report/certificate.ts";
import { maskReport } from "../conformance/report/mask.ts";
import { secondsSince } from "../conformance/report/report.ts";
import type { Share } from "../conformance/report/share.ts";
import type { Report } from "../schemas/generated/types.ts";
import type { AgainstFlags } from "./against.ts";
import type { BuildFlags, ReportFlags, ShareFlags } from "./flags.ts";
import { assignedShard, runAsJob, runJobs } from "./jobs.ts";
import { startProgress } from "./progress.ts";
import { publishReport } from "./reports/publish.ts";

/**
 * Runs a judging command: shards, jobs, progress, the printed report, the files and the exit code. `work` judges its
 * share, which may be empty. Under `--jobs` it is called in child processes, which get this same command line.
 * The result is the published report; inside such a job there is none.
 */
export async function judge(
  flags: ReportFlags & ShareFlags & AgainstFlags & Partial<BuildFlags>,
  work: (share: Share) => Promise<Report>,
): Promise<Report | undefined> {
  if (assignedShard) return runAsJob((share) => work(share).then(maskReport));
  const started = performance.now();
  const { shard, flagsAfterDashes = [] } = flags;
  if (flagsAfterDashes.length > 0) {
    console.error(
      `warning: ${flagsAfterDashes.join(", ")} came after --, and so went to the server, not to Proofhouse`,
    );
  }
  // A debugger attaches to one process, and a server behind a port holds one fight.
  const hasPort = flags.connect || (flags.against && "connect" in flags.against);
  const jobs = flags.debug || hasPort || flags.transcript ? 1 : (flags.jobs ?? 1);
  const progress = await startProgress(process.argv[2]!, process.stderr.isTTY && !flags.debug);
  const share = { shard, onProgress: progress.update };
  const found = await (jobs > 1 ? runJobs(jobs, share) : work(share)).finally(progress.stop);
  const report = withCertificate({
    ...maskReport(found),
    ...(shard && { shard }),
    durationSeconds: secondsSince(started),
  });
  await publishReport(report, flags);
  return report;
}
