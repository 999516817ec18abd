// Two small streams of records, and what the comparison makes of them.
import { compareRecords } from "../../conformance/compare/compare.ts";
import { parseRules, Rules } from "../../conformance/compare/rules.ts";

export const at = (kind, tick, fields = {}) => ({ kind, tick, ...fields });
export const rulesOf = (compare) => new Rules(parseRules(compare));
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export async function differenceOf(expected, seen, compare?) {
  return (await compareRecords([expected], [seen], compare && rulesOf(compare))).difference;
}

/** A side with one item to a batch, which notes how far it was read and whether it was closed. An error is thrown by `parse`. */
export function sideOf(items, members = {}) {
  const side = {
    read: 0,
    isClosed: false,
    parse(item) {
      if (item instanceof Error) throw item;
      return item;
    },
    batches: (function* () {
      try {
        for (const item of items) {
          side.read += 1;
          yield [item];
        }
      } finally {
        side.isClosed = true;
      }
    })(),
    ...members,
  };
  return side;
}
