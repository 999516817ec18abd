// A world as plain JSON data. A zone is a fight, a ship is an entity and a part is an item, each with more fields.
import type {
  ItemDesign,
  Vector,
  WorldGood,
  WorldHistoryEntry,
  WorldModifier,
  WorldSeat,
  WorldSensor,
  WorldSettings,
  WorldShip,
  WorldSteer,
  WorldZone,
} from "../../schemas/generated/types.ts";
import type { Combat, Entity, Item } from "../combat/state.ts";

export interface World {
  settings: WorldSettings;
  designs: ItemDesign[];
  goods: WorldGood[];
  zones: Zone[];
  seats: WorldSeat[];
  /** The latest entries only. */
  history: WorldHistoryEntry[];
}

export interface Zone extends Combat, WorldZone {
  /** Every zone lists every entity. One that is elsewhere is a tombstone here, so combat treats it as gone. */
  entities: Ship[];
}

export interface Ship extends Entity, Pick<WorldShip, "crossSection" | "credits"> {
  /** Null on the tombstone that stands for a ship in another zone. */
  zone: string | null;
  /** While it is docked, a ship is a tombstone to combat. */
  dockedAt: string | null;
  hullMass: number;
  items: Part[];
  /** Of every part that it has had. Shots and rolls are named after parts, so an id is never used twice. */
  usedIds: string[];
  intent: Intent;
  /** Left to an extension: its agent fires only one of these lists of weapons at a time. */
  weaponGroups?: string[][];
  tractorInput: number;
  tractorEffort: number;
  /** Left to an extension, which empties it: each tractor that gets its energy adds its beam. */
  beams?: { range: number; reach: number }[];
  /** The energy that its reactors have given in this tick. */
  reactorLoad: number;
  /** By cell. */
  kelvins: number[];
  /** Left to an extension: by cell, its heat capacity as a multiple of the usual, and how it conducts to each neighbour. */
  thermals?: { mass: number; edges: number[] }[];
  /** Left to an extension: it is added to the sensitivity of its sensors. */
  furtherSensitivity?: number;
  heatstroke: number;
  hypothermia: number;
  effects: Effect[];
  ping: Ping | null;
  /** The entities that it could see in the last sensors phase. */
  seen: string[];
  charted: string[];
}

export type Intent = Pick<WorldSteer, "forward" | "starboard" | "turn">;

export type Part = Item & {
  good: WorldGood;
  /** Its one rated stat, if it has one: the design's value, and the value that the rules use now. */
  rated?: Rated;
  switchedOn: boolean;
  overheated: boolean;
  /** How much of its `heat` has gone into its cells. */
  heatPassed: number;
  /** Left to an extension: a pushing thruster's share of the effort asked of it. */
  throttle?: number;
  /** Left to an extension: the degrees by which a pushing thruster turns its ship, for each unit of speed that it adds. */
  lever?: number;
  /** Left to an extension: it counts as propulsion, though it is no thruster. */
  propels?: boolean;
};

export interface Rated {
  stat: WorldModifier["stat"];
  best: number;
  value: number;
}

export interface Effect {
  good: WorldGood;
  lastTick: number;
}

export interface Ping {
  sensor: WorldSensor;
  origin: Vector;
  radius: number;
  unreached: string[];
}

/** A ship, and where it is. */
export interface Scene {
  world: World;
  zone: Zone;
  ship: Ship;
}
