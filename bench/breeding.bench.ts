// How much of what the combat generator finds is also found by fights that are bred from the combat goldens alone.
// `SAMPLE=K/N` takes a part of the mutations.
import { Build } from "../dist/conformance/builds/build.js";
import { inProcess } from "../dist/conformance/builds/in-process.js";
import { bredSource } from "../dist/conformance/fuzz/breed/source.js";
import { foundersOf, readFounders } from "../dist/conformance/fuzz/breed/stock.js";
import { DEFAULT_SEED } from "../dist/conformance/fuzz/defaults.js";
import { fightsOf, generatedSource } from "../dist/conformance/fuzz/generator.js";
import { type Fight, Guide, type Source } from "../dist/conformance/fuzz/guide.js";
import { playInLockstep } from "../dist/conformance/fuzz/lockstep.js";
import { recordedBuild } from "../dist/conformance/fuzz/recorded.js";
import { BUILT_IN } from "../dist/conformance/games/index.js";
import { createHandler } from "../dist/reference/handler.js";
import { combatMutants, SAMPLE } from "./combat-mutants.ts";
import type { Row } from "./measure.ts";

const FIGHTS = 2000;
const LEAST_SHARE = 0.8;

const game = await BUILT_IN.gameNamed("combat");

/** The fights of `fuzz --runs 2000`. They do not depend on the build under test, so all the mutants share them. */
async function drawAll(source: Source): Promise<{ fights: Fight[]; discarded: number }> {
  const build = new Build(inProcess(createHandler));
  const guide = new Guide({ game, build, expected: { build, name: "the reference" } }, source.isBred);
  const fights: Fight[] = [];
  for (let number = 1; number <= FIGHTS; number++) fights.push(await source.draw(number, guide));
  const { invalid = 0, broken = 0 } = guide.tally.discarded ?? {};
  return { fights, discarded: invalid + broken };
}

async function isFound(build: Build, fights: Fight[]): Promise<boolean> {
  for (const { script, records } of fights) {
    const expected = { build: recordedBuild(records), name: "the reference" };
    if (await playInLockstep({ game, build, expected }, script)) return true;
  }
  return false;
}

export default async function run(): Promise<Row[]> {
  const founders = foundersOf(await readFounders((await game.goldens()).map(({ path }) => path)), game, game.profiles);
  const generated = await drawAll(generatedSource((await fightsOf(game, game.profiles))!, game, DEFAULT_SEED));
  const bred = await drawAll(await bredSource(founders, game, game.profiles, DEFAULT_SEED));
  // The goldens were strengthened against these same mutations, so they are also counted apart from their offspring.
  const isGolden = (fight: Fight): boolean => founders.some(({ script }) => script === fight.script);
  const [goldens, offspring] = [bred.fights.filter(isGolden), bred.fights.filter((fight) => !isGolden(fight))];
  const found = { generator: 0, goldens: 0, offspring: 0, either: 0 };
  for await (const { name, build } of combatMutants()) {
    if (!(await isFound(build, generated.fights))) continue;
    const [byGoldens, byOffspring] = [await isFound(build, goldens), await isFound(build, offspring)];
    found.generator += 1;
    found.goldens += Number(byGoldens);
    found.offspring += Number(byOffspring);
    found.either += Number(byGoldens || byOffspring);
    if (!byOffspring) console.error(`${byGoldens ? "found by a golden alone" : "not found"}: ${name}`);
  }
  const apart = `the goldens as they stand ${found.goldens}, their offspring ${found.offspring}`;
  return [
    {
      what: `Combat mutations that the generator finds, found by ${FIGHTS} fights bred from the goldens (sample ${SAMPLE})`,
      measured: `${found.either} of ${found.generator}: ${apart}; ${bred.discarded} scripts discarded`,
      result: `${Math.round((100 * found.either) / found.generator)}%`,
      goal: `≥ ${100 * LEAST_SHARE}%`,
      met: found.generator > 0 && found.either >= LEAST_SHARE * found.generator,
    },
  ];
}
