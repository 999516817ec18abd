// A body is an entity of the fight, and this is what it has beyond that.
import type {
  PayloadsDebris,
  PayloadsDesign,
  PayloadsLaunched,
  PayloadsLauncher,
  PayloadsReceipt,
} from "../../schemas/generated/types.ts";
import type { Combat, Entity } from "../combat/state.ts";

export interface Fight extends Combat {
  models: Model[];
  launchers: PayloadsLauncher[];
  /** Of the entities that have not yet left theirs. */
  debris: PayloadsDebris[];
  /** In the order of their launches. */
  payloads: Payload[];
}

/** A design, and the entity that each of its bodies starts as a copy of. */
export interface Model {
  design: PayloadsDesign;
  entity: Entity;
}

/** What a body's launch and its receipt both tell. */
export type Origin = Omit<PayloadsLaunched, "kind" | "tick" | "position" | "velocity">;

export type Reason = PayloadsReceipt["reason"];

export interface Payload {
  origin: Origin;
  design: PayloadsDesign;
  launchedTick: number;
  touching: string[];
  host: string | null;
  strikes: number;
  /** When it attached itself to its latest host. */
  attachedTick?: number;
  /** Of a mine that has been triggered. */
  fuseEndTick?: number;
  /** Why these rules have taken it out of the fight. */
  reason?: Reason;
}
