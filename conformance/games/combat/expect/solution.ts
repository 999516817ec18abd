// Expectations about a shot's solution and its dice, which demand the members that the schemas leave optional.
import {
  type Cell,
  expectBelow,
  expectMatch,
  expectPresent,
  expectThat,
  type Factors,
  type Receipt,
} from "proofhouse/game";
import { expectShot, expectShots, type CombatRun } from "./shots.ts";

export type Dimension = keyof Receipt["rolls"] & string;

/** One factor of a run's only shot. */
export function factorOf(run: CombatRun, name: keyof Factors): number {
  return expectPresent(`${run.label}: factors.${name}`, expectShot(run).factors[name]);
}

/** A run's only shot has a probability that is the product of its factors. */
export function expectProduct(run: CombatRun): void {
  const { factors, probability } = expectShot(run);
  const numbers = Object.values(factors).filter((factor) => typeof factor === "number");
  const product = numbers.reduce((total, factor) => total * factor, 1);
  expectMatch(`${run.label}: probability, as the product of the factors`, probability, product);
}

/**
 * From one run's only shot to another's, this factor falls, no other moves, and the probability follows. `change` tells
 * the reader of a failure how the inputs differ, such as "range from 150 to 450".
 */
export function expectOnlyFall(name: keyof Factors, better: CombatRun, worse: CombatRun, change?: string): void {
  const where = `${worse.label}, against ${better.label}${change ? ` (${change})` : ""}: factors`;
  expectBelow(`${where}.${name}`, factorOf(worse, name), factorOf(better, name));
  const { [name]: _fallen, ...others } = expectShot(better).factors;
  if (Object.keys(others).length > 0) expectMatch(where, expectShot(worse).factors, others);
  expectProduct(better);
  expectProduct(worse);
}

/** One dimension's roll from each of a run's shots. */
export function rollsOf(run: CombatRun, dimension: Dimension): number[] {
  return expectShots(run).map(({ shot, rolls }) =>
    expectPresent(`${run.label}: shot ${shot}: rolls.${dimension}`, rolls[dimension]),
  );
}

/** Two lists of rolls came from different keys. Give at least two of each, since one pair agrees once in a million. */
export function expectOtherRolls(where: string, seen: number[], others: number[]): void {
  const differ = seen.some((roll, index) => roll !== others[index]);
  expectThat(where, seen, differ, `rolls other than ${JSON.stringify(others)}`);
}

/** A receipt as far as the rules decide anything by it: without the hints for a renderer. */
export function withoutHints<Record extends object>(record: Record): Record {
  return Object.fromEntries(Object.entries(record).filter(([field]) => field !== "presentation")) as Record;
}

/** The cell of each of a run's direct hits. */
export function cellsStruck(run: CombatRun): Cell[] {
  return expectShots(run).flatMap(({ impact }) => impact?.cell ?? []);
}
