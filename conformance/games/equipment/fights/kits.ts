// The parts of generated ships. Each kit crowds one ship with the equipment of a few rules.
import type { EquipmentControl, EquipmentEffect } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import type { Dice } from "../../world/fights/dice.ts";
import { RANGES } from "../../world/fights/goods.ts";
import { ROTATIONS } from "../../world/fights/ships.ts";
import {
  bay,
  device,
  type DeviceDraft,
  radiator,
  type RiggedPart,
  sensor,
  shield,
  targeting,
  thruster,
  weapon,
} from "../scripts.ts";

export type Kit = (dice: Dice) => RiggedPart[];

const FAMILIES = [
  { kind: "instant" },
  { kind: "instant" },
  { kind: "instant" },
  { kind: "beam" },
  { kind: "burst", count: 2, seconds: 0.1 },
  { kind: "charged", chargeSeconds: 0.1 },
  { kind: "airburst", blastRadius: 30 },
  { kind: "mine", armSeconds: 0, fuseSeconds: 0, lifetimeSeconds: 0.1, blastRadius: 60 },
] as const;

function control({ of, between, chance }: Dice): Draft<EquipmentControl> {
  return of<Draft<EquipmentControl>>([
    { kind: "always" },
    { kind: "switch" },
    { kind: "analog" },
    { kind: "analog" },
    { kind: "trigger", seconds: of([0, 0.1, 0.14, 0.3]), cooldownSeconds: of([0, 0.06, 0.1]) },
    { kind: "thermotoggle", kelvin: between(275, 300), runsAbove: chance(0.4) },
  ]);
}

/** `steadiness` is the chance that it is on from the start, whatever the pilot does. */
function controlled(dice: Dice, steadiness: number): DeviceDraft {
  const { of, between, chance } = dice;
  return {
    control: chance(steadiness) ? { kind: of(["always", "switch"]) } : control(dice),
    energy: of([0, between(5, 60), between(5, 60), between(100, 500)]),
    heat: of([0, between(20, 200)]),
    signature: between(0, 30),
  };
}

function fitted(dice: Dice, effect: Draft<EquipmentEffect>, steadiness: number = 0.6): RiggedPart {
  return device(effect, controlled(dice, steadiness));
}

function gun(dice: Dice, family: object): RiggedPart {
  const { of, between, chance } = dice;
  const reach = of([{ maxRange: 25 }, { maxRange: 40 }, { minRange: 20, maxRange: 90 }, { maxRange: 300 }]);
  const part = weapon({
    family,
    damage: between(1, 9),
    damageCurve: of([
      [],
      [
        { at: 0, scale: between(0.2, 2) },
        { at: 1, scale: between(0.2, 2) },
      ],
    ]),
    cooldownSeconds: of([0, 0.06, 0.1, 0.1, 0.14]),
    shotSpeed: of([0, 400]),
    energy: of([0, 0, between(1, 12)]),
    heat: between(0, 9),
    signature: between(0, 9),
    magazine: chance(0.2) ? { size: 2, ammunition: "ore", reloadSeconds: 0.1 } : undefined,
    ...reach,
  });
  return { ...part, arming: { automatic: chance(0.6) }, device: chance(0.15) ? controlled(dice, 0) : undefined };
}

export const ARMED: Kit = (dice) => {
  const seeker = gun(dice, { kind: "lock", angleDegrees: 360, growthPerSecond: dice.between(3, 20) });
  return [
    ...[{ kind: "instant" }, dice.of(FAMILIES), dice.of(FAMILIES)].map((family) => gun(dice, family)),
    { ...seeker, arming: { ...seeker.arming, guidance: dice.between(0, 1) } },
    targeting({ accuracy: 0.9, resolution: 0.05 }),
    { ...shield({ energyUsage: dice.of([1, 20]) }), device: { control: { kind: "switch" } } },
  ];
};

export const DRIVEN: Kit = (dice) => {
  const { of, between, chance } = dice;
  const side = of(["clockwise", "counterclockwise"] as const);
  const jets = [side, side, side, of(ROTATIONS), of(ROTATIONS)].map((rotation, index) =>
    thruster({
      rotation,
      turns: index === 4 && chance(0.3),
      thrust: between(500, 9000),
      energy: of([0, between(5, 60)]),
      signature: between(0, 60),
    }),
  );
  const spin = { torque: between(500, 9000), maxRpm: between(200, 900), passiveCoupling: of([0, between(0.5, 6)]) };
  return [
    ...jets,
    fitted(dice, {
      kind: "drive",
      ...spin,
      coupling: between(1, 12),
      thrust: between(0.5, 4),
      turning: between(0.5, 9),
    }),
    fitted(dice, { kind: "limiter", topSpeed: between(3, 25) }),
    fitted(dice, { kind: "converter", perSecond: of([between(0.5, 9), between(0.5, 9), 90]) }),
  ];
};

export const WORKING: Kit = (dice) => {
  const { of, between } = dice;
  const cycle = (): object => ({ range: of(RANGES), seconds: of([0, 0.06, 0.1, 0.14]) });
  return [
    fitted(dice, { kind: "miner", ...cycle() }),
    fitted(dice, { kind: "scanner", ...cycle() }),
    { ...fitted(dice, { kind: "heatsink", capacity: between(0.5, 6) }), shape: ["##"], at: { x: 0, y: 0 } },
    fitted(dice, { kind: "reflector", crossSection: between(1, 40) }, 0),
    { ...radiator({ cooling: between(50, 300), onKelvin: 250 }), device: controlled(dice, 0) },
    bay({ room: of([8, 12, 60]) }),
    fitted(dice, { kind: "array", sensitivity: between(0.5, 5) }),
    sensor({
      sensitivity: between(0, 3),
      pingEnergy: of([0, between(1, 40)]),
      pingSignature: between(0, 20),
      pingRange: between(50, 300),
    }),
  ];
};
