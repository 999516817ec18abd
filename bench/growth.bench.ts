// Commands on an input and on one of ten times the size, by each way to reach a build. Logs have benchmarks of their own.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../conformance/files/package.ts";
import { catalog } from "./battle.ts";
import { measure, PROOFHOUSE, type Row, scratch } from "./measure.ts";
import { overEveryTransport, throughLibrary } from "./transports.ts";

/** Agents with drawn loadouts, which no other benchmark uses, as close together whatever their number. */
function writeMelee(ships: number, ticks: number): string {
  const entities = Array.from({ length: ships }, (_, index) => ({
    id: `ship-${index}`,
    hull: catalog.hulls[index % 3]!.id,
    faction: `side-${index % 2}`,
    control: "agent",
    loadoutSeed: `melee-${index}`,
    position: { x: 90 * Math.floor(index / 4) + ((index * 37) % 50), z: 110 * (index % 4) },
    facing: { x: (index % 5) - 2, z: index % 4 < 2 ? 3 : -3 },
  }));
  // Nothing runs out or dies, so a fight that is ten times as long has ten times the records.
  const hulls = catalog.hulls.map((hull) => ({ ...hull, durability: 1e9 }));
  const items = catalog.items.map((item) => ({
    ...item,
    durability: 1e9,
    ...("magazine" in item && { magazine: undefined }),
    ...("energy" in item && { energy: 0 }),
  }));
  const name = `melee-${ships}-${ticks}`;
  const scenario = { rules: "combat", seed: "melee", catalog: { hulls, items }, entities };
  writeFileSync(join(scratch, `${name}.json`), JSON.stringify({ scenario, ticks }));
  measure([`${PROOFHOUSE} record ${name}.json --out ${name}.jsonl --reference`], 1);
  return name;
}

function growth(what: string, small: string, large: string): Row {
  const [before, after] = measure([small, large], 1);
  const ratio = after.seconds / before.seconds;
  const cost = ({ seconds, megabytes }: typeof before): string =>
    `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
  return {
    what,
    measured: `${cost(before)}, then ${cost(after)}`,
    result: `${ratio.toFixed(1)}× the time`,
    goal: "≤ 10×",
    met: ratio <= 10,
  };
}

/** Our own reference is the project here: the first mutations of a cut, and the mutants of a small and a large part. */
function growthOfMutation(): Row[] {
  const cut = parse(readFileSync(join(PACKAGE_ROOT, "mutation/cuts/weapons.yaml"), "utf8"));
  const inRoot = (words: string): string => `cd '${PACKAGE_ROOT}' && ${PROOFHOUSE} ${words}`;
  function mutate(count: number): string {
    const path = join(scratch, `cut-${count}.json`);
    writeFileSync(path, JSON.stringify({ ...cut, mutations: cut.mutations.slice(0, count) }));
    return inRoot(`mutate '${path}'`);
  }
  const sweep = (shard: string): string => inRoot(`sweep --runner proofs --min-score 0 --shard ${shard} reference`);
  return [
    growth("`mutate`, 10 then 100 mutations of the reference", mutate(10), mutate(100)),
    growth("`sweep`, a hundredth then a tenth of the reference's mutants", sweep("1/100"), sweep("1/10")),
  ];
}

function growthOfMerge(): Row {
  function merge(count: number): string {
    const shard = `${PROOFHOUSE} certify --game combat --shard $k/${count} --json of-${count}-$k.json --reference`;
    measure([`for k in $(seq ${count}); do ${shard} || exit; done`], 1);
    return `${PROOFHOUSE} merge 'of-${count}-*.json' --html merged.html`;
  }
  return growth("`merge`, 2 then 20 shards", merge(2), merge(20));
}

export default function run(): Promise<Row[]> {
  const [small, long, crowded] = [writeMelee(12, 320), writeMelee(12, 3200), writeMelee(120, 320)];
  const record = (name: string, build: string): string =>
    `${PROOFHOUSE} record ${name}.json --out again.jsonl --update ${build}`;
  const replay = (name: string, build: string): string => `${PROOFHOUSE} replay ${name}.jsonl ${build}`;
  const fuzz = (runs: number, build: string): string =>
    `${PROOFHOUSE} fuzz --game combat --runs ${runs} --seed growth ${build}`;
  const library = (name: string): string => throughLibrary("replay", { tapes: [`${name}.jsonl`] });
  return overEveryTransport((builds) => [
    ...builds.map(([name, build]) =>
      growth(`\`record\`, 320 then 3,200 ticks, ${name}`, record(small, build), record(long, build)),
    ),
    ...builds.map(([name, build]) =>
      growth(`\`replay\`, 320 then 3,200 ticks, ${name}`, replay(small, build), replay(long, build)),
    ),
    growth("`replay`, 320 then 3,200 ticks, the library", library(small), library(long)),
    growth("`replay`, 12 then 120 ships, stdio", replay(small, builds[1]![1]), replay(crowded, builds[1]![1])),
    ...builds.map(([name, build]) =>
      growth(`\`fuzz\` of combat, 20 then 200 runs, ${name}`, fuzz(20, build), fuzz(200, build)),
    ),
    ...growthOfMutation(),
    growthOfMerge(),
  ]);
}
