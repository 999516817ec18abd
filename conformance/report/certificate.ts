import type { Report } from "../../schemas/generated/types.ts";

/** Works out `certified` from the report's own verdicts, so that one run and merged shards cannot disagree. */
export function withCertificate(report: Report): Report {
  const { level, profiles, results } = report;
  if (level === undefined || profiles === undefined) return report;
  const passed = new Set(results.map(({ id }) => id));
  for (const { id, verdict, knownFailing } of results) if (verdict !== "pass" || knownFailing) passed.delete(id);
  const whole = profiles.filter(
    ({ claimed, requires }) => claimed && requires.length > 0 && requires.every((id) => passed.has(id)),
  );
  const isPart = report.shard !== undefined && report.shard.count > 1;
  return {
    ...report,
    certified: {
      level,
      profiles: isPart ? [] : whole.map(({ name }) => name),
      notClaimed: profiles.filter(({ claimed }) => !claimed).map(({ name }) => name),
      reference: report.build?.reference ?? false,
    },
  };
}
