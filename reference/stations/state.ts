// A world with stations, as plain JSON data. A ship's `cargo` stays the world's: the total of its piles, by good.
import type { StationsEvent, StationsHitchView, StationsLot, StationsSetup } from "../../schemas/generated/types.ts";
import { sceneOf } from "../world/ships.ts";
import type { Scene, World } from "../world/state.ts";

export interface Stations extends World {
  setup: StationsSetup;
  /** In the order made. Those of a wreck stay, as the contents of its pickups. */
  piles: Pile[];
  /** The ships that have no pilot aboard. */
  parked: string[];
  /** In the order made. */
  hitches: StationsHitchView[];
  eventCount: number;
  /** Each ship's latest events. */
  kept: { entity: string; events: StationsEvent[] }[];
}

/** Units of one good and one grade. */
export type Parcel = Pick<StationsLot, "item" | "quantity" | "quality" | "condition">;

/** A ship's cargo, or with an owner that owner's storage at a station. */
export type Hold = Pick<StationsLot, "entity" | "owner">;

/** All the units of one good and one grade in one place. `inspect` shows it cut into lots. */
export type Pile = Hold & Pick<StationsLot, "bay"> & Parcel;

export interface Visit extends Scene {
  world: Stations;
}

export function visitOf(world: Stations, entity: string): Visit {
  return { ...sceneOf(world, entity), world };
}

/** For trying an order out. */
export function copyOf({ world, ship }: Visit): Visit {
  return visitOf(JSON.parse(JSON.stringify(world)), ship.id);
}
