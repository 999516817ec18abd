import type { EquipmentHeatsink } from "../../schemas/generated/types.ts";
import { isAlive, isWorking } from "../combat/entities.ts";
import { along } from "../combat/geometry.ts";
import { emit } from "../combat/signature.ts";
import { sum } from "../numbers.ts";
import { supply } from "../world/energy.ts";
import { thermalMassOf, warm } from "../world/heat.ts";
import { kelvinOf, retained } from "../world/ships.ts";
import { devicesOf, isWanted } from "./controls.ts";
import { stepCycle } from "./deposits.ts";
import { convert, drive, limit } from "./motion.ts";
import type { DevicePart, RiggedScene } from "./state.ts";

/** What a device shows of a tick in which it did not run. */
export const IDLE = { running: false, push: { x: 0, z: 0 }, turnDegrees: 0 };

function shareHeat(scene: RiggedScene, part: DevicePart, { capacity }: EquipmentHeatsink): void {
  const { world, ship } = scene;
  const lightness = sum(part.cells.map((cell) => 1 / thermalMassOf(ship, cell))) / part.cells.length;
  const ofCells = (part.cells.length * world.settings.cellHeatCapacity) / lightness;
  const rise = ((kelvinOf(ship, part) - part.device.level) * ofCells) / (ofCells + capacity);
  part.device.level += rise;
  warm(scene, part, -rise * capacity);
}

function act(scene: RiggedScene, part: DevicePart): void {
  const { ship } = scene;
  const { device } = part;
  const { effect } = device;
  switch (effect?.kind) {
    case "heatsink":
      return shareHeat(scene, part, effect);
    case "reflector":
      ship.crossSection += effect.crossSection * device.setting;
      return;
    case "array":
      ship.furtherSensitivity! += effect.sensitivity * device.setting;
      return;
    case "limiter":
      return limit(scene, device, effect);
    case "converter":
      return convert(scene, device, effect);
    case "drive":
      return drive(scene, device, effect);
    case "miner":
    case "scanner":
      return stepCycle(scene, part, effect);
  }
}

function stepDevice(scene: RiggedScene, part: DevicePart): void {
  const { zone, ship } = scene;
  const { device } = part;
  const { effect } = device;
  const costOf = (perSecond: number): number => (perSecond * device.setting) / zone.tickRate;
  Object.assign(device, IDLE);
  if (effect?.kind === "drive") device.level *= retained(zone, effect.passiveCoupling);
  device.running = isAlive(ship) && isWorking(part) && isWanted(scene, device) && supply(scene, costOf(device.energy));
  if (!device.running) {
    if (effect?.kind === "miner" || effect?.kind === "scanner") device.level = 0;
    return;
  }
  part.heat += costOf(device.heat);
  emit(ship, "devices", costOf(device.signature));
  act(scene, part);
  ship.velocity = along(ship.velocity, device.push, 1);
}

/** Moves what the reflectors have added from the cross-section to their source, where it fades once they stop. */
function keepReflection({ ship }: RiggedScene): void {
  if (!ship.sources) return;
  const reflected = ship.crossSection - ship.given.crossSection;
  emit(ship, "reflectors", Math.max(0, reflected - ship.sources.reflectors!.level));
  ship.crossSection = ship.given.crossSection;
}

export function stepDevices(scene: RiggedScene): void {
  scene.ship.crossSection = scene.ship.given.crossSection;
  scene.ship.furtherSensitivity = 0;
  for (const part of devicesOf(scene.ship)) stepDevice(scene, part);
  keepReflection(scene);
}
