// The motion of a ship that a body pulls or carries, a wormhole throws out, or a tether holds.
// The world's laws judge every other ship's.
import { roomAround, type Vector } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import { along, distance, lengthOf, lineBetween, toFrame, unit } from "../../combat/formulas/plane.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { MOVE_SHARES } from "../../world/formulas/motion.ts";
import { waysOf } from "../../world/laws/steps/duties.ts";
import {
  fault,
  isWithin,
  matches,
  mismatch,
  type Rule,
  sizeOf,
  topic,
  type Topic,
} from "../../world/laws/steps/faults.ts";
import { destinationsOf, flightOf, type Flown } from "../../world/laws/steps/flight.ts";
import { isSteeredFreely } from "../../world/laws/steps/gear.ts";
import { isInSpace, note, type Ship, shipNamed, shipsInSpace, type World } from "../../world/laws/steps/world.ts";
import { judgeStation, mountOf } from "./colonies.ts";
import { exitOf, judgeExit } from "./transit.ts";
import { bodiesIn, layoutOf, type Voyage } from "./voyage.ts";

export const GRAVITY: Topic = topic(
  "bodies-pull-ships",
  "Each body pulls each ship of its zone's space toward it: in full inside its radius, and never harder.",
);
const PULLS = GRAVITY.cite(
  "voyages#gravity",
  "After thrust and drag, each body of the zone pulls each ship in space toward its centre, whatever the ship's mass.",
);

export const TETHERS: Topic = topic(
  "tethers-hold",
  "No ship gets beyond its zone's edge or its rope, and one that tries loses only its way outward.",
);
const EDGE = TETHERS.cite(
  "voyages#the-edge",
  "A ship that has moved beyond its zone's radius from the origin is tethered to the origin, which is at rest.",
);
const ROPE = TETHERS.cite(
  "voyages#towing",
  "In the ropes phase, if both are in the zone's space, the load is tethered to the agent with the task's reach as the range.",
);

const ZERO: Vector = { x: 0, z: 0 };
/** Nearer than this, rounding decides the line between two points. */
const LEAST_DISTANCE = 1;

interface Tether {
  rule: Rule;
  position: Vector;
  velocity: Vector;
  range: number;
}

/** What one body adds to a velocity. With no direction, it may be any. */
interface Pull {
  direction?: Vector;
  speed: number;
  isFull: boolean;
  /** How far it may be off, since a build may measure from any point of the ship's move. */
  leeway: number;
}

function pullsOn({ world, setup, after }: Voyage, ship: Ship): Pull[] {
  const way = Math.max(lengthOf(ship.velocity), lengthOf(ship.after.velocity)) / world.rate;
  return layoutOf(setup, ship.zone).bodies.flatMap(({ gravity, radius, falloff }, index): Pull[] => {
    const { position } = bodiesIn(after, ship.zone)[index]!;
    if (gravity === 0 || isWithin(ship.position, position, radius + falloff + way) === false) return [];
    const [speed, nearest] = [gravity / world.rate, distance(ship.position, position) - way];
    if (nearest < LEAST_DISTANCE) return [{ speed, isFull: false, leeway: 0 }];
    const isFull = isWithin(ship.position, position, radius - way) === true;
    return [{ direction: unit(lineBetween(ship.position, position)), speed, isFull, leeway: (speed * way) / nearest }];
  });
}

function canAddUpTo(pulls: Pull[], change: Vector, size: number): boolean {
  const error = 2 * roomAround(size * (1 + sum(pulls.map(({ speed }) => speed))));
  const room = error + sum(pulls.map(({ leeway }) => leeway));
  const full = pulls.filter(({ isFull }) => isFull);
  const rest = full.reduce((left, { direction, speed }) => along(left, direction!, -speed), change);
  const fading = pulls.filter(({ isFull }) => !isFull);
  if (lengthOf(rest) > sum(fading.map(({ speed }) => speed)) + room) return false;
  if (fading.length !== 1 || !fading[0]!.direction) return true;
  const { x, y } = toFrame(fading[0]!.direction, rest);
  return Math.abs(x) <= room && y >= -room;
}

/** Every velocity that thrust and drag may leave a ship with, or none where the rules leave that open. */
function flightsOf(world: World, ship: Ship): Vector[] | undefined {
  if (isSteeredFreely(ship) || ship.marks.has("arrived")) return undefined;
  const [duties, ...others] = waysOf(world, ship);
  if (ship.marks.has("unsure") || ship.marks.has("short")) return undefined;
  return [duties!, ...others].flatMap((each) => flightOf(world, ship, each).velocities);
}

function judgeFall(world: World, ship: Ship, pulls: Pull[]): void {
  const { id, after } = ship;
  const size = sizeOf(ship.position, ship.velocity, after.velocity);
  const flights = flightsOf(world, ship);
  if (!flights) return;
  const gainOver = (velocity: Vector): Vector => lineBetween(velocity, after.velocity);
  const possible = flights.filter((velocity) => canAddUpTo(pulls, gainOver(velocity), size));
  if (possible.length === 0)
    return note(world, fault(PULLS, `${id} gains ${show(gainOver(flights[0]!))}, which no body near it can give`));
  const destinations = possible
    .flatMap((velocity) => destinationsOf(world, ship, velocity).map((place) => ({ place, gain: gainOver(velocity) })))
    .flatMap(({ place, gain }) => MOVE_SHARES.map((share) => along(place, gain, share / world.rate)));
  note(world, mismatch(PULLS, `the position of ${id}`, after.position, destinations, size));
}

