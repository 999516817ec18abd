// Generated fights, judged as `fuzz` judges them, through a proxy that spoils about half and says which.
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Build } from "../dist/conformance/builds/build.js";
import { inProcess } from "../dist/conformance/builds/in-process.js";
import { overCommand } from "../dist/conformance/builds/spawn.js";
import { PACKAGE_ROOT } from "../dist/conformance/files/package.js";
import { fightsOf, generateFight } from "../dist/conformance/fuzz/fuzz.js";
import { playInLockstep } from "../dist/conformance/fuzz/lockstep.js";
import { completeScript } from "../dist/conformance/game/complete-script.js";
import { BUILT_IN } from "../dist/conformance/games/index.js";
import { createHandler } from "../dist/reference/handler.js";
import { type Row, scratch } from "./measure.ts";

const FIGHTS = 10_000;
/** By then the compiler has settled, so what the heap gains afterwards is kept by the harness. */
const WARM_FIGHTS = FIGHTS / 5;
const MAX_GROWTH_MEGABYTES = 5;
const TIMEOUT_SECONDS = 10;
const NO_FAULT = "none";

interface Entry {
  fault?: string;
  processIds?: number[];
}

interface Tally {
  fights: number;
  red: number;
}

function heldMegabytes(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc()");
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

/** A process that is dead and only waits to be reaped has no command line. */
function isRunning(processId: number): boolean {
  const path = `/proc/${processId}/cmdline`;
  return existsSync(path) && readFileSync(path).length > 0;
}

function rowOfTally([fault, { fights, red }]: [string, Tally]): Row {
  const isSound = fault === NO_FAULT;
  return {
    what: `Injected fault: ${fault}`,
    measured: `${fights} fights`,
    result: `${red} red`,
    goal: isSound ? "none" : "all",
    met: red === (isSound ? 0 : fights),
  };
}

export default async function run(): Promise<Row[]> {
  const ledgerPath = join(scratch, "ledger.jsonl");
  // Each read of a descriptor goes on from where the last one ended.
  const ledger = openSync(ledgerPath, "w+");
  const serve = [process.execPath, join(PACKAGE_ROOT, "dist/cli/main.js"), "serve"];
  const proxy = [process.execPath, join(PACKAGE_ROOT, "bench/faulty-proxy.mjs"), ledgerPath, ...serve];
  const build = new Build(overCommand(proxy, { timeoutSeconds: TIMEOUT_SECONDS }));
  const expected = { build: new Build(inProcess(createHandler)), name: "the reference" };
  const games = await BUILT_IN.load();
  const generators = await Promise.all(games.map((game) => fightsOf(game, game.profiles)));
  const tallies = new Map<string, Tally>();
  const processIds: number[] = [];
  let warmMegabytes = 0;
  try {
    for (let number = 1; number <= FIGHTS; number++) {
      const game = games[number % games.length]!;
      const script = completeScript(generateFight(generators[number % games.length]!, "faults", number), game);
      const failure = await playInLockstep({ game, build, expected }, script);
      const lines = readFileSync(ledger, "utf8").split("\n").slice(0, -1);
      const entries = lines.map((line): Entry => JSON.parse(line));
      processIds.push(...entries.flatMap((entry) => entry.processIds ?? []));
      const fault = entries.find((entry) => entry.fault)?.fault ?? NO_FAULT;
      const { fights, red } = tallies.get(fault) ?? { fights: 0, red: 0 };
      tallies.set(fault, { fights: fights + 1, red: red + (failure ? 1 : 0) });
      if (number === WARM_FIGHTS) warmMegabytes = heldMegabytes();
    }
  } finally {
    await build.stop();
    closeSync(ledger);
  }
  const lastMegabytes = heldMegabytes();
  const left = processIds.filter(isRunning).length;
  return [
    ...[...tallies].sort(([a], [b]) => a.localeCompare(b)).map(rowOfTally),
    {
      what: "Injected faults: processes",
      measured: `${processIds.length} started`,
      result: `${left} left`,
      goal: "none",
      met: left === 0,
    },
    {
      what: `Injected faults: the harness's heap, from fight ${WARM_FIGHTS} to ${FIGHTS}`,
      measured: `${warmMegabytes.toFixed(1)} MB, then ${lastMegabytes.toFixed(1)} MB`,
      result: `${(lastMegabytes - warmMegabytes).toFixed(1)} MB more`,
      goal: `< ${MAX_GROWTH_MEGABYTES} MB`,
      met: lastMegabytes - warmMegabytes < MAX_GROWTH_MEGABYTES,
    },
  ];
}
