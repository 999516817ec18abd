// Scripts under the stations rules: the world's, with a setup of their own.
import type { AnyCommand, Fitting, Play, StationsCommand, StationsSetup } from "proofhouse/game";
import type { Draft } from "../combat/scripts/draft.ts";
import { type Craft, order, PORT, RAIDER, world, type WorldOptions } from "../world/scripts/index.ts";

export type * from "./shapes.ts";
export * from "../world/scripts/index.ts";

export type StationsPlay = Play<"stations">;
export type StationsOptions = WorldOptions & Draft<StationsSetup>;

/** A script of these ships, as `world` makes one. */
export function stations(crafts: Craft[], options: StationsOptions = {}): StationsPlay {
  const { wares, hardpoints, cargo, towFee, keptEvents, ...rest } = options;
  const { script, ...play } = world(crafts, rest);
  const setup = { wares, hardpoints, cargo, towFee, keptEvents };
  const scenario = { ...script.scenario, rules: "stations" as const, stations: setup };
  return { ...play, script: { ...script, scenario } };
}

type Service = Extract<StationsCommand["kind"], `stations.${string}`> extends `stations.${infer Name}` ? Name : never;
type Fields<Of extends Service> = Draft<Omit<Extract<StationsCommand, { kind: `stations.${Of}` }>, "kind" | "tick">>;

/** One of these rules' own orders, named without its prefix. Unless told otherwise, it is for the raider. */
export function service<Of extends Service>(tick: number, name: Of, fields: Fields<Of> = {} as Fields<Of>): AnyCommand {
  return { tick, kind: `stations.${name}`, entity: RAIDER, ...fields };
}

export function docks(tick: number, entity: string = RAIDER, station: string = PORT): AnyCommand {
  return order(tick, "dock", { entity, station });
}

export function fitting(
  id: string,
  design: string,
  x: number,
  y: number,
  rotation?: Fitting["rotation"],
): Draft<Fitting> {
  return { id, design, position: { x, y }, rotation };
}
