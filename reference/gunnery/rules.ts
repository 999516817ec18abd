import { validateGunneryCommand, validateGunneryScenario } from "#validators/combat";
import type { GunneryCommand, GunneryRecord, GunneryScenario } from "../../schemas/generated/types.ts";
import { act, pullTriggers } from "../combat/agents.ts";
import { isAlive } from "../combat/entities.ts";
import { stepWeapons } from "../combat/firing.ts";
import { stepLocks } from "../combat/locks.ts";
import { stepMines } from "../combat/mines.ts";
import { stepMovement } from "../combat/movement.ts";
import { stepPickups } from "../combat/pickups.ts";
import { stepShots } from "../combat/shots.ts";
import type { RuleSet } from "../rule-set.ts";
import { feedSights } from "./brownout.ts";
import { stepHints } from "./channels.ts";
import { prepare } from "./fire-control.ts";
import { inspectGunnery } from "./inspect.ts";
import { leadsOf } from "./intercept.ts";
import { loadGunnery } from "./load.ts";
import { applyGunneryCommand } from "./orders.ts";
import { readingsOf } from "./readings.ts";
import { stepRetention } from "./retention.ts";
import { rateSights } from "./sights.ts";
import type { Gunnery } from "./state.ts";
import { stepWounds } from "./wounds.ts";

function stepAgents(fight: Gunnery): void {
  for (const agent of fight.entities) {
    if (agent.control !== "agent" || !isAlive(agent)) continue;
    act(fight, agent);
    prepare(fight, agent);
    agent.leads = leadsOf(fight, agent);
    pullTriggers(fight, agent);
  }
}

function prepareAll(fight: Gunnery): void {
  for (const gunner of fight.entities) prepare(fight, gunner);
}

function stepReadings(fight: Gunnery): void {
  for (const gunner of fight.entities.filter(isAlive)) {
    gunner.readings = readingsOf(fight, gunner, gunner.readings);
    rateSights(fight, gunner);
    feedSights(fight, gunner);
    stepRetention(fight, gunner);
  }
  prepareAll(fight);
}

function stepGunnery(fight: Gunnery, _tick: number, commands: GunneryCommand[]): GunneryRecord[] {
  for (const command of commands) applyGunneryCommand(fight, command);
  stepAgents(fight);
  stepMovement(fight);
  stepLocks(fight);
  prepareAll(fight);
  stepWeapons(fight);
  stepShots(fight);
  stepMines(fight);
  stepPickups(fight);
  stepWounds(fight);
  stepHints(fight);
  stepReadings(fight);
  fight.tick++;
  return fight.records.splice(0);
}

export const GUNNERY: RuleSet<GunneryScenario, GunneryCommand, Gunnery> = {
  profiles: ["gunnery"],
  validateScenario: validateGunneryScenario,
  validateCommand: validateGunneryCommand,
  load: loadGunnery,
  step: stepGunnery,
  inspect: inspectGunnery,
};