/** Whether a ship that flew to this place at this velocity can end up as it is shown. */
function isHeldFrom({ after }: Ship, tether: Tether, place: Vector, velocity: Vector): boolean {
  const size = 4 * sizeOf(place, velocity, tether.position, tether.velocity);
  const isSlack = isWithin(tether.position, place, tether.range);
  if (isSlack !== false && matches(after, { position: place, velocity }, size)) return true;
  if (isSlack) return false;
  const outward = unit(lineBetween(tether.position, place));
  const speed = Math.max(0, toFrame(outward, lineBetween(tether.velocity, velocity)).y);
  const lost = toFrame(outward, lineBetween(after.velocity, velocity));
  const room = roomAround(size);
  const isStopped = Math.abs(lost.x) <= room && lost.y >= speed - room && lost.y <= 2 * speed + room;
  return isStopped && matches(after.position, along(tether.position, outward, tether.range), size);
}

function judgeHold(world: World, ship: Ship, tether: Tether, flights: Vector[] | undefined): void {
  const explains = (velocity: Vector): boolean =>
    destinationsOf(world, ship, velocity).some((place) => isHeldFrom(ship, tether, place, velocity));
  if (!flights || tether.range < LEAST_DISTANCE || flights.some(explains)) return;
  const { position, velocity } = ship.after;
  const held = `is held at ${show(position)} with the velocity ${show(velocity)}`;
  note(world, fault(tether.rule, `${ship.id} flies at ${show(flights[0])}, but ${held}`));
}

/** How far beyond a tether's range a ship ends the tick, in units of the error that is allowed. */
function strainOf({ after }: Ship, { position, range }: Tether, leeway: number = 0): number {
  const beyond = distance(position, after.position) - range;
  return beyond / (2 * roomAround(sizeOf(position) + range) + 0.001 + leeway);
}

function edgeOf({ setup }: Voyage, { zone }: Ship): Tether {
  return { rule: EDGE, position: ZERO, velocity: ZERO, range: layoutOf(setup, zone).radius };
}

/** The agents that have a rope on a ship, with those that were destroyed at some point of this tick. */
function tugsOf({ world, log, before }: Voyage, load: Ship): { tug: Ship; range: number }[] {
  return before.ships.flatMap(({ id, task: number, stop }) => {
    const task = number === null ? undefined : log.tasks[number];
    if (task?.kind !== "tow" || task.ship !== load.id || stop !== 1) return [];
    const tug = shipNamed(world, id);
    const isJustLost = tug.status === "destroyed" && tug.before.status === "alive";
    return isInSpace(tug, load.zone) || isJustLost ? [{ tug, range: task.reach }] : [];
  });
}

/** How far a ship's bounces may have pushed it, as a build is allowed to do. It is 0 with no bounce. */
function pushOf({ world, records }: Voyage, ship: Ship): number {
  const pairs = records.flatMap((record) => (record.kind === "world.collided" ? [[record.entity, record.other]] : []));
  return sum(
    pairs.filter((pair) => pair.includes(ship.id)).flatMap((pair) => pair.map((id) => shipNamed(world, id).radius)),
  );
}

/** Whether a tug ends the tick just as its rope found it. */
function isSteady(voyage: Voyage, tug: Ship): boolean {
  const isFree = tugsOf(voyage, tug).length === 0 && strainOf(tug, edgeOf(voyage, tug)) < -1;
  return isFree && !mountOf(voyage, tug) && tug.after.status === "alive" && pushOf(voyage, tug) === 0;
}

/** Returns whether anything but its own flight may have moved the ship. */
function judgeShip(voyage: Voyage, ship: Ship): boolean {
  const { world } = voyage;
  const push = pushOf(voyage, ship);
  const mount = mountOf(voyage, ship);
  if (mount !== undefined) {
    if (push === 0) judgeStation(voyage, ship, mount);
    return true;
  }
  const tugs = tugsOf(voyage, ship);
  const isRopeClear = tugs.length <= 1 && tugs.every(({ tug }) => isSteady(voyage, tug));
  const ropes = tugs.map(({ tug: { after }, range }) => ({ rule: ROPE, ...after, range }));
  const tethers = [edgeOf(voyage, ship), ...(isRopeClear ? ropes : [])];
  for (const tether of tethers.filter((each) => strainOf(ship, each, push) > 1)) {
    const range = show(distance(tether.position, ship.after.position));
    note(world, fault(tether.rule, `${ship.id} is ${range} from its anchor, not within ${tether.range}`));
  }
  const taut = tethers.filter((each) => strainOf(ship, each, push) >= -1);
  const exit = exitOf(voyage, ship);
  const pulls = exit ? [] : pullsOn(voyage, ship);
  const isPulled = pulls.length > 0;
  const isMoved = isPulled || exit !== undefined || taut.length > 0 || !isRopeClear;
  if (push > 0 || !isRopeClear) return isMoved;
  if (taut.length === 0 && exit) judgeExit(world, ship, exit);
  if (taut.length === 0 && isPulled) judgeFall(world, ship, pulls);
  // A rope may have acted before the edge did, and be slack since.
  const isOneTether = taut.length === 1 && taut[0] === tethers.at(-1);
  if (isOneTether && !isPulled) judgeHold(world, ship, taut[0]!, exit ? [exit] : flightsOf(world, ship));
  return isMoved;
}

/** Returns the flights that are left for the world's laws. */
export function judgeMotion(voyage: Voyage, flown: Map<Ship, Flown>): Map<Ship, Flown> {
  const living = shipsInSpace(voyage.world).filter(({ after }) => after.status === "alive");
  const moved = living.filter((ship) => judgeShip(voyage, ship));
  return new Map([...flown].filter(([ship]) => !moved.includes(ship)));
}
