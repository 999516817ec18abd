// A ship leaves its zone's fight: it is gone, or it docks or travels.
import { topic, type Topic } from "./faults.ts";
import { IDLE } from "./flight.ts";
import type { Part, Ship, World } from "./world.ts";

export const ZONES: Topic = topic(
  "zones-are-fights-of-their-own",
  "Shots, mines and blasts act only among the ships in their zone's space, and on all of those.",
);
export const APART = ZONES.cite(
  "world#zones",
  "To a zone's fight, a ship that is docked or in another zone is a tombstone. It cannot be seen, targeted or hurt. A shot by it or at it finds it gone.",
);
export const OWN_FIGHT = ZONES.cite(
  "world#zones",
  "Each zone is a fight of its own, with its own shots, mines and pickups.",
);

export const STAGE: Topic = topic("stage-commands-need-space", "Stage commands act on a ship in space, and no other.");
export const STAGED = STAGE.cite(
  "world#inspect-and-stage",
  "Combat's stage commands work on a ship in space, and do nothing to any other.",
);

export function endActivity(part: Part): void {
  // A charge that is lost may or may not start the cooldown.
  if (part.isActive && part.chargeTick !== undefined) part.cooldownTicks = undefined;
  part.isActive = false;
  part.chargeTick = undefined;
}

export function entomb(world: World, ship: Ship): void {
  for (const other of world.ships.values()) if (other === ship || other.target === ship.id) other.target = null;
  ship.parts.forEach(endActivity);
  for (const shot of world.shots.values()) shot.wasLeft ||= shot.ships.includes(ship);
}

export function leaveSpace(world: World, ship: Ship): void {
  entomb(world, ship);
  for (const mine of world.mines.values()) mine.wasLeft ||= mine.owner === ship;
  ship.intents = [IDLE, ship.intents.at(-1)!];
  ship.tractorInputs = [0, ship.tractorInputs.at(-1)!];
  ship.tractorEfforts = [0, ship.tractorEfforts.at(-1)!];
  ship.wave = undefined;
  ship.information.clear();
  ship.seen.clear();
}
