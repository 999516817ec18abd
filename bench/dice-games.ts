// Small games of chance, for the benchmark and the tests of `balance`. Each plays one fight with the dice that it is given.
import tychei from "seedrandom/lib/tychei.js";

/** Gives fractions from 0 to 1. */
export type Dice = () => number;
export type DiceGame = (dice: Dice) => object[];

export function diceOf(name: string): Dice {
  return tychei(name);
}

export function roll(dice: Dice, sides: number): number {
  return 1 + Math.floor(dice() * sides);
}

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Ten shots. */
export function volley(hitChance: number = 0.8): DiceGame {
  return (dice) => times(10, () => ({ kind: "shot", tick: 0, hit: dice() < hitChance }));
}

/** Shots until one side falls, so that each record hangs on those before it. */
export function brawl({ hitChance = 0.8, damageOf = (dice: Dice) => roll(dice, 6) + roll(dice, 6) } = {}): DiceGame {
  return (dice) => {
    const records: object[] = [];
    const health = { ann: 40, bob: 40 };
    for (let tick = 0; tick < 40; tick++) {
      const target = tick % 2 === 0 ? "ann" : "bob";
      const hit = dice() < hitChance;
      records.push({ kind: "shot", tick, target, hit });
      if (!hit) continue;
      const amount = damageOf(dice);
      health[target] = Math.max(0, health[target] - amount);
      records.push({ kind: "damage", tick, target, amount, left: { health: health[target] } });
      if (health[target] === 0) return [...records, { kind: "death", tick, target }];
    }
    return records;
  };
}

/** Gold with no finite variance, a luck that a whole fight shares, lists, and a kind that one fight in a hundred has. */
export function plunder(jackpotChance: number = 0.01): DiceGame {
  return (dice) => {
    const luck = dice();
    const chests = times(Math.floor(-3 * Math.log(1 - dice())), () => ({
      kind: "chest",
      tick: 0,
      gold: Math.round((1 - dice()) ** -1.2 * 1e6) / 1e6,
      isTrapped: dice() < luck,
      items: times(roll(dice, 3) - 1, () => ({ name: `item-${Math.floor(30 * dice() ** 3)}`, weight: 2.5 })),
    }));
    return dice() < jackpotChance ? [...chests, { kind: "jackpot", tick: 1, gold: roll(dice, 1000) }] : chests;
  };
}
