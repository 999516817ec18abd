// The commands with which a proof arranges a fight. No player may ever send one.
import type {
  CombatCommand,
  StageContactCommand,
  StageDamageCommand,
  StageItemCommand,
  StageMoveCommand,
} from "../../schemas/generated/types.ts";
import { demand } from "../invalid.ts";
import { applyDamage, wearItem } from "./damage.ts";
import { entomb } from "./destruction.ts";
import { entityNamed, hullOf, isAlive } from "./entities.ts";
import { unit } from "./geometry.ts";
import { cellAt } from "./hulls.ts";
import type { Combat, Entity } from "./state.ts";
import { directCells } from "./struck-cells.ts";

function stageMove(entity: Entity, { position, velocity, facing }: StageMoveCommand): void {
  if (position) entity.position = position;
  if (velocity) entity.velocity = velocity;
  if (facing) entity.facing = unit(facing);
}

function stageContact(combat: Combat, entity: Entity, { about, information, ageSeconds }: StageContactCommand): void {
  demand(entityNamed(combat, about) !== entity, `${about} names itself as a contact`);
  const others = entity.contacts.filter((contact) => contact.about !== about);
  entity.contacts = [...others, { about, information, ageSeconds, version: combat.tick }];
}

function stageItem(combat: Combat, entity: Entity, command: StageItemCommand): void {
  const { enabled, power, charge, damage, wear } = command;
  const item = entity.items.find(({ id }) => id === command.item);
  demand(item, `${entity.id} has no item named ${command.item}`);
  if (enabled !== undefined) item.enabled = enabled;
  if (power !== undefined) item.power = power;
  if (charge !== undefined) {
    demand(item.kind === "capacitor", `${item.id} of ${entity.id} is not a capacitor`);
    item.charge = Math.min(charge, item.stats.capacity);
  }
  if (damage !== undefined) {
    demand(item.kind === "weapon", `${item.id} of ${entity.id} is not a weapon`);
    item.stats.damage = damage;
  }
  if (wear !== undefined) wearItem(combat, entity, item, wear);
}

function stageDamage(combat: Combat, entity: Entity, command: StageDamageCommand): void {
  const { damage, damageType, cell, direction, damageSpread, penetration } = command;
  const hull = hullOf(combat, entity);
  const impact = cellAt(hull, cell.x, cell.y);
  demand(impact !== null, `${entity.id} has no cell (${cell.x}, ${cell.y})`);
  const { x, z: y } = unit({ x: direction.x, z: direction.y });
  const cells = directCells(hull, impact, { x, y }, damageSpread, penetration);
  applyDamage(combat, entity, { source: "stage", damage, damageType }, cells);
}

export function stage(combat: Combat, entity: Entity, command: Exclude<CombatCommand, { actor: string }>): void {
  if (!isAlive(entity)) return;
  switch (command.kind) {
    case "stage.move":
      return stageMove(entity, command);
    case "stage.contact":
      return stageContact(combat, entity, command);
    case "stage.stance":
      entity.stance = command.stance;
      return;
    case "stage.item":
      return stageItem(combat, entity, command);
    case "stage.damage":
      return stageDamage(combat, entity, command);
    case "stage.remove":
      entomb(combat, entity, "removed");
      combat.records.push({ kind: "entity.removed", tick: combat.tick, entity: entity.id });
  }
}
