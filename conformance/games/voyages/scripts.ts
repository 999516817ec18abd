import type { AnyCommand, CargoStack, Play, Vector, VoyagesSetup, VoyagesTask } from "proofhouse/game";
import type { Draft } from "../combat/scripts/draft.ts";
import {
  bay,
  craft,
  RAIDER,
  thruster,
  world,
  type Craft,
  type CraftOptions,
  type CraftPart,
  type HullDraft,
  type WorldOptions,
  type WorldPlay,
} from "../world/scripts/index.ts";

export type * from "./shapes.ts";

export type VoyagesPlay = Play<"voyages">;
export type SetupDraft = Draft<VoyagesSetup>;

/** The same play under the voyages rules. */
export function asVoyage({ script, ...play }: WorldPlay, voyages: SetupDraft = {}): VoyagesPlay {
  return { ...play, script: { ...script, scenario: { ...script.scenario, rules: "voyages", voyages } } };
}

/** A world script of these ships, with what voyages add. */
export function voyage(crafts: Craft[], voyages: SetupDraft, options?: WorldOptions): VoyagesPlay {
  return asVoyage(world(crafts, options), voyages);
}

type Kind = VoyagesTask["kind"];

/** Unless told otherwise, it is the raider's and has a reach of 20. */
export function task<Of extends Kind>(
  kind: Of,
  fields: Draft<Omit<Extract<VoyagesTask, { kind: Of }>, "kind">>,
): Draft<VoyagesTask> {
  return { kind, entity: RAIDER, reach: 20, ...fields } as Draft<VoyagesTask>;
}

/** The ship that `assign` and `recall` are sent for, unless they are told otherwise. */
export const FLAGSHIP = "flagship";

export function assign(tick: number, given: Draft<VoyagesTask>, fields: object = {}): AnyCommand {
  return { tick, kind: "voyages.assign", entity: FLAGSHIP, task: given, ...fields };
}

export function recall(tick: number, ship: string, fields: object = {}): AnyCommand {
  return { tick, kind: "voyages.recall", entity: FLAGSHIP, ship, ...fields };
}

/** It has a radius of 3. */
const SLOOP: HullDraft = { id: "sloop", shape: ["###", "###", "###"] };

/** Enough to fly any way at once, and to turn. */
export const ENGINES: CraftPart[] = [
  ...(["none", "clockwise", "reversed", "counterclockwise"] as const).map((rotation) =>
    thruster({ id: rotation, thrust: 3000, rotation }),
  ),
  thruster({ id: "helm", thrust: 12_000, turns: true }),
];

/** A small ship with room for 10. All are of one faction, so that no agent targets another. */
export function sloop(id: string, position: Vector, { parts = [], ...options }: CraftOptions = {}): Craft {
  return craft(id, { hull: SLOOP, faction: "guild", position, ...options, parts: [bay({ room: 10 }), ...parts] });
}

/** The raider as an agent in a sloop. With no `ENGINES`, it stays where it is put. */
export function worker(position: Vector, options: CraftOptions = {}): Craft {
  return sloop(RAIDER, position, { control: "agent", ...options });
}

export function ore(quantity: number): CargoStack[] {
  return [{ item: "ore", quantity }];
}
