import { fileURLToPath } from "node:url";
import { fuzz } from "../../library/fuzz.ts";

export const SIEGE = fileURLToPath(new URL("fixtures/siege.mjs", import.meta.url));

export const siege = (...faults) => ({ command: [process.execPath, SIEGE, ...faults] });

/** Each keep quarries twice and shoots once. No wall falls, no store fills, and with seeds 1 and 2 no shot is lucky. */
export function siegeScript(seed, [first, second]) {
  const orders = [{ type: "quarry" }, { type: "quarry" }, { type: "shoot", shot: { weight: 3 + seed } }];
  const commands = orders
    .flatMap((order) => [first, second].map((by) => ({ kind: "order", by, order })))
    .map((command, tick) => ({ tick, ...command }));
  const keeps = [first, second].map((id) => ({ id, wall: 30 }));
  return { scenario: { rules: "siege", seed, keeps }, commands, ticks: 6 };
}

/** A report with no timings, and its causes. */
export async function fuzzSiege(options) {
  const report = await fuzz({ build: siege(), ...options });
  const results = report.results.map((result) => ({ ...result, durationSeconds: 0 }));
  return { ...report, results, causes: results.flatMap(({ failed }) => failed?.cause ?? []).sort() };
}
