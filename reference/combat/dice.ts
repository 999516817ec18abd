import tychei from "seedrandom/lib/tychei.js";
import type { Salts } from "../../schemas/generated/types.ts";
import type { Combat } from "./state.ts";

/** What a roll is about. A part that does not apply is empty. */
export interface Subject {
  id: string;
  attacker: string;
  weapon: string;
  target: string;
}

/** The only source of chance: a pure function of the key, from 0 to 0.999999. */
export function rollFor(seed: string, { id, attacker, weapon, target }: Subject, salt: string): number {
  const key = `${seed}|${id}|${attacker}|${weapon}|${target}|${salt}`;
  return Math.floor(tychei(key)() * 1_000_000) / 1_000_000;
}

export function roll(combat: Combat, subject: Subject, dimension: keyof Salts): number {
  return rollFor(combat.seed, subject, combat.salts[dimension]);
}

/** One of a list that is not empty, evenly. */
export function pick<T>(choices: T[], rolled: number): T {
  return choices[Math.floor(rolled * choices.length)]!;
}
