// Energy, heat, stats, the crew and sensors, by docs/rules/world-ships.md, for the laws and the proofs.
import type { WorldModifier, WorldSettings } from "proofhouse/game";
import { lerp, sum } from "../../combat/formulas/numbers.ts";

/** The charges that an even draw leaves. What one capacitor lacks falls on the others, and each stops at 0. */
export function drained(charges: readonly number[], energy: number): number[] {
  const rising = charges.toSorted((a, b) => a - b);
  const levels = rising.map((_, emptied) => (energy - sum(rising.slice(0, emptied))) / (rising.length - emptied));
  const level = Math.max(0, ...levels);
  return charges.map((charge) => Math.max(0, charge - level));
}

/** The kelvins that an outer cell loses in a tick. Below the ambient it is negative. */
export function radiatedKelvin(kelvin: number, ambientKelvin: number, emissivity: number, tickRate: number): number {
  const share = (emissivity * (kelvin + ambientKelvin) * (kelvin ** 2 + ambientKelvin ** 2)) / tickRate;
  return Math.min(1, share) * (kelvin - ambientKelvin);
}

/** A game that extends the world may have stats of its own. */
export type Modifier = Omit<WorldModifier, "stat"> & { stat: string };

export function scaleOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((product, { scale }) => product * scale, 1);
}

/** A stat at some performance, under the modifiers that name it. */
export function ratedValue(
  best: number,
  worstShare: number,
  performance: number,
  modifiers: readonly Modifier[],
): number {
  const constant = sum(modifiers.map((each) => each.constant));
  return Math.max(0, best * lerp(worstShare, 1, performance) * scaleOf(modifiers) + constant);
}

/** What a crew's condition gains in a second, where `excess` is how many kelvins the cockpit is beyond its bound. */
export function severityPerSecond(
  excess: number,
  { exposurePerSecond, recoveryPerSecond }: Pick<WorldSettings, "exposurePerSecond" | "recoveryPerSecond">,
): number {
  return excess > 0 ? excess ** 2 * exposurePerSecond : -recoveryPerSecond;
}

/** The information that sensors gather about a ship in one tick. */
export function sensed(visibility: number, sensitivity: number, range: number, tickRate: number): number {
  return (visibility * sensitivity) / Math.max(1, range) / tickRate;
}
