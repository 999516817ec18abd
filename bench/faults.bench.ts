// Generated fights, judged as `fuzz` judges them, through a proxy that spoils about half and says which.
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Build } from "../conformance/builds/build.ts";
import { inProcess } from "../conformance/builds/in-process.ts";
import { overCommand } from "../conformance/builds/spawn.ts";
import { generateFight } from "../conformance/fuzz/fuzz.ts";
import { GENERATORS } from "../conformance/fuzz/generators.ts";
import { playInLockstep } from "../conformance/fuzz/lockstep.ts";
import { PACKAGE_ROOT } from "../conformance/files/package.ts";
import { PROFILES } from "../conformance/profiles.ts";
import { completeScript } from "../conformance/game/complete-script.ts";
import { createHandler } from "../reference/handler.ts";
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
  const reference = new Build(inProcess(createHandler));
  const generators = [...GENERATORS.values()].map((generator) => generator(new Set(PROFILES))!);
  const tallies = new Map<string, Tally>();
  const processIds: number[] = [];
  let warmMegabytes = 0;
  try {
    for (let number = 1; number <= FIGHTS; number++) {
      const script = completeScript(generateFight(generators[number % generators.length]!, "faults", number));
      const failure = await playInLockstep({ build, oracle: reference, reference }, script);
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
