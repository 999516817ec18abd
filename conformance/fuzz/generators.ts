import type { FightGenerator } from "./generator.ts";

/** By a scenario's `rules`. */
export const GENERATORS = new Map<string, FightGenerator>([]);
