import type { EquipmentCommand, WorldCommand } from "../../schemas/generated/types.ts";
import { applyWorldCommand, barred, conclude } from "../world/commands.ts";
import type { Refusal } from "../world/report.ts";
import { sceneOf } from "../world/ships.ts";
import { pullTrigger, setDial, setSwitch } from "./controls.ts";
import { viewDisplay } from "./display.ts";
import { hold } from "./groups.ts";
import { face } from "./helm.ts";
import { rig } from "./load.ts";
import { layMaterials } from "./materials.ts";
import { announce } from "./report.ts";
import type { RiggedScene, RiggedWorld } from "./state.ts";

type OwnOrder = Exclude<EquipmentCommand, WorldCommand>;

function isOwn(command: EquipmentCommand): command is OwnOrder {
  return command.kind.startsWith("equipment.");
}

function obey(scene: RiggedScene, order: OwnOrder): Refusal {
  switch (order.kind) {
    case "equipment.hold":
      return barred(scene, order, "space") ?? hold(scene, order);
    case "equipment.switch":
      return barred(scene, order, "space") ?? setSwitch(scene, order);
    case "equipment.trigger":
      return barred(scene, order, "space") ?? pullTrigger(scene, order);
    case "equipment.dial":
      return barred(scene, order, "space") ?? setDial(scene, order);
    case "equipment.face":
      return barred(scene, order, "space") ?? face(scene, order);
    case "equipment.view":
      return barred(scene, order) ?? viewDisplay(scene, order);
  }
}

export function applyEquipmentCommand(world: RiggedWorld, command: EquipmentCommand): void {
  const scene = sceneOf(world, command.entity) as RiggedScene;
  const { zone, ship } = scene;
  const before = zone.records.length;
  const isView = command.kind === "view" || command.kind === "equipment.view";
  if (ship.hasLostControl && "actor" in command && !isView && !barred(scene, command)) {
    announce(scene, { kind: "equipment.refused", command: command.kind, actor: command.actor, reason: "heatstroke" });
    return conclude(scene, command, before, undefined);
  }
  if (isOwn(command)) return conclude(scene, command, before, obey(scene, command));
  const fitted = ship.items.length;
  applyWorldCommand(world, command);
  for (const part of ship.items.slice(fitted)) rig(scene, part);
  layMaterials(scene);
}
