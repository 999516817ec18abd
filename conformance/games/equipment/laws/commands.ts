// The commands phase, as the world's laws follow it, but ending exactly where the equipment phase begins.
import type { EquipmentCommand, WorldCommand } from "proofhouse/game";
import { settleAftermath } from "../../world/laws/steps/aftermath.ts";
import { followCommands } from "../../world/laws/steps/orders.ts";
import { followStage } from "../../world/laws/steps/stage.ts";
import { isInSpace, type Ship, shipNamed, type World } from "../../world/laws/steps/world.ts";
import { followLostOrder } from "./crew.ts";
import { layMaterials } from "./materials.ts";
import { devicesOf, type RiggedWorld, rigOf } from "./rigging.ts";
import { leverOf } from "./torque.ts";

const LOSSES = ["item.destroyed", "entity.destroyed", "pickup.dropped"];

/** Follows the losses that come next, but no shot: one that lands in a later phase may be the next record too. */
export function settleLosses(world: World): void {
  const end = world.unread.findIndex(({ kind }) => !LOSSES.includes(kind));
  const later = end < 0 ? [] : world.unread.splice(end);
  settleAftermath(world, false);
  world.unread.push(...later);
}

export function rigParts(world: RiggedWorld, ship: Ship): void {
  for (const part of ship.parts) part.lever = leverOf(world, ship, part);
  for (const { part, device } of devicesOf(world, ship)) part.propels = device.effect?.kind === "drive";
  layMaterials(world, ship);
}

export function followCommand(world: RiggedWorld, command: EquipmentCommand): void {
  const ship = shipNamed(world, command.entity);
  if (command.kind !== "equipment.view") world.touched.add(ship.id);
  const { signature } = ship;
  const isReported = isInSpace(ship) && (command.kind === "stage.damage" || command.kind === "stage.remove");
  if (!("actor" in command) && !isReported) followStage(world, ship, command);
  else if (!followLostOrder(world, ship, command)) followCommands(world, [command as WorldCommand]);
  if (command.kind === "ping") rigOf(world, ship).emitted.pings += ship.signature - signature;
  if (command.kind === "fit" || command.kind === "unfit") rigParts(world, ship);
  settleLosses(world);
}
