import { publish, sum } from "../numbers.ts";
import { workingItems } from "./entities.ts";
import type { Entity } from "./state.ts";

export function storedEnergy(entity: Entity): number {
  return sum(workingItems(entity, "capacitor").map((capacitor) => capacitor.charge));
}

/** Compared as published, so that three draws of a third empty a capacitor whatever their last bit. */
export function canFund(entity: Entity, energy: number): boolean {
  return publish(storedEnergy(entity)) >= publish(energy);
}

/** Takes an even share from each working capacitor. The emptiest go first, so their shortfall falls on the rest. */
export function drawEnergy(entity: Entity, energy: number): void {
  const capacitors = workingItems(entity, "capacitor").sort((a, b) => a.charge - b.charge);
  let owed = energy;
  for (const [index, capacitor] of capacitors.entries()) {
    const share = Math.min(capacitor.charge, owed / (capacitors.length - index));
    capacitor.charge -= share;
    owed -= share;
  }
}

/** The part of a weapon's cost that the capacitors must be able to fund. */
export function beyondReactors({ reactorFeed, reactorLoad }: Entity, energy: number): number {
  return reactorFeed === undefined ? energy : energy - Math.max(0, reactorFeed - reactorLoad!);
}

export function drawForWeapon(entity: Entity, energy: number): void {
  if (entity.reactorFeed !== undefined) entity.reactorLoad! += Math.max(0, energy - storedEnergy(entity));
  drawEnergy(entity, energy);
}
