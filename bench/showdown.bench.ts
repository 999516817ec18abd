// Two releases of the Showdown simulator: what `fuzz` finds beside a plain fuzzer. `RUNS=N` sets the fights.
// Run `npm ci` in examples/showdown first. Every time here is processor time, of all processes together.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Build } from "../dist/conformance/builds/build.js";
import { overCommand } from "../dist/conformance/builds/spawn.js";
import { PACKAGE_ROOT } from "../dist/conformance/files/package.js";
import { playInLockstep } from "../dist/conformance/fuzz/lockstep.js";
import { bareGame } from "../dist/conformance/game/game.js";
import type { Report, Script } from "../schemas/generated/types.ts";
import { type Row, scratch } from "./measure.ts";
import { splitCost } from "./processor-time.ts";
import { EXAMPLE, FROM_TAPES, NEW, OLD } from "./showdown-example.ts";

const RUNS = Number(process.env.RUNS ?? 100);
/** By default, as many as `fuzz` plays with no flag. */
const BRED_RUNS = 5 * RUNS;

function findCauses(runs: number, words: string, cwd: string): { causes: number; shrunk: number; seconds: number } {
  const flags = `--runs ${runs} --keep-going --out '${scratch}/failures' --json '${scratch}/report.json'`;
  const { harness, builds } = splitCost(`fuzz ${flags} ${words} -- node '${NEW}'`, cwd, 1);
  const { results }: Report = JSON.parse(readFileSync(join(scratch, "report.json"), "utf8"));
  const causes = results.filter(({ failed }) => failed);
  const shrunk = causes.filter(({ message }) => /^fight \d+, shrunk/.test(message!)).length;
  return { causes: causes.length, shrunk, seconds: harness.seconds + builds.seconds };
}

/** The plain fuzzer's groups are not ours, so its examples are counted by our causes. */
async function runPlain(seconds: number, ...words: string[]): Promise<{ causes: number; battles: number }> {
  const program = [join(PACKAGE_ROOT, "bench", "plain-fuzzer.mjs"), String(seconds), ...words];
  const printed = execFileSync(process.execPath, program, { encoding: "utf8" });
  const { battles, scripts }: { battles: number; scripts: Script[] } = JSON.parse(printed);
  const open = (file: string): Build => new Build(overCommand([process.execPath, file], { timeoutSeconds: 60 }));
  const builds = { game: bareGame("showdown"), build: open(NEW), expected: { build: open(OLD), name: "the old one" } };
  const causes = new Set<string>();
  try {
    for (const script of scripts) causes.add((await playInLockstep(builds, script))!.cause);
  } finally {
    await Promise.all([builds.build.stop(), builds.expected.build.stop()]);
  }
  return { causes: causes.size, battles };
}

export default async function run(): Promise<Row[]> {
  const [steered, bred] = [findCauses(RUNS, "", EXAMPLE), findCauses(BRED_RUNS, FROM_TAPES, scratch)];
  const [plain, unshrunk] = [await runPlain(steered.seconds, "shrink"), await runPlain(steered.seconds)];
  const others =
    `the plain fuzzer in that time: ${plain.causes} in ${plain.battles} battles, ` +
    `or ${unshrunk.causes} in ${unshrunk.battles} if it shrinks none`;
  return [
    {
      what: `Showdown, causes found with the game file, in ${RUNS} fights`,
      measured: `${steered.seconds.toFixed(0)} s; ${others}`,
      result: `${steered.causes}, and ${steered.shrunk} shrunk`,
      goal: `≥ ${plain.causes}, all shrunk`,
      met: steered.causes >= plain.causes && steered.shrunk === steered.causes,
    },
    {
      what: `Showdown, causes found with ten tapes and no code, in ${BRED_RUNS} fights`,
      measured: `${bred.seconds.toFixed(0)} s`,
      result: `${bred.causes}, and ${bred.shrunk} shrunk`,
      goal: `≥ ${Math.max(plain.causes, steered.causes) / 2}`,
      met: bred.causes >= Math.max(plain.causes, steered.causes) / 2,
    },
  ];
}
