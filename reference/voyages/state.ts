// A world's state, in which each zone and each ship has more fields.
import type {
  Vector,
  VoyagesBody,
  VoyagesCheckpoint,
  VoyagesColonyView,
  VoyagesLayout,
  VoyagesPopulationView,
  VoyagesSetup,
  VoyagesTask,
  WorldZone,
} from "../../schemas/generated/types.ts";
import type { Body } from "../combat/state.ts";
import type { Scene, Ship, World, Zone } from "../world/state.ts";

export interface Voyages extends World, Pick<VoyagesSetup, "transit" | "scenery"> {
  zones: Sector[];
  /** How many tasks have been given, by the scenario and by the commander. */
  taskCount: number;
  realm?: Realm;
}

export type Realm = Omit<VoyagesPopulationView, "zones">;

/** A zone as the scenario or the galaxy describes it. */
export type Plan = WorldZone & VoyagesLayout & { colony?: Colony };

/** `route` lists the zones on the way to it from the world's first, which is left out, and ends with itself. */
export type GeneratedPlan = Plan & { route: string[] };

/** Who lives in a generated zone. */
export interface Colony extends Omit<VoyagesColonyView, "id"> {
  stations: { ship: string; body: string }[];
  /** Its guards and bosses. */
  foes: string[];
}

export interface Sector extends Zone {
  radius: number;
  bodies: (VoyagesBody & Body)[];
  colony?: Colony;
}

export type Task = VoyagesTask & { number: number };

export interface Voyager extends Ship {
  visited: string[];
  /** Those that have not ended, the current one first. */
  tasks: Task[];
  /** How many stops of the current task it has made. */
  stop: number;
  workedTicks: number;
  /** Its motion out of its last wormhole, which lasts until just before `endTick`. */
  exit?: { velocity: Vector; endTick: number };
  checkpoint?: VoyagesCheckpoint;
}

export interface Voyage extends Scene {
  world: Voyages;
  zone: Sector;
  ship: Voyager;
}
