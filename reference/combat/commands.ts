// The one way in for everything that a pilot or an agent may ask.
import type { CombatCommand, CommandRefused, SelectCommand, TargetCommand } from "../../schemas/generated/types.ts";
import { entityNamed } from "./entities.ts";
import { cancel, fire } from "./firing.ts";
import { senderGate } from "./gates.ts";
import { refuse } from "./refusal.ts";
import { stage } from "./stage.ts";
import type { Combat, Entity } from "./state.ts";
import { changeTarget, isVisible, revealedItems } from "./targeting.ts";

type Order = Extract<CombatCommand, { actor: string }>;
type Reason = CommandRefused["reason"];

function setTarget(combat: Combat, entity: Entity, { target }: TargetCommand): Reason | null {
  if (target !== null && !isVisible(combat, entity, entityNamed(combat, target))) return "not-visible";
  changeTarget(entity, target);
  combat.records.push({ kind: "target.set", tick: combat.tick, entity: entity.id, target });
  return null;
}

function select(combat: Combat, entity: Entity, { item }: SelectCommand): Reason | null {
  if (item !== null && !revealedItems(combat, entity).some(({ id }) => id === item)) return "not-revealed";
  entity.selected = item;
  combat.records.push({ kind: "selection.set", tick: combat.tick, entity: entity.id, item });
  return null;
}

/** Carries out an order, or returns why not. */
export function obey(combat: Combat, entity: Entity, order: Order): Reason | null {
  if (order.kind === "report-collision" || order.kind === "destroy-entity") return "forbidden";
  const gate = senderGate(entity, order.actor);
  if (gate) return gate;
  switch (order.kind) {
    case "fire":
      return fire(combat, entity, order);
    case "cancel":
      return cancel(combat, entity, order);
    case "target":
      return setTarget(combat, entity, order);
    case "select":
      return select(combat, entity, order);
  }
}

export function applyCommand(combat: Combat, command: CombatCommand): void {
  const entity = entityNamed(combat, command.entity);
  if (!("actor" in command)) return stage(combat, entity, command);
  const reason = obey(combat, entity, command);
  if (reason) refuse(combat, command, reason);
}
