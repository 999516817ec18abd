import type {
  Vector,
  VoyagesBody,
  VoyagesRecord,
  VoyagesSetup,
  VoyagesState,
  VoyagesTask,
  VoyagesZoneView,
} from "proofhouse/game";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { Derailed, mismatch, type Rule } from "../../world/laws/steps/faults.ts";
import type { Ship, World } from "../../world/laws/steps/world.ts";

/** What `inspect` does not show, and is remembered from tick to tick. */
export interface Logbook {
  /** By number: the scenario's, and then the commander's. */
  tasks: VoyagesTask[];
  /** The numbers of those that the commander has taken away. */
  dropped: Set<number>;
  /** By ship, as are the rest. */
  exits: Map<string, { velocity: Vector; endTick: number }>;
  checkpoints: Map<string, object>;
  /** The generated ships, each with the zone that it was made for and any body that it rides. */
  settlers: Map<string, { zone: string; body?: string }>;
}

/** One tick: the world as its laws follow it, and what voyages add. */
export interface Voyage {
  world: World;
  setup: VoyagesSetup;
  /** The commander's orders change its `ships`, so that they are as the phases find them. */
  before: VoyagesState["voyages"];
  after: VoyagesState["voyages"];
  records: VoyagesRecord[];
  log: Logbook;
}

/** The tick that is being followed in each world, for the rules of orders, which are given only the world. */
export const VOYAGES: WeakMap<World, Voyage> = new WeakMap();

const WIDEST_RADIUS = 1_000_000_000;

function spread(body: VoyagesBody): VoyagesBody[] {
  if (!body.belt) return [body];
  return Array.from({ length: body.belt.count }, (_, index) => ({ ...body, id: `${body.id}:${index}` }));
}

/** The radius and the bodies that the scenario gives a zone. Each asteroid of a belt is a body, with that `belt`. */
export function layoutOf({ zones, galaxy }: VoyagesSetup, zone: string): { radius: number; bodies: VoyagesBody[] } {
  const layout = galaxy.zones.includes(zone) ? galaxy : zones.find(({ id }) => id === zone);
  return { radius: layout?.radius ?? WIDEST_RADIUS, bodies: layout?.bodies.flatMap(spread) ?? [] };
}

export function bodiesIn({ zones }: VoyagesState["voyages"], zone: string): VoyagesZoneView["bodies"] {
  return zones.find(({ id }) => id === zone)?.bodies ?? [];
}

/** For what nothing else can be followed without. With no `size`, numbers must be equal. */
export function demand(rule: Rule, what: string, seen: unknown, expected: unknown, size?: number): void {
  const wrong = mismatch(rule, what, seen, [expected], size);
  if (wrong) throw new Derailed(rule, wrong.message);
}

/** Takes the record that must come straight after the answer to a ship's order. */
export function takeNext<Kind extends VoyagesRecord["kind"]>(
  world: World,
  rule: Rule,
  ship: Ship,
  kind: Kind,
): Extract<VoyagesRecord, { kind: Kind }> {
  const next = world.unread.shift() as VoyagesRecord | undefined;
  if (next?.kind !== kind || !("entity" in next) || next.entity !== ship.id)
    throw new Derailed(rule, `the answer to ${ship.id} is followed by ${show(next)}, not by its ${kind}`);
  return next as Extract<VoyagesRecord, { kind: Kind }>;
}
