// Reading a world's state.
import type { Vector, WorldRole } from "../../schemas/generated/types.ts";
import { entityNamed, hullOf, isAlive, isWorking } from "../combat/entities.ts";
import { distance, SLACK } from "../combat/geometry.ts";
import { spanOf } from "../combat/hulls.ts";
import { sum } from "../numbers.ts";
import type { Part, Scene, Ship, World, Zone } from "./state.ts";

/** A working part in one role. */
export interface Working<Role> {
  part: Part;
  role: Role;
}

export function shipNamed(zone: Zone, id: string): Ship {
  return entityNamed(zone, id) as Ship;
}

export function sceneOf(world: World, id: string): Scene {
  const zone = world.zones.find((each) => shipNamed(each, id).zone !== null)!;
  return { world, zone, ship: shipNamed(zone, id) };
}

/** Of every zone, in id order. */
export function allScenes(world: World): Scene[] {
  return world.zones[0]!.entities.map(({ id }) => sceneOf(world, id));
}

/** In space or docked. */
export function isLiving(ship: Ship): boolean {
  return isAlive(ship) || ship.dockedAt !== null;
}

export function working<Kind extends WorldRole["kind"]>(
  ship: Ship,
  kind: Kind,
): Working<Extract<WorldRole, { kind: Kind }>>[] {
  return ship.items
    .filter((part) => part.good.role?.kind === kind && isWorking(part))
    .map((part) => ({ part, role: part.good.role as Extract<WorldRole, { kind: Kind }> }));
}

export function ratingOf({ part }: Working<WorldRole>): number {
  return part.rated!.value;
}

export function massOf(ship: Ship): number {
  return ship.hullMass + sum(ship.items.map((part) => part.good.mass));
}

export function radiusOf(zone: Zone, ship: Ship): number {
  return (spanOf(hullOf(zone, ship)) * zone.settings.cellSize) / 2;
}

export function isWithin(from: Vector, to: Vector, range: number): boolean {
  return distance(from, to) <= range + SLACK;
}

export function kelvinOf(ship: Ship, part: Part): number {
  return sum(part.cells.map((cell) => ship.kelvins[cell]!)) / part.cells.length;
}

/** What is left after one tick of losing this share a second. */
export function retained(zone: Zone, perSecond: number): number {
  return Math.max(0, 1 - perSecond / zone.tickRate);
}
