// Two builds in this process, each of which plays a whole fight in its one tick.
import { diceOf } from "../../bench/dice-games.ts";
import { balanceBuild } from "../../conformance/balance/balance.ts";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { openSuite } from "../../conformance/games/index.ts";
import { exitCodeOf } from "../../conformance/report/report.ts";

export const SCRIPT = { scenario: { rules: "table", seed: "first", fighters: ["ann", "bob"] }, commands: [], ticks: 1 };

/** `game` gets dice and the scenario. Builds with one salt share their dice. */
function buildOf(game, salt) {
  let scenario;
  function answer(request) {
    if (request.op === "hello") return { protocol: 1, name: salt, version: "1", profiles: [] };
    if (request.op === "load") return ((scenario = request.scenario), {});
    const records = game(diceOf(`${scenario.seed}|${salt}`), scenario);
    return { records: records.map((record) => ({ tick: 0, ...record })) };
  }
  return new Build(inProcess(() => (request) => ({ seq: request.seq, ok: answer(request) })));
}

export async function compare(expected, seen, { game, scripts = [SCRIPT], sharesDice, ...options } = {}) {
  const report = await balanceBuild(
    { build: buildOf(seen, sharesDice ? "old" : "new"), referenceOf: () => undefined },
    await openSuite(game),
    scripts.map((script, index) => ({ name: `script ${index}`, script })),
    { vary: ["/scenario/seed"], runs: 200, against: buildOf(expected, "old"), ...options },
  );
  const [{ message, detail }] = report.results;
  const measures = detail?.balance?.measures ?? [];
  const differing = measures.filter(({ differs }) => differs);
  return { report, code: exitCodeOf(report), message, measures, differing, leftOut: detail?.balance?.leftOut };
}

/** A game whose every record has more fields. */
export const adding = (game, more) => (dice, scenario) =>
  game(dice).map((record, index) => ({ ...record, ...more(dice, scenario, index) }));
