import type { Result } from "../../schemas/generated/types.ts";

type Reached = NonNullable<Result["reached"]>;

function describeRuleSet(blocks: Reached[]): string {
  const sum = (read: (block: Reached) => number): number => blocks.reduce((total, block) => total + read(block), 0);
  const fights = String(sum((block) => block.fights));
  const kinds = [...new Set(blocks.flatMap((block) => Object.keys(block.kinds)))];
  const width = Math.max(...kinds.map((kind) => kind.length));
  const rows = kinds.map((kind) => {
    const count = sum((block) => block.kinds[kind] ?? 0);
    const warning = count === 0 ? "  never reached: raise --runs" : "";
    return `  ${kind.padEnd(width)}  ${String(count).padStart(fights.length)}${warning}`;
  });
  return [`Of ${fights} ${blocks[0]!.rules} fights, how many held each record kind:`, ...rows].join("\n");
}

/** How often the generated fights reached each record kind. It is worked out from the results, so shards add up. */
export function describeReach(results: Result[]): string[] {
  // Counts over fights that stopped at a failure would only bury it.
  if (results.some(({ verdict }) => verdict !== "pass")) return [];
  const blocks = results.flatMap(({ reached }) => reached ?? []);
  const ruleSets = new Set(blocks.map(({ rules }) => rules));
  return [...ruleSets].map((name) => describeRuleSet(blocks.filter(({ rules }) => rules === name)));
}
