// What damage does beyond combat's layers. It is read from the tick's transactions, so every source of damage has it.
import type { GunneryWoundRates, Transaction } from "../../schemas/generated/types.ts";
import { entityNamed, hullOf, isAlive } from "../combat/entities.ts";
import type { Entity } from "../combat/state.ts";
import { publishEach } from "../numbers.ts";
import { report } from "./report.ts";
import type { Gunner, Gunnery } from "./state.ts";

export function armoredCells({ armor }: Entity): number[] {
  return [...armor.keys()].filter((cell) => armor[cell]! > 0);
}

function wound(fight: Gunnery, rates: GunneryWoundRates, entity: string, source: string, damage: Transaction): void {
  const gunner = entityNamed(fight, entity) as Gunner;
  if (damage.shield || !isAlive(gunner)) return;
  const heat = rates.heatPerDamage * damage.incoming;
  const harm = rates.harmPerDamage * damage.hull;
  gunner.wounds = { heat: gunner.wounds.heat + heat, harm: Math.min(1, gunner.wounds.harm + harm) };
  report(fight, { kind: "gunnery.wounded", tick: fight.tick, entity, source, ...publishEach({ heat, harm }) });
}

function reportStripped(fight: Gunnery, gunner: Gunner): void {
  const cells = gunner.armored
    .filter((cell) => gunner.armor[cell] === 0)
    .map((cell) => hullOf(fight, gunner).cells[cell]!);
  gunner.armored = armoredCells(gunner);
  if (cells.length > 0) report(fight, { kind: "gunnery.stripped", tick: fight.tick, entity: gunner.id, cells });
}

export function stepWounds(fight: Gunnery): void {
  const rates = fight.gunnery.wounds;
  if (!rates) return;
  for (const record of fight.records) {
    if (record.kind === "damage.applied") wound(fight, rates, record.entity, record.source, record.damage);
    if (record.kind === "shot.resolved" && record.damage)
      wound(fight, rates, record.target, record.shot, record.damage);
  }
  for (const gunner of fight.entities.filter(isAlive)) reportStripped(fight, gunner);
}
