import { ticksFor } from "../numbers.ts";
import type { Combat, Entity, Weapon } from "./state.ts";

/** An empty magazine reloads from the first stack of its ammunition, whatever the trigger does. */
export function stepReload(combat: Combat, entity: Entity, weapon: Weapon): void {
  if (weapon.rounds !== 0) return;
  const { size, ammunition, reloadSeconds } = weapon.stats.magazine!;
  const stack = entity.cargo.find(({ item }) => item === ammunition);
  weapon.reloadedTick = stack ? (weapon.reloadedTick ?? combat.tick + ticksFor(reloadSeconds, combat.tickRate)) : null;
  // A docked ship has no weapons phase, so the tick can be past.
  if (!stack || combat.tick < weapon.reloadedTick!) return;
  const rounds = Math.min(size, stack.quantity);
  weapon.rounds = rounds;
  weapon.reloadedTick = null;
  stack.quantity -= rounds;
  entity.cargo = entity.cargo.filter(({ quantity }) => quantity > 0);
  combat.records.push({ kind: "weapon.reloaded", tick: combat.tick, entity: entity.id, weapon: weapon.id, rounds });
}
