// What one shot of a weapon carries and costs, once its family has had its say.
import type { Costs } from "../../schemas/generated/types.ts";
import { lerp, ticksFor } from "../numbers.ts";
import { wearItem } from "./damage.ts";
import { drawForWeapon } from "./energy.ts";
import { emit } from "./signature.ts";
import type { Combat, Entity, Weapon } from "./state.ts";

export interface Round {
  damage: number;
  spreadDegrees: number;
  shotSpeed: number;
  costs: Costs;
}

export function beamIntervalTicks(combat: Combat): number {
  return Math.max(1, ticksFor(combat.settings.beamIntervalSeconds, combat.tickRate));
}

export function roundOf(combat: Combat, weapon: Weapon): Round {
  const { family, damage, spreadDegrees, shotSpeed, energy, heat, signature, wear, cooldownSeconds } = weapon.stats;
  const ammunition = weapon.rounds === null ? 0 : 1;
  const costs = {
    energy,
    ammunition,
    heat,
    signature,
    wear,
    cooldownTicks: ticksFor(cooldownSeconds, combat.tickRate),
  };
  const round = { damage, spreadDegrees, shotSpeed, costs };
  switch (family.kind) {
    case "burst": {
      const { count } = family;
      return { ...round, damage: damage / count, costs: { ...costs, energy: energy / count, heat: heat / count } };
    }
    case "beam": {
      const seconds = beamIntervalTicks(combat) / combat.tickRate;
      const paid = {
        energy: energy * seconds,
        heat: heat * seconds,
        signature: signature * seconds,
        wear: wear * seconds,
      };
      return { ...round, damage: damage * seconds, shotSpeed: 0, costs: { ...costs, ...paid } };
    }
    case "charged":
      return {
        ...round,
        damage: damage * family.damageMultiplier,
        spreadDegrees: spreadDegrees * family.spreadMultiplier,
      };
    default:
      return round;
  }
}

/** The weapon's damage curve at this range. It is flat beyond its first and last points. */
export function damageScale(weapon: Weapon, range: number): number {
  const { damageCurve, minRange, maxRange } = weapon.stats;
  const at = (range - minRange) / (maxRange - minRange);
  const before = damageCurve.findLast((point) => point.at <= at);
  const after = damageCurve.find((point) => point.at > at);
  if (before && after) return lerp(before.scale, after.scale, (at - before.at) / (after.at - before.at));
  return (before ?? after)?.scale ?? 1;
}

/** The id that the weapon's next shot or mine will have. */
export function nextShotId(entity: Entity, weapon: Weapon): string {
  return `${entity.id}/${weapon.id}/${weapon.shotsFired + 1}`;
}

/** Pays for a round whose gates were all open, and uses up its number. */
export function pay(combat: Combat, entity: Entity, weapon: Weapon, costs: Costs): void {
  weapon.shotsFired++;
  drawForWeapon(entity, costs.energy);
  if (weapon.rounds !== null) weapon.rounds -= costs.ammunition;
  weapon.heat += costs.heat;
  emit(entity, "weapons", costs.signature);
  weapon.readyTick = combat.tick + costs.cooldownTicks;
  wearItem(combat, entity, weapon, costs.wear);
}
