import { validateVoyagesCommand, validateVoyagesScenario } from "#validators/world";
import type { VoyagesCommand, VoyagesRecord, VoyagesScenario } from "../../schemas/generated/types.ts";
import { stepAgents } from "../combat/agents.ts";
import { isAlive } from "../combat/entities.ts";
import { stepMovement } from "../combat/movement.ts";
import type { RuleSet } from "../rule-set.ts";
import { steerAgent } from "../world/agents.ts";
import { stepFlight } from "../world/flight.ts";
import { openTick, scenesIn, stepClashes, stepUpkeep } from "../world/rules.ts";
import { stepEncounter, stepStations } from "./colonies.ts";
import { applyVoyagesCommand } from "./commands.ts";
import { stepDiscovery } from "./discovery.ts";
import { inspectVoyages } from "./inspect.ts";
import { loadVoyages } from "./load.ts";
import { stepEdge, stepGravity, stepOrbits } from "./space.ts";
import type { Sector, Voyage, Voyages } from "./state.ts";
import { steerToStop, stepRope, stepTask } from "./tasks.ts";
import { stepExit } from "./transit.ts";

function stepSector(world: Voyages, zone: Sector): void {
  const inSpace = (): Voyage[] => scenesIn(world, zone, isAlive) as Voyage[];
  stepOrbits(zone);
  stepAgents(zone);
  inSpace().forEach(steerAgent);
  inSpace().forEach(steerToStop);
  inSpace().forEach(stepFlight);
  inSpace().forEach(stepGravity);
  inSpace().forEach(stepExit);
  stepMovement(zone);
  inSpace().forEach(stepRope);
  inSpace().forEach(stepEdge);
  stepStations(zone);
  stepClashes(world, zone);
  stepUpkeep(world, zone);
  inSpace().forEach(stepDiscovery);
  stepEncounter(zone);
  inSpace().forEach(stepTask);
}

function stepVoyages(world: Voyages, tick: number, commands: VoyagesCommand[]): VoyagesRecord[] {
  const records = openTick(world, tick);
  for (const command of commands) applyVoyagesCommand(world, command);
  for (const zone of world.zones) {
    stepSector(world, zone);
    zone.tick++;
  }
  return records.splice(0);
}

export const VOYAGES: RuleSet<VoyagesScenario, VoyagesCommand, Voyages> = {
  profiles: ["voyages"],
  validateScenario: validateVoyagesScenario,
  validateCommand: validateVoyagesCommand,
  load: loadVoyages,
  step: stepVoyages,
  inspect: inspectVoyages,
};
