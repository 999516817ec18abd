import { sameRecord } from "./fields.ts";
import type { Rules } from "./rules.ts";
import { type Batches, type Comparison, compareSides } from "./sides.ts";
import { compareUnderRules } from "./under-rules.ts";

export type { Batches };

const parse = (record: unknown): unknown => record;

/** Finds the first difference between two streams of parsed records, of those that no rule hides. */
export function compareRecords(expected: Batches<unknown>, seen: Batches<unknown>, rules?: Rules): Promise<Comparison> {
  const sides = [
    { batches: expected, parse },
    { batches: seen, parse },
  ] as const;
  return rules?.list.length ? compareUnderRules(...sides, rules) : compareSides(...sides, sameRecord);
}
