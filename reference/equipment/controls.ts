// Switches, triggers, dials and thermotoggles decide when a device runs. None of them does a device's work.
import type { EquipmentDialOrder, EquipmentSwitchOrder, EquipmentTriggerOrder } from "../../schemas/generated/types.ts";
import { isWorking, isWrecked } from "../combat/entities.ts";
import { publish, ticksFor } from "../numbers.ts";
import type { Refusal } from "../world/report.ts";
import { kelvinOf } from "../world/ships.ts";
import { announce } from "./report.ts";
import type { Device, DevicePart, RiggedScene, RiggedShip } from "./state.ts";

export function devicesOf(ship: RiggedShip): DevicePart[] {
  return ship.items.filter((part): part is DevicePart => part.device !== undefined);
}

/** Whether a device's trigger or its dial lets it run. A switch stops the whole part instead. */
export function isWanted({ zone }: RiggedScene, { control, endTick, setting }: Device): boolean {
  return control.kind === "trigger" ? zone.tick < endTick : setting > 0;
}

/** Why a part's switch, dial or trigger cannot be worked now. */
export function controlGate({ zone }: RiggedScene, part: DevicePart): Refusal {
  if (part.device.control.kind !== "trigger") return isWrecked(part) ? "offline" : undefined;
  if (!isWorking(part)) return "offline";
  if (zone.tick < part.device.readyTick) return "cooling";
}

function turn(scene: RiggedScene, part: DevicePart, on: boolean): void {
  part.switchedOn = on;
  part.enabled = on && !part.overheated;
  announce(scene, { kind: "equipment.switched", item: part.id, on });
}

export function setSwitch(scene: RiggedScene, { item, on }: EquipmentSwitchOrder): Refusal {
  const part = devicesOf(scene.ship).find(({ id }) => id === item);
  if (part?.device.control.kind !== "switch") return "not-fitted";
  const gate = controlGate(scene, part);
  if (gate) return gate;
  turn(scene, part, on);
}

export function setDial(scene: RiggedScene, { item, setting }: EquipmentDialOrder): Refusal {
  const part = devicesOf(scene.ship).find(({ id }) => id === item);
  if (part?.device.control.kind !== "analog") return "not-fitted";
  const gate = controlGate(scene, part);
  if (gate) return gate;
  part.device.setting = setting;
  announce(scene, { kind: "equipment.dialled", item, setting: publish(setting) });
}

export function pullTrigger(scene: RiggedScene, { item }: EquipmentTriggerOrder): Refusal {
  const { tick, tickRate } = scene.zone;
  const part = devicesOf(scene.ship).find(({ id }) => id === item);
  if (part?.device.control.kind !== "trigger") return "not-fitted";
  const gate = controlGate(scene, part);
  if (gate) return gate;
  const { seconds, cooldownSeconds } = part.device.control;
  part.device.endTick = tick + Math.max(1, ticksFor(seconds, tickRate));
  part.device.readyTick = part.device.endTick + ticksFor(cooldownSeconds, tickRate);
  announce(scene, { kind: "equipment.triggered", item, lastTick: part.device.endTick - 1 });
}

export function stepThermotoggles(scene: RiggedScene): void {
  for (const part of devicesOf(scene.ship)) {
    const { control } = part.device;
    if (control.kind !== "thermotoggle") continue;
    const isAbove = kelvinOf(scene.ship, part) > control.kelvin;
    const on = isAbove === control.runsAbove;
    if (on !== part.switchedOn) turn(scene, part, on);
  }
}
