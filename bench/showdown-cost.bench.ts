// What the harness costs beside two builds of a real game, in processor time and memory. `RUNS=N` sets the fights.
// Run `npm ci` in examples/showdown first.
import { atMost, type Row, scratch } from "./measure.ts";
import { splitCost } from "./processor-time.ts";
import { EXAMPLE, FROM_TAPES, OLD } from "./showdown-example.ts";

const RUNS = Number(process.env.RUNS ?? 1000);
const MAX_MEMORY_GROWTH = 1.2;

/** The old release against itself, so that every fight is played to its end. */
function measureCost(source: string, words: string, cwd: string): Row[] {
  const play = (runs: number) => splitCost(`fuzz --runs ${runs} ${words} -- node '${OLD}'`, cwd);
  const [few, many] = [play(RUNS / 10), play(RUNS)];
  const growth = many.harness.megabytes / few.harness.megabytes;
  const what = `Showdown, ${RUNS} ${source} fights: the harness against the two builds`;
  return [
    atMost(what, many.harness, { ...many.builds, megabytes: 0 }, 0.5),
    {
      what: `Showdown, the harness's memory over ${RUNS / 10} ${source} fights, then ${RUNS}`,
      measured: `${few.harness.megabytes.toFixed(0)} MB, then ${many.harness.megabytes.toFixed(0)} MB`,
      result: `${growth.toFixed(2)}×`,
      goal: `≤ ${MAX_MEMORY_GROWTH}×`,
      met: growth <= MAX_MEMORY_GROWTH,
    },
  ];
}

export default async function run(): Promise<Row[]> {
  return [...measureCost("steered", "", EXAMPLE), ...measureCost("bred", FROM_TAPES, scratch)];
}
