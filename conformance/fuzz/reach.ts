import type { Result } from "../../schemas/generated/types.ts";

/** How often the generated fights reached each record kind. It is worked out from the results, so shards add up. */
export function describeReach(results: Result[]): string[] {
  const kinds = new Map<string, { reached: number; fights: number }>();
  for (const { reached } of results) {
    for (const [kind, count] of Object.entries(reached?.kinds ?? {})) {
      const sums = kinds.get(kind) ?? { reached: 0, fights: 0 };
      kinds.set(kind, { reached: sums.reached + count, fights: sums.fights + reached!.fights });
    }
  }
  const rows = [...kinds].filter(([, { fights }]) => fights > 0);
  // Counts over fights that stopped at a failure would only bury it.
  if (rows.length === 0 || results.some(({ verdict }) => verdict !== "pass")) return [];
  const width = Math.max(...rows.map(([kind]) => kind.length));
  const lines = rows.map(([kind, { reached, fights }]) => {
    const count = `${String(reached).padStart(String(fights).length)} of ${fights}`;
    return `  ${kind.padEnd(width)}  ${count}${reached === 0 ? "  never reached: raise --runs" : ""}`;
  });
  return [["Fights that held each record kind:", ...lines].join("\n")];
}
