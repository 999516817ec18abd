// The effects that move a ship. Each sets its device's `push`, which the ship then gains.
import type { EquipmentConverter, EquipmentDrive, EquipmentLimiter } from "../../schemas/generated/types.ts";
import { along, between, length, toWorld, unit } from "../combat/geometry.ts";
import { cosDegrees, sinDegrees } from "../trigonometry.ts";
import { massOf, retained } from "../world/ships.ts";
import type { Device, RiggedScene } from "./state.ts";

export const REST = { x: 0, z: 0 };

export function limit({ ship }: RiggedScene, device: Device, { topSpeed }: EquipmentLimiter): void {
  const speed = length(ship.velocity);
  if (speed > topSpeed) device.push = along(REST, ship.velocity, topSpeed / speed - 1);
}

export function convert({ zone, ship }: RiggedScene, device: Device, { perSecond }: EquipmentConverter): void {
  const ahead = along(REST, ship.facing, length(ship.velocity));
  device.push = along(REST, between(ship.velocity, ahead), 1 - retained(zone, perSecond * device.setting));
}

export function drive({ zone, ship }: RiggedScene, device: Device, effect: EquipmentDrive): void {
  const { forward, starboard, turn } = ship.intent;
  const rpm = Math.min(effect.maxRpm, device.level + (effect.torque * device.setting) / zone.tickRate);
  const coupled = rpm * (1 - retained(zone, effect.coupling));
  device.level = rpm - coupled * Math.max(Math.abs(forward), Math.abs(starboard), Math.abs(turn));
  const way = toWorld(ship.facing, { x: starboard, y: forward });
  device.push = along(REST, way, (coupled * effect.thrust) / massOf(ship));
  device.turnDegrees = (turn * coupled * effect.turning) / massOf(ship);
  ship.facing = unit(toWorld(ship.facing, { x: sinDegrees(device.turnDegrees), y: cosDegrees(device.turnDegrees) }));
}
