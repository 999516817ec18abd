// How much of what the proofs catch is also caught by bytes alone. Each combat mutation of `mutation/cuts/` is played
// on the goldens and on the default `fuzz`, and the first fight that shows it is shrunk.
// It imports the compiled package, since jiti cannot load the proofs side by side.
import { readFileSync } from "node:fs";

import { Build } from "../dist/conformance/builds/build.js";
import { inProcess } from "../dist/conformance/builds/in-process.js";
import { tryProof } from "../dist/conformance/game/try-proof.js";
import { planFuzz } from "../dist/conformance/fuzz/fuzz.js";
import { BUILT_IN } from "../dist/conformance/games/index.js";
import { createHandler } from "../dist/reference/handler.js";
import { compareWithReference, requireGoldens } from "../dist/conformance/certify/parity.js";
import type { Case, Finding } from "../dist/conformance/report/cases.js";
import type { CombatScenario, Profile, Script } from "../schemas/generated/types.ts";
import { type CombatMutant, combatMutants } from "./combat-mutants.ts";
import { type Row, scratch } from "./measure.ts";

const COMBAT: Profile[] = ["resolution", "fire-control", "damage", "weapons"];

interface Outcome {
  name: string;
  byGoldens: boolean;
  /** The shrunk script, if `fuzz` found it. */
  shrunk: Script | undefined;
}

const reference = new Build(inProcess(createHandler));
const game = await BUILT_IN.gameNamed("combat");

async function firstFailure(cases: Case[]): Promise<Finding | undefined> {
  for (const { judge } of cases) {
    const finding = await judge();
    if (finding.verdict === "fail") return finding;
  }
  return undefined;
}

/** Nothing for a mutation that changes no record of its own proof's scripts either, such as one that only `inspect` shows. */
async function tryMutant({ name, proof, build }: CombatMutant): Promise<Outcome | undefined> {
  const byGoldens = (await firstFailure(await requireGoldens(build, BUILT_IN, game, COMBAT))) !== undefined;
  const lockstep = { game, build, expected: { build: reference, name: "the reference" } };
  const found = await firstFailure(await planFuzz(lockstep, BUILT_IN, COMBAT, { outFolder: scratch }));
  const shrunk = found && (JSON.parse(readFileSync(found.location!.file, "utf8")) as Script);
  const changesRecord =
    byGoldens ||
    found ||
    (await compareWithReference((await tryProof(proof, build, BUILT_IN)).played, {
      build,
      referenceOf: () => reference,
    }));
  return changesRecord ? { name, byGoldens, shrunk } : undefined;
}

function medianRow(what: string, sizes: number[], most: number): Row {
  const sorted = sizes.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)]!;
  const measured = `${sorted.length} scripts, from ${sorted[0]} to ${sorted.at(-1)}`;
  return {
    what: `Median ${what} in a shrunk script`,
    measured,
    result: `${median}`,
    goal: `≤ ${most}`,
    met: median <= most,
  };
}

export default async function run(): Promise<Row[]> {
  const all: (Outcome | undefined)[] = [];
  for await (const mutant of combatMutants()) all.push(await tryMutant(mutant));
  const changing = all.filter((outcome) => outcome !== undefined);
  const scripts = changing.flatMap(({ shrunk }) => shrunk ?? []);
  const missed = changing.filter(({ byGoldens, shrunk }) => !byGoldens && !shrunk);
  for (const { name } of missed) console.error(`not found: ${name}`);
  const goldens = changing.filter(({ byGoldens }) => byGoldens).length;
  return [
    {
      what: "Combat mutations that change a record, found by the goldens or the default `fuzz`",
      measured: `goldens ${goldens}, \`fuzz\` ${scripts.length}; ${all.length - changing.length} more change no record`,
      result: `${changing.length - missed.length} of ${changing.length}`,
      goal: "all",
      met: changing.length > 0 && missed.length === 0,
    },
    medianRow(
      "ships",
      scripts.map(({ scenario }) => (scenario as unknown as CombatScenario).entities.length),
      2,
    ),
    medianRow(
      "commands",
      scripts.map(({ commands }) => commands.length),
      3,
    ),
  ];
}
