// Fights with no commands yet, whose ships have all that gunnery reads, and whose gates are mostly open.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { ScriptOf } from "proofhouse/game";
import { type Design, targetingDesign, weaponDesign } from "../../combat/fights/designs.ts";
import {
  amount,
  choice,
  type Mix,
  pick,
  position,
  share,
  sometimes,
  velocity,
  weighted,
} from "../../combat/fights/values.ts";
import { capacitor, cockpit, fight, type Part, shield, ship } from "../../combat/scripts/index.ts";

const MIX: Mix = { resolution: true, fireControl: true, damage: true, weapons: true, theme: "flight" };
const IDS = ["wren", "Wren", "ship-10", "ship-9", "constructor"];

const family = fc.oneof(
  fc.record({ kind: fc.constant("guided"), guidance: share }),
  fc.record({
    kind: fc.constant("lock"),
    angleDegrees: fc.constantFrom(120, 180, 360, 360),
    growthPerSecond: amount(3, 10, 30),
    decayPerSecond: sometimes(7, amount(0.5, 2)),
  }),
);

const mount = sometimes(4, fc.constantFrom("clockwise", "reversed"));

const gun = fc
  .tuple(weaponDesign(MIX), sometimes(5, family), amount(2, 10, 25), mount)
  .map(([design, given, heat, rotation]) => ({
    ...design,
    heat,
    rotation,
    ...(given && { family: given }),
  }));

/** Two guns whose damage a second is no build's own: the stronger loses at some ranges, by its curve or its reach. */
const rivals = fc
  .record({
    guns: fc.tuple(gun, gun),
    families: fc.tuple(sometimes(6, family), sometimes(6, family)),
    damage: amount(5, 10, 25),
    cooldownSeconds: amount(0.1, 0.2),
    minRange: sometimes(4, amount(5, 15)),
    maxRange: amount(25, 50, 100),
    scales: fc.constantFrom([1, 0], [0, 1], [0.4, 0.2, 1], [0.3, 0.8, 0], [0.25, 0.4]),
    isStrongerFirst: fc.boolean(),
  })
  .map(({ guns, families, damage, cooldownSeconds, scales, isStrongerFirst, ...reach }) => {
    const damageCurve = scales.map((scale, index) => ({ at: index / (scales.length - 1), scale }));
    const shared = { cooldownSeconds, magazine: undefined };
    const weaker = { ...guns[0], ...shared, family: families[0], damage, damageCurve: [] };
    const stronger = { ...guns[1], ...shared, ...reach, family: families[1], damage: 2 * damage, damageCurve };
    return isStrongerFirst ? [stronger, weaker] : [weaker, stronger];
  });

const model = fc
  .record({
    guns: weighted<Design[]>([3, fc.array(gun, { minLength: 1, maxLength: 2 })], [2, rivals]),
    sights: fc.array(targetingDesign(MIX), { minLength: 1, maxLength: 2 }),
    cockpits: weighted([1, fc.constant(0)], [5, fc.integer({ min: 1, max: 2 })]),
    capacities: fc.constantFrom([150], [150], [120, 30]),
    shields: weighted<readonly Part[]>([3, fc.constant([])], [1, fc.constant([shield({ energyUsage: 2 })])]),
  })
  .map(({ guns, sights, cockpits, capacities, shields }) => [
    ...[...guns, ...sights].map((design, index) => ({ ...design, id: `${design.kind}-${9 - index}` }) as Part),
    ...[40, 100].slice(0, cockpits).map((durability) => cockpit({ id: `cockpit-${durability}`, durability })),
    ...shields,
    ...capacities.map((capacity) => capacitor({ id: `capacitor-${capacity}`, capacity })),
  ]);

const member = fc.record({
  faction: fc.constantFrom("red", "red", "blue", "green"),
  owner: sometimes(3, fc.constant("captain")),
  control: sometimes(3, fc.constant("agent" as const)),
  position: position(MIX),
  velocity: sometimes(7, velocity),
  target: choice,
  information: sometimes(5, amount(0.25, 0.5, 1)),
});

export const squadrons: Arbitrary<ScriptOf<"combat">> = fc
  .record({
    seed: choice.map(String),
    tickRate: fc.constantFrom(20, 30, 50, 60),
    information: amount(0.5, 0.75, 0.9),
    settings: fc.record({
      arcDegrees: fc.constant(360),
      commitHorizonSeconds: amount(0, 0.1, 0.2),
      beamIntervalSeconds: fc.constant(0.1),
      agentLeastProbability: amount(0.01, 0.1, 0.2),
      presentation: sometimes(1, fc.constant(false)),
    }),
    ticks: fc.integer({ min: 14, max: 20 }),
    models: fc.array(model, { minLength: 1, maxLength: 2 }),
    members: fc.array(member, { minLength: 3, maxLength: 4 }),
    ids: fc.shuffledSubarray(IDS, { minLength: IDS.length }),
  })
  .map(({ models, members, ids, ...scenario }) => {
    const ships = members.map(({ target, information, ...crew }, index) => {
      // Ships share their designs, so that a stat which is written to a design shows on another ship.
      const built = ship(`mark-${index % models.length}`, { ...crew, parts: pick(models, index) });
      const others = ids.slice(0, members.length).toSpliced(index, 1);
      const about = pick(others, target);
      const contacts = information === undefined ? [] : [{ about, information }];
      const entity = { ...built.entity, id: ids[index], target: about, contacts };
      return { ...built, entity, designs: index < models.length ? built.designs : [] };
    });
    return fight({ ...scenario, ships }).script;
  });
