import { validateWorldCommand, validateWorldScenario } from "#validators/world";
import type { CombatRecord, WorldCommand, WorldRecord, WorldScenario } from "../../schemas/generated/types.ts";
import { stepAgents } from "../combat/agents.ts";
import { isAlive } from "../combat/entities.ts";
import { stepWeapons } from "../combat/firing.ts";
import { stepLocks } from "../combat/locks.ts";
import { stepMines } from "../combat/mines.ts";
import { stepMovement } from "../combat/movement.ts";
import { stepPickups } from "../combat/pickups.ts";
import { stepShots } from "../combat/shots.ts";
import type { RuleSet } from "../rule-set.ts";
import { steerAgent } from "./agents.ts";
import { holdingsOf } from "./cargo.ts";
import { applyWorldCommand } from "./commands.ts";
import { stepCrew } from "./crew.ts";
import { stepReactors } from "./energy.ts";
import { stepCollisions, stepFlight } from "./flight.ts";
import { stepHeat, stepRadiators } from "./heat.ts";
import { inspectWorld } from "./inspect.ts";
import { loadWorld } from "./load.ts";
import { stepScoop, stepTractor } from "./loot.ts";
import { report } from "./report.ts";
import { stepSensors } from "./sensors.ts";
import { allScenes, isLiving } from "./ships.ts";
import type { Scene, Ship, World, Zone } from "./state.ts";
import { stepStats } from "./stats.ts";

function stepZone(world: World, zone: Zone): void {
  const scenes = (test: (ship: Ship) => boolean): Scene[] =>
    zone.entities.filter(test).map((ship) => ({ world, zone, ship }));
  stepAgents(zone);
  scenes(isAlive).forEach(steerAgent);
  scenes(isAlive).forEach(stepFlight);
  stepMovement(zone);
  stepCollisions(scenes(isAlive));
  stepLocks(zone);
  stepWeapons(zone);
  stepShots(zone);
  stepMines(zone);
  stepPickups(zone);
  scenes(isAlive).forEach(stepTractor);
  scenes(isAlive).forEach(stepScoop);
  for (const scene of scenes(isLiving)) {
    stepRadiators(scene);
    stepReactors(scene);
    stepHeat(scene);
    stepStats(scene);
    stepCrew(scene);
  }
  stepSensors(scenes(isAlive));
}

function enter(scene: Scene): void {
  const { zone, ship } = scene;
  report(scene, { kind: "world.entered", zone: zone.id, holdings: holdingsOf(ship), contacts: ship.seen });
}

function stepWorld(world: World, tick: number, commands: WorldCommand[]): WorldRecord[] {
  const records: CombatRecord[] = [];
  for (const zone of world.zones) zone.records = records;
  if (tick === 0) allScenes(world).forEach(enter);
  for (const command of commands) applyWorldCommand(world, command);
  for (const zone of world.zones) {
    stepZone(world, zone);
    zone.tick++;
  }
  return records.splice(0);
}

export const WORLD: RuleSet<WorldScenario, WorldCommand, World> = {
  profiles: ["world"],
  validateScenario: validateWorldScenario,
  validateCommand: validateWorldCommand,
  load: loadWorld,
  step: stepWorld,
  inspect: inspectWorld,
};
