// A combat whose entities carry more.
import type {
  GunneryDoctrine,
  GunneryIntend,
  GunnerySettings,
  GunneryShipView,
  Vector,
} from "../../schemas/generated/types.ts";
import type { Combat, Entity } from "../combat/state.ts";
import type { TargetingStats } from "../combat/targeting.ts";

export interface Gunnery extends Combat {
  entities: Gunner[];
  gunnery: Omit<GunnerySettings, "ships">;
}

export interface Gunner extends Entity {
  allotment: number;
  doctrine: GunneryDoctrine;
  /** That of the last numbered order that it carried out. */
  sequence: number;
  retained: number;
  /** The target that `retained` belongs to. */
  retainedOn: string | null;
  readings: Readings;
  sights: Sight[];
  leads: GunneryShipView["leads"];
  reactorPerSecond: number;
  intent?: GunneryIntend["intent"];
  wounds: { heat: number; harm: number };
  /** The cells that had armor when the last tick ended. */
  armored: number[];
}

/** An entity as it was when the last tick ended. */
export interface Readings {
  facing: Vector;
  velocity: Vector;
  turnDegreesPerSecond: number;
  acceleration: number;
  controlDamage: number;
  signature: number;
  heat: number;
}

/** A targeting system, whose item holds the stats that it has now. */
export interface Sight {
  /** Its index in the entity's items. */
  index: number;
  quality: number;
  best: TargetingStats;
}
