import type { EquipmentAction } from "../../schemas/generated/types.ts";
import { fireGate } from "../combat/firing.ts";
import { goodNamed } from "../world/cargo.ts";
import { pingGate } from "../world/sensors.ts";
import { controlGate, devicesOf, isWanted } from "./controls.ts";
import { weaponsIn } from "./groups.ts";
import type { RiggedScene } from "./state.ts";

/** An action as its own subject has it, whatever the state of the ship and its crew. */
type Offer = Pick<EquipmentAction, "command" | "subject" | "active"> & { readyTick: number; gate?: string | null };

const COMMANDS: Partial<Record<string, Offer["command"]>> = {
  switch: "equipment.switch",
  trigger: "equipment.trigger",
  analog: "equipment.dial",
};

function groupOffers({ zone, ship }: RiggedScene): Offer[] {
  return ship.groups.flatMap((group): Offer[] => {
    const weapons = weaponsIn(ship, group);
    if (weapons.length === 0) return [];
    const gates = weapons.map((weapon) => fireGate(zone, ship, weapon));
    const gate = gates.includes(null) ? null : gates[0];
    const readyTick = Math.min(...weapons.map((weapon) => weapon.readyTick));
    return [{ command: "equipment.hold", subject: group.id, active: group.heldTick !== null, readyTick, gate }];
  });
}

function controlOffers(scene: RiggedScene): Offer[] {
  return devicesOf(scene.ship).flatMap((part): Offer[] => {
    const { control, readyTick } = part.device;
    const command = COMMANDS[control.kind];
    if (!command) return [];
    const active = control.kind === "switch" ? part.switchedOn : isWanted(scene, part.device);
    return [{ command, subject: part.id, active, readyTick, gate: controlGate(scene, part) }];
  });
}

function pingOffers(scene: RiggedScene): Offer[] {
  const { id, items, ping } = scene.ship;
  if (!items.some(({ good }) => good.role?.kind === "sensor")) return [];
  return [{ command: "ping", subject: id, active: ping !== null, readyTick: 0, gate: pingGate(scene) }];
}

function cargoOffers({ world, ship }: RiggedScene): Offer[] {
  return ship.cargo
    .filter(({ item }) => goodNamed(world, item).effectSeconds > 0)
    .map(({ item }) => {
      const active = ship.effects.some(({ good }) => good.id === item);
      return { command: "use", subject: item, active, readyTick: 0 };
    });
}

function actionOf({ zone, ship }: RiggedScene, { readyTick, gate = null, ...offer }: Offer): EquipmentAction {
  const placed = ship.dockedAt !== null && offer.command !== "use" ? "docked" : gate;
  const reason = ship.hasLostControl ? "heatstroke" : placed;
  return { ...offer, cooldownTicks: Math.max(0, readyTick - zone.tick), reason };
}

export function actionsOf(scene: RiggedScene, hasPing: boolean): EquipmentAction[] {
  const pings = hasPing ? pingOffers(scene) : [];
  const offers = [...groupOffers(scene), ...controlOffers(scene), ...pings, ...cargoOffers(scene)];
  return offers.map((offer) => actionOf(scene, offer));
}
