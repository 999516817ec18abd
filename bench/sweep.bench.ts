// `sweep` beside StrykerJS, on the same files and cores of any vitest projects that have Stryker installed:
//   SWEEP_PROJECTS=../ufo:../hookable npm run bench -- sweep
// SWEEP_FILES is the glob to mutate. With SWEEP_REUSE=1, Stryker's reports of an earlier run are compared, and not timed.
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import type { MutantResult, MutationTestResult } from "mutation-testing-report-schema/api";
import { applyMutant, failsOnDisk, isDetected } from "./on-disk.ts";
import { measure, memoryUnder, peakOfTreeMegabytes, PROOFHOUSE, type Row, scratch } from "./measure.ts";

const FILES = process.env.SWEEP_FILES ?? "src/**/*.ts";
const JOBS = availableParallelism();
/** Where the tests take almost no time, nearly all of Stryker's is overhead. Elsewhere the goal is only to be ahead. */
const LEAST_RATIOS: Record<string, number> = { ufo: 10 };
const ON_DISK_TIMEOUT_MS = 60_000;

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

async function compareVerdicts(
  name: string,
  root: string,
  ours: MutationTestResult,
  theirs: MutationTestResult,
): Promise<Row> {
  const copy = join(scratch, name);
  cpSync(root, copy, {
    recursive: true,
    filter: (path) => !/^(node_modules|\.git|\.stryker-tmp)$/.test(basename(path)),
  });
  symlinkSync(realpathSync(join(root, "node_modules")), join(copy, "node_modules"));
  const pairs = pairUp(ours, theirs);
  const differing = pairs.filter(([[, their], our]) => our && isDetected(our) !== isDetected(their));
  let wrong = 0;
  for (const [[file, their], our] of differing) {
    const isRight = (await failsOnDisk(copy, file, our!, [], ON_DISK_TIMEOUT_MS)) === isDetected(our!);
    if (!isRight) wrong++;
    const place = `${name}/${file}:${our!.location.start.line} ${our!.mutatorName}`;
    console.error(
      `${place}: we say ${our!.status}, Stryker ${their.status}; the disk ${isRight ? "agrees" : "DISAGREES"} with us`,
    );
  }
  const paired = pairs.filter(([, our]) => our).length;
  return {
    what: `sweep of ${name}, verdicts`,
    measured: `we make ${paired} of Stryker's ${pairs.length} mutants; ${differing.length} verdicts differ`,
    result: `${wrong} of ours wrong on disk`,
    goal: "0 wrong",
    met: wrong === 0 && paired > 0,
  };
}

async function benchmarkProject(root: string): Promise<Row[]> {
  const name = basename(root);
  const [ourReport, theirReport] = [join(scratch, `${name}.json`), join(root, "reports/mutation/mutation.json")];
  const configuration = join(scratch, "stryker.json");
  const plugins = ["@stryker-mutator/vitest-runner"];
  writeFileSync(
    configuration,
    JSON.stringify({ testRunner: "vitest", plugins, mutate: [FILES], reporters: ["json"], concurrency: JOBS }),
  );
  const sweep = `${PROOFHOUSE} sweep '${FILES}' --jobs ${JOBS} --min-score 0 --json '${ourReport}'`;
  const rows: Row[] = [];
  const [ours] = measure([sweep], process.env.SWEEP_REUSE ? 1 : 3, root);
  if (!process.env.SWEEP_REUSE) {
    const [theirs] = measure([`node_modules/.bin/stryker run '${configuration}'`], 1, root);
    const [ourCount, theirCount] = [ourReport, theirReport].map((path) => mutantsOf(readReport(path)).length);
    const ratio = ourCount! / ours.seconds / (theirCount! / theirs.seconds);
    const least = LEAST_RATIOS[name] ?? 1;
    rows.push({
      what: `sweep of ${name}, against StrykerJS`,
      measured: `${ourCount} mutants in ${ours.seconds.toPrecision(3)} s against ${theirCount} in ${theirs.seconds.toPrecision(3)} s`,
      result: `${ratio.toFixed(1)}× the mutants a second`,
      goal: `≥ ${least}×`,
      met: ratio >= least,
    });
  }
  const megabytes = await peakOfTreeMegabytes(`${sweep}; true`, root);
  rows.push(memoryUnder(`sweep of ${name}, all its processes`, { ...ours, megabytes }, 1024));
  return [...rows, await compareVerdicts(name, root, readReport(ourReport), readReport(theirReport))];
}

export default async function benchmark(): Promise<Row[]> {
  const roots = (process.env.SWEEP_PROJECTS ?? "").split(delimiter).filter(Boolean);
  if (roots.length === 0) {
    return [
      { what: "sweep, against StrykerJS", measured: "not run: set SWEEP_PROJECTS", result: "", goal: "", met: false },
    ];
  }
  const rows: Row[] = [];
  for (const root of roots) rows.push(...(await benchmarkProject(resolve(root))));
  return rows;
}
