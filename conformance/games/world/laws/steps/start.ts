// The world that a scenario describes, and the first state and records, which must show it.
import type {
  EntitySpec,
  Fitting,
  ItemDesign,
  WorldGood,
  WorldScenario,
  WorldShipView,
  WorldState,
} from "proofhouse/game";
import { cellsOf, footprint, MOUNTS } from "../../../combat/formulas/grid.ts";
import { unit } from "../../../combat/formulas/plane.ts";
import { radiusOf } from "../../formulas/motion.ts";
import { holdingsFault } from "./cargo.ts";
import { Derailed, isAbove, mismatch, topic, type Topic } from "./faults.ts";
import { IDLE } from "./flight.ts";
import { judgeRatings } from "./stats.ts";
import { chart } from "./travel.ts";
import { kelvinsIn, note, type Part, type Ship, shipsInSpace, SHOWN, take, type World } from "./world.ts";

export const START: Topic = topic(
  "worlds-start-as-written",
  "The first state and the opening records show the scenario.",
);
const LOADED = START.cite(
  "world#the-scenario",
  "Every cell is at startKelvin. Intent, tractor, heatstroke and hypothermia are 0.",
);
const BRIEFED = START.cite(
  "world#the-scenario",
  "A ship gets one contact for each other ship of its zone, in id order. Each is as the entity lists it, or else has the combat scenario's information.",
);
const SETTLED = START.cite("world#the-scenario", "Shutdown and stats are settled once.");
const ENTERED = START.cite(
  "world#the-tick",
  "Tick 0 opens with a world.entered for each ship, in id order. That gives its zone, its holdings, and the ships that it sees.",
);

export function ratedStat(design: ItemDesign, { role }: WorldGood): [Part["stat"], best: number] {
  if (design.kind === "weapon") return ["damage", design.damage];
  if (design.kind === "targeting") return ["accuracy", design.accuracy];
  const stats = ["thrust", "output", "cooling", "sensitivity", "pull"] as const;
  const stat = stats.find((each) => role && each in role);
  return [stat, stat ? role![stat as never] : 0];
}

/** A new part. A cell that the hull does not have is -1. */
export function partOf(world: World, { cells }: Pick<Ship, "cells">, fitting: Fitting): Part {
  const [design, good] = [world.designs.get(fitting.design)!, world.goods.get(fitting.design)!];
  const [stat, best] = ratedStat(design, good);
  const covered = footprint(design.shape, fitting.position, fitting.rotation);
  return {
    id: fitting.id,
    design,
    good,
    cells: covered.map(({ x, y }) => cells.findIndex((cell) => cell.x === x && cell.y === y)),
    mount: MOUNTS[fitting.rotation],
    stat,
    best,
    rating: best,
    durability: design.durability,
    isOn: true,
    isHot: false,
    isWrecked: false,
    heat: 0,
    gained: 0,
    charge: design.kind === "capacitor" ? design.capacity : 0,
    isActive: false,
  };
}

export function shipOf(world: World, spec: EntitySpec, view: WorldShipView): Ship {
  const { combat, ships, settings } = world.scenario;
  const row = ships.find(({ entity }) => entity === spec.id)!;
  const hull = combat.catalog.hulls.find(({ id }) => id === spec.hull)!;
  const cells = cellsOf(hull.shape);
  return {
    id: spec.id,
    spec,
    row,
    hull,
    cells,
    neighbours: cells.map(({ x, y }) =>
      cells.flatMap((other, index) => (Math.abs(other.x - x) + Math.abs(other.y - y) === 1 ? [index] : [])),
    ),
    radius: radiusOf(hull.shape, combat.settings.cellSize),
    parts: spec.items.map((fitting) => partOf(world, { cells }, fitting)),
    usedIds: new Set(spec.items.map(({ id }) => id)),
    status: "alive",
    zone: row.zone,
    dockedAt: null,
    lastPositions: new Map(),
    position: spec.position,
    velocity: spec.velocity,
    facing: unit(spec.facing),
    durability: hull.durability,
    kelvins: cells.map(() => settings.startKelvin),
    signature: 0,
    credits: row.credits,
    cargo: new Map(spec.cargo.map(({ item, quantity }) => [item, quantity])),
    charted: [row.zone],
    stance: spec.stance,
    target: spec.target,
    information: new Map(),
    seen: new Set(),
    intents: [IDLE],
    tractorInputs: [0],
    tractorEfforts: [0],
    effects: [],
    warned: new Set(),
    load: 0,
    wasDormant: false,
    marks: new Set(),
    before: view,
    after: view,
  };
}

