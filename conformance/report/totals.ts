// What a summary gathers from the results, so that it is the same under jobs and shards.
import type { Report } from "../../schemas/generated/types.ts";
import { counted } from "../messages/counted.ts";

/** What `audit --all` counted, over all logs. */
export function describeBreaches({ results }: Report): string[] {
  const totals = new Map<string, { count: number; logs: number }>();
  for (const [cause, count] of results.flatMap(({ breaches = {} }) => Object.entries(breaches))) {
    const total = totals.get(cause) ?? { count: 0, logs: 0 };
    totals.set(cause, { count: total.count + count, logs: total.logs + 1 });
  }
  const rows = [...totals]
    .toSorted(([, a], [, b]) => b.count - a.count)
    .map(
      ([cause, { count, logs }]) => `  ${cause}: ${counted(count, "breach", "breaches")} in ${counted(logs, "log")}`,
    );
  return rows.length > 0 ? [["Every breach, by law:", ...rows].join("\n")] : [];
}

export function describeWarnings({ results }: Report): string[] {
  return results.flatMap(({ id, warning }) => (warning === undefined ? [] : [`Warning: ${id}: ${warning}.`]));
}
