import { distance } from "../../../combat/formulas/plane.ts";
import { anyOf, not } from "../../../combat/laws/steps/margins.ts";
import { fault, isWithin, mismatch, outside, sizeOf, topic, type Topic } from "./faults.ts";
import { leaveSpace } from "./leaving.ts";
import type { OrderRule } from "./order.ts";
import { isInSpace, note, type Ship, shipNamed, workingGear, workingItems, works, type World } from "./world.ts";

export const DOCKING: Topic = topic(
  "docking-needs-a-station",
  "A ship docks exactly when a station serves it, stays there, and comes out beside it once it is spaceworthy.",
);
const DOCKS = DOCKING.cite(
  "world-trade#docking",
  "dock needs a serving station other than the ship itself (no-facility). The ship must be within the range of a working facility of that station (too-far).",
);
const BERTHED = DOCKING.cite(
  "world-trade#docking",
  "Its position becomes the station's at that moment, and its velocity 0. Of the tick's phases only upkeep still runs for it",
);
const BLIND = DOCKING.cite("world#zones", "it has no contacts and sees nothing.");
const UNDOCKS = DOCKING.cite(
  "world-trade#undocking",
  "undock needs a working cockpit (no-cockpit), a working thruster that does not turn (no-propulsion) and a working reactor (no-reactor).",
);
const COMES_OUT = DOCKING.cite(
  "world-trade#undocking",
  "That is at most 2 × (radius(station) + radius(ship)) from the station, or from the last position that the station had in this zone.",
);

export function serves(station: Ship | undefined, ship: Ship): station is Ship {
  if (!station || station === ship) return false;
  return isInSpace(station, ship.zone) && workingGear(station, "facility").length > 0;
}

/** The station that a ship is docked at, while that serves. */
export function servingStation(world: World, ship: Ship): Ship | undefined {
  const station = ship.dockedAt === null ? undefined : world.ships.get(ship.dockedAt);
  return serves(station, ship) ? station : undefined;
}

export const DOCK: OrderRule<"dock", "world.docked"> = {
  rule: DOCKS,
  place: "space",
  answers: ["world.docked"],
  reasons(world, ship, order) {
    const station = world.ships.get(order.station);
    if (!serves(station, ship)) return { "no-facility": true, "too-far": undefined };
    const reaches = workingGear(station, "facility").map(({ good }) =>
      isWithin(ship.position, station.position, good.role.range),
    );
    // A build may count the first facility alone, or any of them.
    return { "too-far": reaches[0] === anyOf(reaches) ? not(reaches[0]) : undefined };
  },
  follow(world, ship, { station }, answer) {
    note(world, mismatch(DOCKS, `the station that ${ship.id} docks at`, answer.station, [station]));
    leaveSpace(world, ship);
    ship.dockedAt = station;
    ship.position = shipNamed(world, station).position;
    ship.velocity = { x: 0, z: 0 };
  },
};

export const UNDOCK: OrderRule<"undock", "world.undocked"> = {
  rule: UNDOCKS,
  place: "dock",
  answers: ["world.undocked"],
  reasons(world, ship) {
    const thrusters = workingGear(ship, "thruster");
    const onlyTurns = thrusters.every(({ good }) => good.role.turns);
    const isDriven = ship.parts.some((part) => part.propels && works(part));
    return {
      "no-cockpit": workingItems(ship, "cockpit").length === 0,
      "no-propulsion": !isDriven && (thrusters.length === 0 || (onlyTurns && undefined)),
      "no-reactor": workingGear(ship, "reactor").length === 0,
      "no-facility": servingStation(world, ship) ? false : undefined,
    };
  },
  follow(world, ship, _order, { station: named, position }) {
    const station = shipNamed(world, ship.dockedAt!);
    const berth = station.zone === ship.zone ? station.position : station.lastPositions.get(ship.zone)!;
    const farthest = 2 * (station.radius + ship.radius);
    const what = `the distance from ${station.id} at which ${ship.id} comes out`;
    note(
      world,
      mismatch(UNDOCKS, `the station that ${ship.id} leaves`, named, [station.id]),
      outside(COMES_OUT, what, distance(position, berth), [0, farthest], sizeOf(berth) + farthest),
    );
    ship.dockedAt = null;
    ship.position = position;
    ship.marks.add("arrived");
  },
};

export function judgeDocked(world: World, ship: Ship): void {
  const { id, after } = ship;
  const { position, velocity } = shipNamed(world, ship.dockedAt!).after;
  const berths = [
    { position: ship.position, velocity: { x: 0, z: 0 } },
    { position, velocity },
  ];
  const berth = { position: after.position, velocity: after.velocity };
  note(
    world,
    // A ship that moves with its station has nothing to go by once that has left.
    isInSpace(shipNamed(world, ship.dockedAt!), ship.zone) &&
      mismatch(BERTHED, `the berth of ${id}`, berth, berths, sizeOf(position, velocity)),
    mismatch(BERTHED, `the tractor effort of ${id}, in dock,`, after.tractor, ship.tractorEfforts, 1),
    after.contacts.length > 0 && fault(BLIND, `${id} has contacts in dock`),
  );
}
