import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { DamageType, Family, ItemDesign, WeaponDesign } from "proofhouse/game";
import type { Draft } from "../scripts/draft.ts";
import { amount, type Claims, decimal, share, sometimes, weighted } from "./values.ts";

/** A design before it has an id and a shape. */
export type Design = Draft<ItemDesign> & Pick<ItemDesign, "kind">;

export const AMMUNITION = "slugs";
/** More than any generated fight deals, for a build that claims nothing about destruction. */
export const UNBREAKABLE = 1_000_000;

export const damageType = fc.constantFrom<DamageType>("corrosive", "electric", "thermal", "optical", "ionizing");
export const damage = weighted([6, amount(1, 10, 25, 40, 90, 250)], [1, amount(0, 0.1, 0.15, 10.1)]);
export const penetration = amount(0, 0.5, 1, 1.5, 2, 5);
export const damageSpread = amount(0, 0.5, 1, 1.5, 2.5, 3);

const seconds = amount(0, 0.1, 0.25, 0.5, 1);
const radius = amount(0, 2, 25, 50, 100);

function kinded<const Kind extends string, Fields>(
  kind: Kind,
  fields: { [Key in keyof Fields]: Arbitrary<Fields[Key]> },
): Arbitrary<{ kind: Kind } & Fields> {
  return fc.record(fields).map((values) => ({ kind, ...values }) as { kind: Kind } & Fields);
}

function family({ fireControl, weapons }: Claims): Arbitrary<Draft<Family> | undefined> {
  const charged = kinded("charged", {
    chargeSeconds: seconds,
    chargeEnergy: sometimes(6, amount(10, 50, 300)),
    chargeHeat: sometimes(3, decimal(0, 50)),
    damageMultiplier: sometimes(7, amount(0.5, 2, 3)),
    spreadMultiplier: sometimes(7, amount(0, 0.5, 2)),
    safeHoldSeconds: seconds,
    hazardStep: amount(0, 0.1, 0.3, 0.6),
    malfunctionDamage: sometimes(6, amount(5, 20, 60)),
    cancellable: sometimes(2, fc.constant(false)),
  });
  const lock = kinded("lock", {
    angleDegrees: sometimes(7, amount(20, 90, 180, 360)),
    growthPerSecond: amount(0.99, 2, 4, 8),
    decayPerSecond: sometimes(7, amount(0.25, 2)),
    settleSeconds: sometimes(6, amount(0.25, 2)),
  });
  const mine = kinded("mine", {
    launchSpeed: sometimes(6, amount(5, 25, 50)),
    armSeconds: sometimes(9, seconds),
    fuseSeconds: sometimes(9, seconds),
    lifetimeSeconds: sometimes(7, amount(0, 1, 3)),
    triggerRadius: sometimes(7, radius),
    blastRadius: sometimes(7, radius),
  });
  return weighted<Draft<Family> | undefined>(
    [4, fc.constant(undefined)],
    [weapons && 2, kinded("burst", { count: fc.integer({ min: 1, max: 6 }), seconds })],
    [weapons && 3, charged],
    [weapons && 2, lock],
    [weapons && 2, mine],
    [fireControl && 2, fc.constant({ kind: "beam" })],
    [fireControl && 1, kinded("guided", { guidance: sometimes(8, share) })],
    [fireControl && 2, kinded("airburst", { blastRadius: sometimes(7, radius) })],
  );
}

export function weaponDesign(claims: Claims): Arbitrary<Design> {
  const { resolution, fireControl, weapons } = claims;
  const penalty = (most: number): Arbitrary<number | undefined> => sometimes(6, decimal(0, most));
  const penalties = fc.record({
    range: penalty(0.5),
    stability: penalty(0.03),
    aspect: penalty(0.5),
    motion: penalty(0.03),
    aim: penalty(0.5),
    flight: penalty(0.8),
  });
  const curve = fc
    .uniqueArray(fc.record({ at: share, scale: amount(0, 0.7, 2) }), { selector: ({ at }) => at, maxLength: 4 })
    .map((points): WeaponDesign["damageCurve"] => points.toSorted((a, b) => a.at - b.at));
  const magazine = fc.record({
    size: fc.integer({ min: 1, max: 4 }),
    ammunition: fc.constant(AMMUNITION),
    reloadSeconds: seconds,
  });
  return kinded("weapon", {
    family: family(claims),
    damage,
    damageType: sometimes(3, damageType),
    damageCurve: sometimes(weapons && 4, curve),
    penetration: sometimes(claims.damage && 5, penetration),
    penetrationVariance: sometimes(claims.damage && resolution && 3, share),
    damageSpread: sometimes(claims.damage && 4, damageSpread),
    damageSpreadVariance: sometimes(claims.damage && resolution && 3, share),
    minRange: sometimes(weapons && 2, fc.constantFrom(5, 25)),
    maxRange: sometimes(weapons && 6, amount(26, 50, 50, 75, 100, 250)),
    spreadDegrees: sometimes(4, amount(0, 5, 20, 45, 200)),
    shotSpeed: sometimes(fireControl && 6, weighted([9, amount(25, 50, 100, 400)], [1, fc.constant(0.01)])),
    energy: sometimes(5, amount(5, 10, 50, 100)),
    heat: sometimes(4, decimal(0, 30)),
    signature: sometimes(4, decimal(0, 10)),
    wear: sometimes(3, claims.damage ? amount(0.5, 5, 25) : decimal(0, 1)),
    cooldownSeconds: weighted([1, fc.constant(0)], [8, amount(0.1, 0.25, 0.5, 1)]),
    magazine: sometimes(weapons && 3, magazine),
    penalties: sometimes(resolution && 5, penalties),
  });
}

export function targetingDesign({ fireControl }: Claims): Arbitrary<Design> {
  return kinded("targeting", {
    accuracy: amount(0.6, 1, 1),
    resolution: sometimes(7, share),
    precision: sometimes(7, share),
    tracking: sometimes(7, amount(0, 5, 40)),
    powered: sometimes(fireControl && 6, fc.subarray(["accuracy", "resolution", "precision", "tracking"] as const)),
  });
}

export const capacitorDesign: Arbitrary<Design> = kinded("capacitor", { capacity: amount(10, 50, 100, 400) });

export function otherDesign(claims: Claims): Arbitrary<Design> {
  const shield = kinded("shield", { energyUsage: amount(0, 0.5, 1, 2), efficiency: sometimes(8, amount(0.5, 4)) });
  return weighted<Design>(
    [3, capacitorDesign],
    [claims.damage && 3, shield],
    [2, fc.constant({ kind: "cockpit" })],
    [2, fc.constant({ kind: "gear" })],
    [1, targetingDesign(claims)],
  );
}
