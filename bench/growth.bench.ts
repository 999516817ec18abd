// Each command that talks to a build, by each way to reach one, on an input and on one of ten times the size.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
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

export default function run(): Promise<Row[]> {
  const [small, long, crowded] = [writeMelee(12, 320), writeMelee(12, 3200), writeMelee(120, 320)];
  const record = (name: string, build: string): string =>
    `${PROOFHOUSE} record ${name}.json --out again.jsonl --update ${build}`;
  const replay = (name: string, build: string): string => `${PROOFHOUSE} replay ${name}.jsonl ${build}`;
  const fuzz = (runs: number, build: string): string => `${PROOFHOUSE} fuzz --runs ${runs} --seed growth ${build}`;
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
    ...builds.map(([name, build]) => growth(`\`fuzz\`, 20 then 200 runs, ${name}`, fuzz(20, build), fuzz(200, build))),
  ]);
}
