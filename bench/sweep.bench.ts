// `sweep` beside StrykerJS, on the same files and cores of vitest projects that are set up for Stryker:
//   SWEEP_PROJECTS=../ufo:../pathe npm run bench -- sweep
// The files are those under `mutate` in each project's stryker.config.json. Every verdict on which the tools differ is
// tried on disk, and SWEEP_SAMPLE others, picked at random. With SWEEP_REUSE=1, Stryker's last report is read again, and
// no speed is compared. SWEEP_FLAGS, such as --slow, go to `sweep`.
import { randomInt } from "node:crypto";
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import type { MutantResult, MutationTestResult } from "mutation-testing-report-schema/api";
import {
  atMost,
  measure,
  memoryUnder,
  peakOfTreeMegabytes,
  PROOFHOUSE,
  type Row,
  scratch,
  speedRow,
} from "./measure.ts";
import { applyMutant, fails, failsOnDisk, isDetected } from "./on-disk.ts";

const JOBS = availableParallelism();
const SAMPLE_SIZE = Number(process.env.SWEEP_SAMPLE ?? 0);
const FLAGS = process.env.SWEEP_FLAGS ?? "";
const LEAST_RATIO = 5;
const LEAST_MEAN_RATIO = 10;
const MOST_SECOND_RUN_SHARE = 0.1;
const CHANGE_COUNT = 5;
const MAX_MEGABYTES = 1024;
const ON_DISK_TIMEOUT_MS = 120_000;
/** A hang is waited out, and the file that hung is all that runs. */
const HANG_MS = 20_000;

type Placed = [file: string, mutant: MutantResult];

function readReport(path: string): MutationTestResult {
  return JSON.parse(readFileSync(path, "utf8"));
}

function mutantsOf({ files }: MutationTestResult): Placed[] {
  return Object.entries(files).flatMap(([file, { mutants }]) => mutants.map((mutant): Placed => [file, mutant]));
}

