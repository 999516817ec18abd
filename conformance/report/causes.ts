// The failures of generated fights by cause, and the scripts that were discarded. All of it is summed from the results,
// so that shards and jobs add up.
import type { Result } from "../../schemas/generated/types.ts";
import { counted } from "../messages/counted.ts";

type Reached = NonNullable<Result["reached"]>;
type Compared = NonNullable<Result["compared"]>;

function addCounts<Counts extends Record<keyof Counts, number>>(
  left: Counts | undefined,
  right: Counts | undefined,
): Counts {
  const sums = new Map<string, number>(Object.entries(left ?? {}));
  for (const [key, count] of Object.entries<number>(right ?? {})) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries([...sums].sort(([a], [b]) => (a < b ? -1 : 1))) as Counts;
}

function addReached(left: Reached, right: Reached): Reached {
  return {
    rules: left.rules,
    fights: left.fights + right.fights,
    kinds: addCounts(left.kinds, right.kinds),
    ...((left.discarded || right.discarded) && { discarded: addCounts(left.discarded, right.discarded) }),
  };
}

/** The blocks of one game have the same rules, in the same order. */
function addCompared(left: Compared, right: Compared): Compared {
  const rules = left.rules.map((use, index) => {
    const { hid, matched } = right.rules[index]!;
    return { ...use, hid: use.hid + hid, matched: use.matched || matched };
  });
  return { records: left.records + right.records, isCut: left.isCut || right.isCut, rules };
}

function addResults(first: Result, later: Result): Result {
  const add = <Part>(left: Part | undefined, right: Part | undefined, how: (left: Part, right: Part) => Part) =>
    left && right ? how(left, right) : (left ?? right);
  const reached = add(first.reached, later.reached, addReached);
  const compared = add(first.compared, later.compared, addCompared);
  const failed = { ...first.failed!, fights: first.failed!.fights + later.failed!.fights };
  return { ...first, failed, ...(reached && { reached }), ...(compared && { compared }) };
}

/** Makes one result of all that have one cause: the first, with the counts of them all. */
export function joinCauses(results: readonly Result[]): Result[] {
  const joined = new Map<string | Result, Result>();
  for (const result of results) {
    const key = result.failed ? result.id : result;
    const first = joined.get(key);
    joined.set(key, first ? addResults(first, result) : result);
  }
  return [...joined.values()];
}

function describeCauses(rules: string, passed: number, causes: NonNullable<Result["failed"]>[]): string[] {
  if (causes.length === 0) return [];
  const failed = causes.reduce((sum, { fights }) => sum + fights, 0);
  const rows = causes
    .toSorted((a, b) => b.fights - a.fights)
    .map(({ cause, fights }) => `  ${String(fights).padStart(String(failed).length)}  ${cause}`);
  const fights = counted(passed + failed, `${rules} fight`);
  return [[`Of ${fights}, ${failed} failed:`, ...rows].join("\n")];
}

function describeDiscards({ rules, discarded: { invalid, broken } = { invalid: 0, broken: 0 } }: Reached): string[] {
  const scripts = (count: number): string => counted(count, `${rules} script`);
  return [
    ...(invalid > 0 ? [`Discarded as invalid: ${scripts(invalid)}.`] : []),
    ...(broken > 0 ? [`Discarded, since the expected build gave an error, crashed or hung: ${scripts(broken)}.`] : []),
  ];
}

export function describeFights(results: readonly Result[]): string[] {
  const blocks = results.flatMap(({ reached }) => reached ?? []);
  return [...new Set(blocks.map(({ rules }) => rules))].flatMap((rules) => {
    const whole = blocks.filter((block) => block.rules === rules).reduce(addReached);
    const causes = results.flatMap(({ failed }) => (failed?.rules === rules ? [failed] : []));
    return [...describeCauses(rules, whole.fights, causes), ...describeDiscards(whole)];
  });
}
