import { validateEquipmentCommand, validateEquipmentScenario } from "#validators/world";
import type { EquipmentCommand, EquipmentScenario } from "../../schemas/generated/types.ts";
import { isAlive } from "../combat/entities.ts";
import type { RuleSet } from "../rule-set.ts";
import { openTick, stepZone } from "../world/rules.ts";
import { allScenes, isLiving, sceneOf } from "../world/ships.ts";
import { applyEquipmentCommand } from "./commands.ts";
import { stepThermotoggles } from "./controls.ts";
import { stepControl } from "./crew.ts";
import { stepDevices } from "./devices.ts";
import { chooseGroup, repeatFire } from "./groups.ts";
import { stepHelm } from "./helm.ts";
import { markHits, reportBreaches } from "./hits.ts";
import { inspectEquipment } from "./inspect.ts";
import { loadEquipment } from "./load.ts";
import { feedWeapons } from "./power.ts";
import { spillCharge, stepRecipes } from "./recipes.ts";
import type { RiggedScene, RiggedWorld } from "./state.ts";
import { balanceThrusters } from "./torque.ts";

function stepEquipment(world: RiggedWorld, tick: number, commands: EquipmentCommand[]): object[] {
  const records = openTick(world, tick);
  for (const command of commands) {
    applyEquipmentCommand(world, command);
    feedWeapons(sceneOf(world, command.entity) as RiggedScene);
  }
  const scenes = allScenes(world) as RiggedScene[];
  const targets = scenes.map(({ ship }) => ship.target);
  const flying = scenes.filter(({ ship }) => isAlive(ship));
  scenes.forEach(spillCharge);
  flying.forEach(chooseGroup);
  flying.forEach(repeatFire);
  flying.forEach(stepThermotoggles);
  flying.forEach(feedWeapons);
  scenes.forEach(stepHelm);
  scenes.forEach(stepDevices);
  flying.forEach(balanceThrusters);
  for (const zone of world.zones) stepZone(world, zone);
  for (const [index, scene] of scenes.entries()) {
    if (!isLiving(scene.ship)) continue;
    markHits(scene, targets[index]!);
    reportBreaches(scene);
    stepControl(scene);
    stepRecipes(scene);
    feedWeapons(scene);
  }
  for (const zone of world.zones) zone.tick++;
  return records.splice(0);
}

export const EQUIPMENT: RuleSet<EquipmentScenario, EquipmentCommand, RiggedWorld> = {
  profiles: ["equipment"],
  validateScenario: validateEquipmentScenario,
  validateCommand: validateEquipmentCommand,
  load: loadEquipment,
  step: stepEquipment,
  inspect: inspectEquipment,
};
