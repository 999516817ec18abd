import { validateStationsCommand, validateStationsScenario } from "#validators/world";
import type { StationsCommand, StationsRecord, StationsScenario } from "../../schemas/generated/types.ts";
import { stepAgents } from "../combat/agents.ts";
import { isAlive } from "../combat/entities.ts";
import { stepMovement } from "../combat/movement.ts";
import type { RuleSet } from "../rule-set.ts";
import { steerAgent } from "../world/agents.ts";
import { stepFlight } from "../world/flight.ts";
import { openTick, scenesIn, stepFighting, stepUpkeep } from "../world/rules.ts";
import type { Zone } from "../world/state.ts";
import { applyStationsCommand } from "./commands.ts";
import { nameEvents } from "./events.ts";
import { releaseStranded } from "./hangar.ts";
import { inspectStations } from "./inspect.ts";
import { loadStations } from "./load.ts";
import { answerQuery, isQuery } from "./queries.ts";
import { stepSalvage } from "./salvage.ts";
import type { Stations } from "./state.ts";
import { spendRounds } from "./supplies.ts";
import { stepTow } from "./towing.ts";

function stepZone(world: Stations, zone: Zone): void {
  const before = zone.records.length;
  stepAgents(zone);
  scenesIn(world, zone, isAlive).forEach(steerAgent);
  scenesIn(world, zone, isAlive).forEach(stepFlight);
  stepMovement(zone);
  stepFighting(world, zone);
  for (const record of zone.records.slice(before))
    if (record.kind === "weapon.reloaded") spendRounds(world, zone, record);
  for (const scene of scenesIn(world, zone, isAlive)) stepSalvage({ ...scene, world });
  stepUpkeep(world, zone);
}

function stepStations(world: Stations, tick: number, commands: StationsCommand[]): StationsRecord[] {
  const records = openTick(world, tick);
  for (const command of commands) {
    if (isQuery(command)) answerQuery(world, command);
    else applyStationsCommand(world, command);
  }
  for (const zone of world.zones) stepZone(world, zone);
  for (const hitch of world.hitches) stepTow(world, hitch);
  releaseStranded(world);
  for (const zone of world.zones) zone.tick++;
  return nameEvents(world, records.splice(0));
}

export const STATIONS: RuleSet<StationsScenario, StationsCommand, Stations> = {
  profiles: ["stations"],
  validateScenario: validateStationsScenario,
  validateCommand: validateStationsCommand,
  load: loadStations,
  step: stepStations,
  inspect: inspectStations,
};
