// What gunnery keeps on the ships of combat's ledger.
import type {
  GunneryDesignSpec,
  GunneryScenario,
  GunnerySettings,
  GunneryShipSpec,
  GunneryShipView,
  Vector,
} from "proofhouse/game";
import { degreesOff, distance } from "../../combat/formulas/plane.ts";
import { isWeapon, type Item, type Ship } from "../../combat/laws/steps/ledger.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { CLAUSES } from "./clauses.ts";

export interface Gunner extends Ship, Omit<GunneryShipSpec, "entity"> {
  sequence: number;
  intent?: string;
  retained: number;
  retainedOn: string | null;
  readings: {
    facing: Vector;
    velocity: Vector;
    turn: number;
    acceleration: number;
    damage: number;
    signature: number;
    heat: number;
  };
  /** Each point that a weapon may have been aimed at, or none where that is not judged. */
  leads: { weapon: string; intercepts: object[] }[] | undefined;
}

export function settingsOf({ setting }: Turn): GunnerySettings {
  return (setting.scenario as unknown as GunneryScenario).gunnery;
}

export function designRow({ designs }: GunnerySettings, id: string): Partial<GunneryDesignSpec> {
  return designs?.find(({ design }) => design === id) ?? {};
}

export function enlist(turn: Turn, ship: Ship): Gunner {
  const row = settingsOf(turn).ships.find(({ entity }) => entity === ship.id);
  const { allotment = 1, doctrine = {}, lots = [], reactorPerSecond = 0 } = row ?? {};
  for (const weapon of ship.items.filter(isWeapon)) {
    const { lockPenalty } = designRow(settingsOf(turn), weapon.design.id);
    if (lockPenalty) weapon.lockPenalty = { perDegree: lockPenalty, clause: CLAUSES.strain };
  }
  const { facing, velocity, target } = ship;
  const readings = { facing, velocity, turn: 0, acceleration: 0, damage: 0, signature: 0, heat: 0 };
  return Object.assign(ship, {
    allotment,
    doctrine,
    lots,
    reactorPerSecond,
    sequence: 0,
    retained: 0,
    retainedOn: target,
    readings,
    leads: [],
  });
}

/** The share of its durability that an item has lost. */
export function wearOf({ durability, design }: Item): number {
  return Math.max(0, 1 - durability / design.durability);
}

/** The wounds are the build's own, which `wounds-follow-damage` judges. */
export function takeReadings({ setting }: Turn, gunner: Gunner, { wounds }: GunneryShipView): void {
  const { tickRate } = setting.scenario;
  const { facing, velocity, signature, heat, readings: last } = gunner;
  const cockpits = gunner.items.filter(({ design }) => design.kind === "cockpit");
  gunner.readings = {
    facing,
    velocity,
    turn: degreesOff(last.facing, facing) * tickRate,
    acceleration: distance(last.velocity, velocity) * tickRate,
    damage: Math.max(wounds?.harm ?? 0, ...cockpits.map(wearOf)),
    signature,
    heat: heat + (wounds?.heat ?? 0),
  };
}
