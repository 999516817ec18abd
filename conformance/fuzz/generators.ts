import { combatFights } from "../games/combat/fights/fights.ts";
import { driveFights } from "../games/drive/fights.ts";
import type { FightGenerator } from "../game/fights.ts";
import { hostFights } from "../games/host/fights.ts";
import { worldFights } from "../games/world/fights.ts";

/** By a scenario's `rules`. */
export const GENERATORS = new Map<string, FightGenerator>([
  ["combat", combatFights],
  ["host", hostFights],
  ["drive", driveFights],
  ["world", worldFights],
]);
