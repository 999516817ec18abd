// Counts, and no times. Fights go straight to the statistics, with no build between, so that there can be millions.
import { readFileSync } from "node:fs";
import { FALSE_ALARM_CHANCE } from "../conformance/balance/defaults.ts";
import { Survey } from "../conformance/balance/survey.ts";
import { weigh } from "../conformance/balance/weigh.ts";
import { openBuild } from "../library/open-build.ts";
import type { Measure } from "../schemas/generated/types.ts";
import { brawl, type Dice, type DiceGame, diceOf, plunder, volley } from "./dice-games.ts";
import type { Row } from "./measure.ts";

const FALSE_ALARM_RUNS = 500;
const POWER_TRIES = 100;
const RECORDED_FIGHTS = 2000;

function findDifferences(expected: DiceGame, seen: DiceGame, fights: number, dice: Dice): Measure[] {
  const survey = new Survey({});
  for (let fight = 0; fight < fights; fight++) {
    survey.fields.begin([]);
    for (const record of expected(dice)) survey.fields.take(0, record);
    for (const record of seen(dice)) survey.fields.take(1, record);
    survey.add();
  }
  return weigh(survey.finish(new Set()).subjects, FALSE_ALARM_CHANCE).measures.filter(({ differs }) => differs);
}

function countFalseAlarms(name: string, game: DiceGame, fights: number): Row {
  const dice = diceOf(`${name} ${fights}`);
  const runs = Array.from({ length: FALSE_ALARM_RUNS }, () => findDifferences(game, game, fights, dice));
  const alarms = runs.filter(({ length }) => length > 0).length;
  return {
    what: `\`balance\`, false alarms: ${name}, ${fights} fights`,
    measured: `${alarms} of ${FALSE_ALARM_RUNS} runs against itself with other dice`,
    result: `${(100 * alarms) / FALSE_ALARM_RUNS}%`,
    goal: "at most 1%",
    met: alarms <= FALSE_ALARM_RUNS / 100,
  };
}

function countFinds(name: string, expected: DiceGame, seen: DiceGame, fights: number, field: string): Row {
  const dice = diceOf(name);
  const tries = Array.from({ length: POWER_TRIES }, () => findDifferences(expected, seen, fights, dice));
  const found = tries.filter(({ length }) => length > 0).length;
  const led = tries.filter(([lead]) => lead?.field === field).length;
  return {
    what: `\`balance\` sees ${name}`,
    measured: `${found} of ${POWER_TRIES} tries; ${field} led the report in ${led}`,
    result: `${(100 * found) / POWER_TRIES}%`,
    goal: "at least 95%",
    met: found >= 0.95 * POWER_TRIES,
  };
}

/** Draws from fights that the reference played once, which costs far less than to play each anew. */
async function recordDuels(): Promise<DiceGame> {
  const script = JSON.parse(readFileSync(new URL("../fixtures/scripts/duel.json", import.meta.url), "utf8"));
  const build = await openBuild({ build: { reference: true } });
  const fights: object[][] = [];
  for (let fight = 0; fight < RECORDED_FIGHTS; fight++)
    fights.push((await build.play({ ...script, scenario: { ...script.scenario, seed: `duel-${fight}` } })).records);
  await build.close();
  return (dice) => fights[Math.floor(dice() * fights.length)]!;
}

export default async function run(): Promise<Row[]> {
  return [
    countFalseAlarms("ten shots", volley(), 500),
    countFalseAlarms("a brawl to the death", brawl(), 100),
    countFalseAlarms("heavy tails and a rare kind", plunder(), 30),
    countFalseAlarms("heavy tails and a rare kind", plunder(), 300),
    countFalseAlarms("the reference's duel", await recordDuels(), 60),
    countFinds("a hit rate fall from 80% to 77% in 2,000 fights of ten shots", volley(), volley(0.77), 2000, "/hit"),
    countFinds("the same fall in 2,000 brawls", brawl(), brawl({ hitChance: 0.77 }), 2000, "/hit"),
  ];
}
