import type { ChargedFamily, ChargeLost } from "../../schemas/generated/types.ts";
import { clamp01, publish, ticksFor } from "../numbers.ts";
import { wearItem } from "./damage.ts";
import { roll } from "./dice.ts";
import { beyondReactors, canFund, drawForWeapon } from "./energy.ts";
import { isWorking } from "./entities.ts";
import { runningGate } from "./gates.ts";
import { roundOf } from "./rounds.ts";
import { fireShot } from "./shots.ts";
import type { Activity, Combat, Entity, Weapon } from "./state.ts";

export function spoolTicks(combat: Combat, family: ChargedFamily): number {
  return Math.max(1, ticksFor(family.chargeSeconds, combat.tickRate));
}

export function startCharge(combat: Combat, entity: Entity, weapon: Weapon): void {
  const attempt = ++weapon.chargeAttempts;
  combat.records.push({ kind: "charge.started", tick: combat.tick, entity: entity.id, weapon: weapon.id, attempt });
}

export function loseCharge(combat: Combat, entity: Entity, weapon: Weapon, reason: ChargeLost["reason"]): void {
  weapon.activity = null;
  combat.records.push({ kind: "charge.lost", tick: combat.tick, entity: entity.id, weapon: weapon.id, reason });
}

function checkHazard(combat: Combat, entity: Entity, weapon: Weapon, family: ChargedFamily, check: number): void {
  const attempt = weapon.chargeAttempts;
  const id = `${entity.id}/${weapon.id}/charge/${attempt}/${check}`;
  const rolled = roll(combat, { id, attacker: entity.id, weapon: weapon.id, target: "" }, "malfunction");
  const risk = publish(clamp01(check * family.hazardStep));
  const malfunction = rolled < risk;
  combat.records.push({
    kind: "charge.checked",
    tick: combat.tick,
    entity: entity.id,
    weapon: weapon.id,
    attempt,
    check,
    risk,
    roll: rolled,
    malfunction,
  });
  if (!malfunction) return;
  loseCharge(combat, entity, weapon, "malfunction");
  weapon.readyTick = combat.tick + roundOf(combat, weapon).costs.cooldownTicks;
  wearItem(combat, entity, weapon, family.malfunctionDamage);
}

export function stepCharge(
  combat: Combat,
  entity: Entity,
  weapon: Weapon,
  family: ChargedFamily,
  charge: Activity,
): void {
  if (!isWorking(weapon)) return loseCharge(combat, entity, weapon, "offline");
  const ticks = spoolTicks(combat, family);
  const heldTicks = combat.tick - charge.startTick - ticks;
  if (combat.tick > charge.startTick && heldTicks <= 0) {
    const energy = family.chargeEnergy / ticks;
    if (!canFund(entity, beyondReactors(entity, energy))) return loseCharge(combat, entity, weapon, "no-energy");
    drawForWeapon(entity, energy);
    weapon.heat += family.chargeHeat / ticks;
  }
  if (heldTicks < 0) return;
  if (heldTicks === 0)
    combat.records.push({ kind: "charge.ready", tick: combat.tick, entity: entity.id, weapon: weapon.id });
  if (runningGate(combat, entity, weapon) === null) {
    weapon.activity = null;
    return fireShot(combat, entity, weapon, charge.action);
  }
  const overdueSeconds = (heldTicks - ticksFor(family.safeHoldSeconds, combat.tickRate)) / combat.tickRate;
  if (overdueSeconds >= 1 && overdueSeconds === Math.floor(overdueSeconds))
    checkHazard(combat, entity, weapon, family, overdueSeconds);
}
