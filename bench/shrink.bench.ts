// Our shrinker beside fast-check's own, on the same failures. Both must keep to the failure's cause. It counts plays
// and sizes, so its figures do not depend on the machine.
import fc from "fast-check";
import { playInLockstep } from "../dist/conformance/fuzz/lockstep.js";
import { reduce } from "../dist/conformance/fuzz/reduce.js";
import { completeScript } from "../dist/conformance/game/complete-script.js";
import { ExpectedFailed } from "../dist/conformance/game/expected.js";
import type { Script } from "../schemas/generated/types.ts";
import { type Found, plantedFailures, showdownFailures } from "./failures.ts";
import type { Row } from "./measure.ts";

export interface Shrunk {
  plays: number;
  script: Script;
}

/** The shrinker was tuned on the mutations from number 0 on, and on the battles from seed 0 on. These are others. */
const SETS: Record<string, () => AsyncIterable<Found>> = {
  combat: () => plantedFailures("combat", 16, 8),
  host: () => plantedFailures("host", 3, 1),
  world: () => plantedFailures("world", 6, 3),
  Showdown: () => showdownFailures(1000),
};

export async function shrinkOurs({ builds, script, failure, countPlays }: Found): Promise<Shrunk> {
  const before = countPlays();
  const reduced = await reduce(builds, script, failure);
  return { plays: countPlays() - before, script: reduced!.script };
}

/** A script that fast-check proposes twice is played once, as ours is. */
export async function shrinkTheirs({ builds, scripts, seed, script, failure, countPlays }: Found): Promise<Shrunk> {
  const [before, holds] = [countPlays(), new Map([[JSON.stringify(script), false]])];
  const property = fc.asyncProperty(scripts, async (candidate) => {
    const text = JSON.stringify(candidate);
    if (!holds.has(text)) {
      const found = await playInLockstep(builds, completeScript(candidate, builds.game)).catch((error: unknown) => {
        if (!(error instanceof ExpectedFailed)) throw error;
      });
      holds.set(text, found?.cause !== failure.cause);
    }
    return holds.get(text);
  });
  const { counterexample } = await fc.check(property, { seed, numRuns: 1, unbiased: true });
  return { plays: countPlays() - before, script: counterexample![0] };
}

/** How many texts, numbers and the like a reader has to take in. */
export function sizeOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return value === undefined ? 0 : 1;
  return Object.values(value).reduce((sum: number, member) => sum + sizeOf(member), 0);
}

function rowsOf(name: string, pairs: [ours: Shrunk, theirs: Shrunk][]): Row[] {
  const sums = (measure: (shrunk: Shrunk) => number): number[] =>
    [0, 1].map((side) => pairs.reduce((sum, pair) => sum + measure(pair[side]!), 0));
  const [ours = 0, theirs = 0] = sums(({ plays }) => plays);
  const [values, commands] = [sums(({ script }) => sizeOf(script)), sums(({ script }) => script.commands.length)];
  const noLarger = pairs.filter(([own, other]) => sizeOf(own.script) <= sizeOf(other.script)).length;
  return [
    {
      what: `Plays to shrink ${pairs.length} failures, beside fast-check: ${name}`,
      measured: `${ours} against ${theirs}`,
      result: `${(ours / theirs).toFixed(2)}× the plays`,
      goal: "≤ 0.5×",
      met: ours / theirs <= 0.5,
    },
    {
      what: `Shrunk cases no larger than fast-check's: ${name}`,
      measured: `${values.join(" values against ")}; ${commands.join(" commands against ")}`,
      result: `${noLarger} of ${pairs.length}`,
      goal: "all",
      met: pairs.length > 0 && noLarger === pairs.length,
    },
  ];
}

export default async function run(): Promise<Row[]> {
  const sets: [string, [Shrunk, Shrunk][]][] = [];
  for (const [name, findFailures] of Object.entries(SETS)) {
    const pairs: [Shrunk, Shrunk][] = [];
    for await (const found of findFailures()) pairs.push([await shrinkOurs(found), await shrinkTheirs(found)]);
    sets.push([name, pairs]);
  }
  return [
    ...sets.flatMap((set) => rowsOf(...set)),
    ...rowsOf(
      "all four",
      sets.flatMap(([, pairs]) => pairs),
    ),
  ];
}