function brief(world: World, ship: Ship): void {
  const { information: general, settings } = world.scenario.combat;
  for (const { id } of shipsInSpace(world, ship.zone)) {
    if (id === ship.id) continue;
    const information = ship.spec.contacts.find(({ about }) => about === id)?.information ?? general;
    ship.information.set(id, information);
    // Both are the scenario's own numbers, so every build finds two equal ones equal.
    if (information >= settings.detectionThreshold) ship.seen.add(id);
  }
  const contacts = [...ship.information].map(([about, information]) => ({ about, information }));
  note(world, mismatch(BRIEFED, `the first contacts of ${ship.id}`, ship.before.contacts, [contacts], 1));
}

function judgeFirstState(world: World, ship: Ship): void {
  const { id, position, velocity, facing, before: view } = ship;
  const fresh = { position, velocity, facing, signature: 0, tractor: 0, heatstroke: 0, hypothermia: 0 };
  note(world, mismatch(LOADED, `the first temperatures of ${id}`, kelvinsIn(ship, view), [ship.kelvins], 0));
  for (const [field, value] of Object.entries(fresh))
    note(world, mismatch(LOADED, `the first ${field} of ${id}`, view[field as never], [value], 0));
  for (const part of ship.parts) {
    const working = view.items.find((each) => each.id === part.id)?.working;
    part.isHot = isAbove(world.scenario.settings.startKelvin, part.good.shutdownKelvin) ?? !working;
    note(world, mismatch(SETTLED, `whether ${part.id} of ${id} works at first`, working, [!part.isHot]));
  }
  judgeRatings(world, ship, [ship.kelvins]);
}

export function demandEveryShip(ids: string[], { entities }: WorldState): void {
  const shown = entities.map(({ id }) => id);
  const wrong = mismatch(SHOWN, "the list of ships", shown, [ids]);
  if (wrong) throw new Derailed(SHOWN, wrong.message);
}

export function emptyWorld(scenario: WorldScenario, first: WorldState): World {
  return {
    scenario,
    rate: scenario.combat.tickRate,
    goods: new Map(scenario.goods.map((good) => [good.id, good])),
    designs: new Map(scenario.combat.catalog.items.map((design) => [design.id, design])),
    ships: new Map(),
    pickups: new Map(),
    shots: new Map(),
    mines: new Map(),
    blasts: new Map(),
    seats: [],
    scoopsLast: false,
    tick: 0,
    unread: [],
    after: first,
    faults: [],
    isUnruled: false,
  };
}

/** Fills an empty world with its ships, and holds the first state and the opening records to them. */
export function judgeStart(world: World, first: WorldState): void {
  const { entities } = world.scenario.combat;
  const ids = entities.map(({ id }) => id).toSorted();
  demandEveryShip(ids, first);
  for (const view of first.entities) {
    const spec = entities.find(({ id }) => id === view.id)!;
    world.ships.set(view.id, shipOf(world, spec, view));
  }
  const opening = world.unread.slice(0, ids.length);
  const entries = take(world, "world.entered");
  const expected = ids.map((entity) => ({ kind: "world.entered", entity }));
  note(world, mismatch(ENTERED, "the opening of tick 0", opening, [expected]));
  for (const ship of world.ships.values()) {
    chart(world, ship);
    brief(world, ship);
    judgeFirstState(world, ship);
    const entry = entries.find(({ entity }) => entity === ship.id);
    note(
      world,
      mismatch(ENTERED, `the entry of ${ship.id}`, entry, [{ zone: ship.zone, contacts: [...ship.seen] }]),
      entry && holdingsFault(ENTERED, ship, entry.holdings),
    );
  }
}
