import { validateCombatCommand, validateCombatScenario } from "#validators/combat";
import type { CombatCommand, CombatRecord, CombatScenario } from "../../schemas/generated/types.ts";
import type { RuleSet } from "../rule-set.ts";
import { stepAgents } from "./agents.ts";
import { applyCommand } from "./commands.ts";
import { stepWeapons } from "./firing.ts";
import { inspectCombat } from "./inspect.ts";
import { loadCombat } from "./load.ts";
import { stepLocks } from "./locks.ts";
import { stepMines } from "./mines.ts";
import { stepMovement } from "./movement.ts";
import { stepPickups } from "./pickups.ts";
import { stepShots } from "./shots.ts";
import type { Combat } from "./state.ts";

function stepCombat(combat: Combat, _tick: number, commands: CombatCommand[]): CombatRecord[] {
  for (const command of commands) applyCommand(combat, command);
  stepAgents(combat);
  stepMovement(combat);
  stepLocks(combat);
  stepWeapons(combat);
  stepShots(combat);
  stepMines(combat);
  stepPickups(combat);
  combat.tick++;
  return combat.records.splice(0);
}

export const COMBAT: RuleSet<CombatScenario, CombatCommand, Combat> = {
  profiles: ["resolution", "fire-control", "damage", "weapons"],
  validateScenario: validateCombatScenario,
  validateCommand: validateCombatCommand,
  load: loadCombat,
  step: stepCombat,
  inspect: inspectCombat,
};
