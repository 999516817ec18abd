import { combatFights } from "./combat/fights.ts";
import { driveFights } from "./drive.ts";
import type { FightGenerator } from "./generator.ts";
import { hostFights } from "./host.ts";
import { worldFights } from "./world.ts";

/** By a scenario's `rules`. */
export const GENERATORS = new Map<string, FightGenerator>([
  ["combat", combatFights],
  ["host", hostFights],
  ["drive", driveFights],
  ["world", worldFights],
]);
