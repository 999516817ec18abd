// The two ends of a tick: the build's state is taken over before it, and after it nothing else may have changed.
import type { WorldShipView, WorldState } from "proofhouse/game";
import { show } from "../../../combat/laws/steps/mismatch.ts";
import { holdingsFault } from "./cargo.ts";
import { fault, mismatch } from "./faults.ts";
import { judgeShownGates } from "./firing.ts";
import { markFaded } from "./sensors.ts";
import { demandEveryShip } from "./start.ts";
import {
  CAUSES,
  kelvinsIn,
  massOf,
  note,
  ratingIn,
  type Ship,
  shipsInSpace,
  SHOWN,
  works,
  type World,
} from "./world.ts";

const HOLDINGS = CAUSES.cite(
  "world-trade#cargo",
  "Each record that changes a ship's cargo or credits carries its holdings. Those are both its cargo and its credits, as they are afterwards.",
);
const MASS = CAUSES.cite(
  "world#the-scenario",
  "mass(ship) = its row's mass + the sum of its parts' masses, working or not",
);
const ENABLED = CAUSES.cite("world-ships#shutdown", "A part is enabled while it is not too hot and its switch is on");
const TARGETED = CAUSES.cite(
  "world-ships#contacts",
  "A ship always knows who targets it, seen or not: targetedBy lists them in id order.",
);
const CLEARED = CAUSES.cite(
  "targeting#information",
  "When the target really changes, the selection is cleared and every lock of the entity returns to 0.",
);

function takeOver(ship: Ship, view: WorldShipView, after: WorldShipView): void {
  ship.before = view;
  ship.after = after;
  ship.position = view.position;
  ship.velocity = view.velocity;
  ship.facing = view.facing;
  ship.durability = view.hull;
  ship.signature = view.signature;
  ship.kelvins = kelvinsIn(ship, view);
  ship.information = new Map(view.contacts.map(({ about, information }) => [about, information]));
  ship.tractorEfforts = [view.tractor];
  ship.load = 0;
  ship.marks.clear();
  if (ship.wasDormant) ship.marks.add("unsure");
  for (const part of ship.parts) {
    const shown = view.items.find(({ id }) => id === part.id);
    part.after = after.items.find(({ id }) => id === part.id);
    part.durability = shown?.durability ?? part.durability;
    part.heat = shown?.heat ?? part.heat + part.gained;
    part.gained = 0;
    part.charge = shown?.charge ?? part.charge;
    part.rating = ratingIn(view, part) ?? part.rating;
    part.rounds = shown?.weapon?.rounds;
    part.cooldownTicks = shown?.weapon?.cooldownTicks;
  }
}

export function openTick(world: World, before: WorldState): void {
  demandEveryShip([...world.ships.keys()], world.after);
  for (const [index, ship] of [...world.ships.values()].entries())
    takeOver(ship, before.entities[index]!, world.after.entities[index]!);
  for (const ship of world.ships.values()) markFaded(world, ship);
  for (const { pickups, mines } of before.zones) {
    for (const { id, position } of [...pickups, ...mines]) {
      const drifter = world.pickups.get(id) ?? world.mines.get(id);
      if (drifter) drifter.position = position;
    }
  }
}

export function targetersOf(world: World, { id, zone }: Ship): string[] {
  return [...world.ships.values()].filter((other) => other.target === id && other.zone === zone).map((each) => each.id);
}

function judgeParts(world: World, ship: Ship): void {
  const { id, after } = ship;
  const fitted = ship.parts.map((part) => ({ id: part.id, design: part.design.id }));
  note(world, mismatch(SHOWN, `the list of the parts of ${id}`, after.items, [fitted]));
  for (const part of ship.parts) {
    if (!part.after) continue;
    const { durability, working, cells, weapon } = part.after;
    const name = `${part.id} of ${id}`;
    const footprint = part.cells.map((cell) => ship.cells[cell]);
    note(
      world,
      mismatch(SHOWN, `the durability of ${name}`, durability, [part.durability], part.design.durability),
      mismatch(ENABLED, `whether ${name} works`, working, [works(part)]),
      cells && mismatch(SHOWN, `the footprint of ${name}`, cells, [footprint]),
      after.target === null && Boolean(weapon?.lock) && fault(CLEARED, `${name} has a lock, but no target`),
    );
  }
}

function judgeShip(world: World, ship: Ship): void {
  const { id, after, before } = ship;
  note(world, mismatch(SHOWN, `the status of ${id}`, after.status, [ship.status]));
  for (const field of ["dockedAt", "target"] as const)
    note(world, mismatch(SHOWN, `the ${field} of ${id}`, after[field], [ship[field]]));
  if (ship.status !== "alive") return;
  for (const field of ["zone", "charted"] as const)
    note(world, mismatch(SHOWN, `the ${field} of ${id}`, after[field], [ship[field]]));
  note(
    world,
    holdingsFault(HOLDINGS, ship, after),
    mismatch(MASS, `the mass of ${id}`, after.mass, [massOf(ship)], 0),
    mismatch(SHOWN, `the hull of ${id}`, after.hull, [ship.durability], ship.hull.durability),
    !ship.marks.has("hit") && mismatch(SHOWN, `the armor of ${id}`, after.totalArmor, [before.totalArmor], 0),
    mismatch(TARGETED, `targetedBy of ${id}`, after.targetedBy, [targetersOf(world, ship)]),
  );
  judgeParts(world, ship);
}

export function closeTick(world: World): void {
  for (const ship of world.ships.values()) judgeShip(world, ship);
  for (const ship of shipsInSpace(world)) judgeShownGates(world, ship);
  const zones = world.scenario.zones.map(({ id }) => ({ id }));
  note(world, mismatch(SHOWN, "the list of zones", world.after.zones, [zones]));
  note(world, mismatch(SHOWN, "the list of seats", world.after.seats, [world.seats]));
  // A game that extends this one may have kinds of its own, which are not for these laws to judge.
  const [stray] = world.unread.filter(({ kind }) => kind.startsWith("world."));
  note(world, stray && fault(SHOWN, `nothing in the tick accounts for ${show(stray)}`));
}
