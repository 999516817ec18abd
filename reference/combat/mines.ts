import type { BlastDetonated, MineFamily } from "../../schemas/generated/types.ts";
import { publishEach, ticksFor } from "../numbers.ts";
import { detonate, entitiesWithin } from "./blasts.ts";
import { entityNamed } from "./entities.ts";
import { along, distance } from "./geometry.ts";
import { drift } from "./movement.ts";
import { nextShotId, pay, roundOf } from "./rounds.ts";
import type { Combat, Entity, Mine, Weapon } from "./state.ts";
import { mountDirection } from "./targeting.ts";

/** Launches a mine from a weapon whose gates are open. */
export function launchMine(combat: Combat, entity: Entity, weapon: Weapon, family: MineFamily): void {
  const { tick } = combat;
  const { costs } = roundOf(combat, weapon);
  const id = nextShotId(entity, weapon);
  const { position } = entity;
  const velocity = along(entity.velocity, mountDirection(entity, weapon), family.launchSpeed);
  const stats = { ...weapon.stats };
  combat.mines.push({
    id,
    owner: entity.id,
    stats,
    family,
    position,
    velocity,
    launchTick: tick,
    detonationTick: null,
  });
  combat.records.push({
    kind: "mine.launched",
    tick,
    mine: id,
    entity: entity.id,
    weapon: weapon.id,
    position: publishEach(position),
    velocity: publishEach(velocity),
    costs: publishEach(costs),
  });
  pay(combat, entity, weapon, costs);
}

function armAndTrigger(combat: Combat, mine: Mine): void {
  const { tick, tickRate } = combat;
  const { armSeconds, triggerRadius, fuseSeconds } = mine.family;
  const armedTick = mine.launchTick + ticksFor(armSeconds, tickRate);
  if (tick === armedTick) combat.records.push({ kind: "mine.armed", tick, mine: mine.id });
  if (tick < armedTick || mine.detonationTick !== null) return;
  const intruder = entitiesWithin(combat, mine.position, triggerRadius).find(({ id }) => id !== mine.owner);
  if (!intruder) return;
  mine.detonationTick = tick + ticksFor(fuseSeconds, tickRate);
  combat.records.push({ kind: "mine.triggered", tick, mine: mine.id, entity: intruder.id });
}

function detonationReason(combat: Combat, mine: Mine): BlastDetonated["reason"] | null {
  if (combat.tick === mine.detonationTick) return "proximity";
  if (combat.tick === mine.launchTick + ticksFor(mine.family.lifetimeSeconds, combat.tickRate)) return "lifetime";
  if (distance(mine.position, entityNamed(combat, mine.owner).position) > mine.stats.maxRange) return "range";
  return null;
}

/** Returns whether the mine is still there. */
function stepMine(combat: Combat, mine: Mine): boolean {
  drift(combat, mine);
  armAndTrigger(combat, mine);
  const reason = detonationReason(combat, mine);
  if (!reason) return true;
  const { damage, damageType } = mine.stats;
  detonate(combat, { source: mine.id, damage, damageType }, mine.position, mine.family.blastRadius, reason);
  return false;
}

export function stepMines(combat: Combat): void {
  combat.mines = combat.mines.filter((mine) => stepMine(combat, mine));
}
