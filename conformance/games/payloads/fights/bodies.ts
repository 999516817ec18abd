// Designs of bodies, for fights that last under a second among ships a few dozen units apart.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { PayloadsDesign } from "proofhouse/game";
import { damage, damageSpread, damageType, penetration } from "../../combat/fights/designs.ts";
import { amount, sometimes, weighted } from "../../combat/fights/values.ts";
import { capacitor, shield, targeting, weapon } from "../../combat/scripts/ships.ts";
import { type BodyOptions, DART } from "../scripts.ts";

/** What a drone becomes, and what a launcher reloads from. */
export const DRONE = "drone";

const speed = amount(120, 300, 600);
const eligible = fc.constantFrom<PayloadsDesign["eligible"]>("target", "hostile", "hostile", "anyone");
const homing = { launchSpeed: sometimes(7, speed), cruiseSpeed: speed, acceleration: amount(1000, 5000, 20_000) };
const wide = amount(15, 25, 50, 80);

const mine = fc.record({
  damage,
  damageType: sometimes(3, damageType),
  blastRadius: amount(15, 25, 50),
  fuseSeconds: sometimes(7, amount(0.05, 0.1, 0.2)),
});
const captureSeconds = amount(0, 0.05, 0.1, 0.2);

/** What sets each kind apart: missiles, torpedoes, boarding craft, fields and drones. */
const roles: Arbitrary<BodyOptions> = fc.oneof(
  fc.record({ ...homing, eligible }),
  fc.record({ launchSpeed: speed, contactRadius: wide, eligible, mine: sometimes(2, mine) }),
  fc.record({
    ...homing,
    eligible,
    captureSeconds: sometimes(3, captureSeconds),
    onStrike: fc.constant("attach" as const),
  }),
  fc.record({ contactRadius: wide, eligible, onStrike: fc.constant("linger" as const) }),
  fc.record({
    ...homing,
    contactRadius: wide,
    warhead: fc.constant(null),
    control: sometimes(4, fc.constant("agent" as const)),
    recoveredAs: fc.constant(DRONE),
  }),
);

/** Roles whose endings come about only when a fight is built around them. A part is of the design `body-1`. */
const leadingRoles: Arbitrary<BodyOptions> = fc.oneof(
  fc.record({
    ...homing,
    warhead: fc.constantFrom("warhead", null),
    split: fc.record({ design: fc.constant("body-1"), count: fc.constantFrom(1, 2, 2, 3), range: wide }),
  }),
  fc.record({
    launchSpeed: sometimes(4, speed),
    lifetimeSeconds: amount(0.1, 0.2, 0.4),
    contactRadius: amount(10, 25, 50),
    warhead: fc.constant(null),
    eligible,
    mine,
    recoveredAs: sometimes(6, fc.constant("mine")),
  }),
  fc.record({ ...homing, contactRadius: wide, eligible, captureSeconds, onStrike: fc.constant("attach" as const) }),
  fc.record({ launchSpeed: amount(300, 600), solid: fc.constant(true), mine: sometimes(3, mine) }),
);

/** Each has a weapon named `warhead`, which for a drone is an ordinary gun. */
const bodiesIn = (someRoles: Arbitrary<BodyOptions>): Arbitrary<BodyOptions> =>
  fc
    .record({
      role: someRoles,
      common: fc.record({
        contactRadius: weighted([9, amount(5, 15, 25)], [1, fc.constant(0)]),
        armSeconds: sometimes(6, amount(0.05, 0.1, 0.1, 0.2)),
        lifetimeSeconds: sometimes(4, amount(0, 0.2, 0.2, 0.3, 0.4)),
        maxRange: sometimes(3, amount(25, 50, 100)),
        solid: sometimes(5, fc.constantFrom(true, true, true, false)),
        recoveredAs: sometimes(4, fc.constant("scrap")),
      }),
      durability: amount(1, 20, 200),
      warhead: fc.record({
        damage,
        damageType: sometimes(3, damageType),
        penetration: sometimes(4, penetration),
        damageSpread: sometimes(4, damageSpread),
        cooldownSeconds: amount(0.1, 0.1, 0.15, 0.2),
        maxRange: sometimes(3, amount(1, 25)),
        wear: sometimes(2, amount(10, 25, 50)),
      }),
      blastRadius: sometimes(4, amount(5, 15, 25)),
      accuracy: sometimes(8, amount(0.5, 1, 1)),
      isShielded: sometimes(1, fc.constant(true)),
    })
    .map(({ role, common, durability, warhead, blastRadius, accuracy, isShielded }) => {
      const family = blastRadius && !role.onStrike ? { kind: "airburst" as const, blastRadius } : undefined;
      const parts = [
        weapon({ id: "warhead", ...warhead, family }),
        ...(accuracy ? [targeting({ accuracy })] : []),
        ...(isShielded ? [shield(), capacitor({ capacity: 40 })] : []),
      ];
      return { warhead: "warhead", ...common, ...role, hull: { ...DART, durability }, parts };
    });

export const bodies = bodiesIn(roles);
export const leadingBodies = bodiesIn(leadingRoles);

/** In most fights it touches every ship at once, and lasts until its role is played. */
const steady = {
  contactRadius: amount(50, 150),
  launchSpeed: sometimes(3, amount(30, 120)),
  armSeconds: sometimes(3, amount(0.05, 0.1)),
  lifetimeSeconds: sometimes(2, amount(0.2, 0.4)),
  maxRange: sometimes(2, amount(50, 100)),
};
const attaching = { ...steady, eligible, onStrike: fc.constant("attach" as const) };

export const boarders = bodiesIn(fc.record({ ...attaching, captureSeconds: amount(0, 0.05, 0.1) }));
export const solidRiders = bodiesIn(
  fc.record({ ...attaching, solid: fc.constant(true), captureSeconds: sometimes(5, captureSeconds) }),
);
export const lateSplitters = bodiesIn(
  fc.record({
    ...steady,
    armSeconds: amount(0.1, 0.15),
    warhead: fc.constant(null),
    mine: sometimes(1, mine),
    split: fc.record({ design: fc.constant("body-1"), count: fc.constantFrom(1, 2), range: amount(80, 300) }),
  }),
);
export const mines = bodiesIn(
  fc.record({
    ...steady,
    contactRadius: amount(25, 50, 100),
    lifetimeSeconds: amount(0.1, 0.2, 0.4),
    warhead: fc.constantFrom(null, null, "warhead"),
    onStrike: fc.constantFrom<PayloadsDesign["onStrike"]>("spend", "linger", "attach"),
    eligible,
    mine,
    recoveredAs: sometimes(4, fc.constant("mine")),
  }),
);