/** Ours for each of Stryker's mutants: of the same kind, ending at the same place, and giving the same code. */
function pairUp(ours: MutationTestResult, theirs: MutationTestResult): [Placed, MutantResult | undefined][] {
  const bare = (text: string): string =>
    text.replaceAll(/Stryker was here!?/g, "mutant").replaceAll(/\/\/ .*|\/\*.*?\*\/|[\s(),;"']/g, "");
  return mutantsOf(theirs).map(([file, their]) => {
    const { source = "", mutants = [] } = ours.files[file] ?? {};
    const { end } = their.location;
    const kin = mutants.filter(({ mutatorName }) => mutatorName === their.mutatorName);
    const near = kin.filter(
      ({ location }) => location.end.line === end.line && Math.abs(location.end.column - end.column) <= 1,
    );
    // We replace an arrow function's body, and Stryker the whole function.
    const wanted = bare(applyMutant(source, their));
    const same =
      their.mutatorName === "ArrowFunction" ? near[0] : near.find((our) => bare(applyMutant(source, our)) === wanted);
    return [[file, their], same];
  });
}

/** The test file that noticed a mutant. It is enough to try that one, while a survivor must pass them all. */
function killersOf({ killedBy = [] }: MutantResult, { testFiles = {} }: MutationTestResult): string[] {
  return Object.keys(testFiles).filter((file) => testFiles[file]!.tests.some(({ id }) => killedBy.includes(id)));
}

async function compareVerdicts(copy: string, ours: MutationTestResult, theirs: MutationTestResult): Promise<Row> {
  const name = basename(copy);
  const pairs = pairUp(ours, theirs);
  const differing = pairs.flatMap(([[file, their], our]): Placed[] =>
    our && isDetected(our) !== isDetected(their) ? [[file, our]] : [],
  );
  const others = mutantsOf(ours).filter(([, our]) => !differing.some(([, each]) => each === our));
  const sample: Placed[] = [];
  while (sample.length < SAMPLE_SIZE && others.length > 0) sample.push(...others.splice(randomInt(others.length), 1));
  const tried = [...differing, ...sample];
  if (tried.length > 0 && (await fails(copy, [], ON_DISK_TIMEOUT_MS))) throw new Error(`${name} is red with no mutant`);
  let wrongCount = 0;
  for (const [file, our] of tried) {
    const limitMs = our.status === "Timeout" ? HANG_MS : ON_DISK_TIMEOUT_MS;
    if ((await failsOnDisk(copy, file, our, killersOf(our, ours), limitMs)) === isDetected(our)) continue;
    wrongCount++;
    console.error(`${name}/${file}:${our.location.start.line} ${our.mutatorName} is not ${our.status} on disk`);
  }
  const paired = pairs.filter(([, our]) => our).length;
  return {
    what: `sweep of ${name}, verdicts`,
    measured: `we make ${paired} of Stryker's ${pairs.length} mutants; ${differing.length} verdicts differ`,
    result: `${wrongCount} of ${tried.length} wrong on disk`,
    goal: "0 wrong",
    met: wrongCount === 0 && paired > 0,
  };
}

/** The words that have `sweep` take what Stryker's `mutate` does. A range of lines becomes a diff that adds them. */
function selectionOf(root: string): string {
  const { mutate }: { mutate: string[] } = JSON.parse(readFileSync(join(root, "stryker.config.json"), "utf8"));
  const hunks: string[] = [];
  const words = mutate.map((pattern) => {
    const [, file, first, last] = /^(.*):(\d+)-(\d+)$/.exec(pattern) ?? [];
    if (!file) return pattern.startsWith("!") ? `--except '${pattern.slice(1)}'` : `'${pattern}'`;
    const lines = readFileSync(join(root, file), "utf8")
      .split("\n")
      .slice(Number(first) - 1, Number(last));
    const heading = `--- a/${file}\n+++ b/${file}\n@@ -${Number(first) - 1},0 +${first},${lines.length} @@\n`;
    hunks.push(heading + lines.map((line) => `+${line}\n`).join(""));
    return `'${file}'`;
  });
  const diff = join(scratch, "lines.diff");
  writeFileSync(diff, hunks.join(""));
  return [...words, ...(hunks.length > 0 ? [`--in-diff '${diff}'`] : [])].join(" ");
}

/** Changes of one line, spread evenly over the swept blocks: each adds a statement. The last in a file comes first. */
function oneLineChanges(theirs: MutationTestResult): Placed[] {
  const blocks = mutantsOf(theirs)
    .filter(([, { mutatorName }]) => mutatorName === "BlockStatement")
    .sort(([a, one], [b, other]) => b.localeCompare(a) || other.location.start.line - one.location.start.line);
  return Array.from({ length: CHANGE_COUNT }, (_, index) => {
    const [file, block] = blocks[Math.floor((blocks.length * (index + 0.5)) / CHANGE_COUNT)]!;
    const { start } = block.location;
    const location = { start, end: { ...start, column: start.column + 1 } };
    return [file, { ...block, location, replacement: "{ void 0;" }];
  });
}

function copyOf(root: string): string {
  const copy = join(scratch, basename(root));
  cpSync(root, copy, { recursive: true, filter: (path) => !/^(node_modules|\.git|reports)$/.test(basename(path)) });
  symlinkSync(realpathSync(join(root, "node_modules")), join(copy, "node_modules"));
  return copy;
}

async function benchmarkProject(root: string): Promise<{ rows: Row[]; ratio?: number }> {
  const [name, copy] = [basename(root), copyOf(root)];
  const stryker = `node_modules/.bin/stryker run --reporters json --concurrency ${JOBS}`;
  const [theirCost] = process.env.SWEEP_REUSE ? [] : measure([stryker], 1, root);
  const theirs = readReport(join(root, "reports/mutation/mutation.json"));
  const changes = oneLineChanges(theirs);
  const report = join(scratch, `${name}.json`);
  const commandAfter = (changeCount: number): string => {
    const texts = new Map(changes.map(([file]) => [file, theirs.files[file]!.source]));
    for (const [file, change] of changes.slice(0, changeCount)) texts.set(file, applyMutant(texts.get(file)!, change));
    for (const [file, text] of texts) writeFileSync(join(copy, file), text);
    return `${PROOFHOUSE} sweep ${selectionOf(copy)} --jobs ${JOBS} --min-score 0 --json '${report}' ${FLAGS}`;
  };

  // This run makes the first copy of the packages, and gives the verdicts that the last run must come to.
  const started = performance.now();
  const megabytes = await peakOfTreeMegabytes(`${commandAfter(CHANGE_COUNT)} --fresh; true`, copy);
  const cold = { seconds: (performance.now() - started) / 1000, megabytes };
  const expected = mutantsOf(readReport(report));
  const [cost] = measure([`${commandAfter(0)} --fresh`], 1, copy);
  const ours = readReport(report);
  // The slow path keeps nothing, so one more run says all.
  const counts = FLAGS.includes("--slow") ? [CHANGE_COUNT] : changes.map((_, index) => index + 1);
  const again = counts.map((count) => measure([commandAfter(count)], 1, copy)[0]).sort((a, b) => a.seconds - b.seconds);
  const second = mutantsOf(readReport(report));
  const changedCount = second.filter(([, each], index) => isDetected(each) !== isDetected(expected[index]![1])).length;
  commandAfter(0);

  const spread = `the median of ${again.map(({ seconds }) => seconds.toPrecision(3)).join(", ")} s`;
  const median = again[Math.floor(again.length / 2)]!;
  const rows = [
    atMost(`sweep of ${name}, again after a change to one line (${spread})`, median, cost, MOST_SECOND_RUN_SHARE),
    {
      what: `sweep of ${name}, the verdicts of that run`,
      measured: `${second.length} against the ${expected.length} of a full run`,
      result: `${changedCount} differ`,
      goal: "0 differ",
      met: changedCount === 0 && second.length === expected.length,
    },
    memoryUnder(`first sweep of ${name}, all its processes`, cold, MAX_MEGABYTES),
    await compareVerdicts(copy, ours, theirs),
  ];
  if (!theirCost) return { rows };
  const [ourCount, theirCount] = [mutantsOf(ours).length, mutantsOf(theirs).length];
  const ratio = ourCount / cost.seconds / (theirCount / theirCost.seconds);
  const measured = `${ourCount} mutants in ${cost.seconds.toPrecision(3)} s against ${theirCount} in ${theirCost.seconds.toPrecision(3)} s`;
  return { rows: [speedRow(`sweep of ${name}, against StrykerJS`, measured, ratio, LEAST_RATIO), ...rows], ratio };
}

export default async function benchmark(): Promise<Row[]> {
  const roots = (process.env.SWEEP_PROJECTS ?? "").split(delimiter).filter(Boolean);
  if (roots.length === 0) {
    return [
      { what: "sweep, against StrykerJS", measured: "not run: set SWEEP_PROJECTS", result: "", goal: "", met: false },
    ];
  }
  const rows: Row[] = [];
  const ratios: number[] = [];
  for (const root of roots) {
    const { rows: own, ratio } = await benchmarkProject(resolve(root));
    // The table comes only at the end, which is minutes away.
    for (const { what, measured, result } of own) console.error(`${what}: ${measured}: ${result}`);
    rows.push(...own);
    if (ratio !== undefined) ratios.push(ratio);
  }
  if (ratios.length < 2) return rows;
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  const measured = `the geometric mean of ${ratios.length} projects; the least is ${Math.min(...ratios).toFixed(1)}×`;
  return [...rows, speedRow("sweep, against StrykerJS", measured, mean, LEAST_MEAN_RATIO)];
}
