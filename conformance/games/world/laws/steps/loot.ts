import { roomAround, type Vector, type WorldStored } from "proofhouse/game";
import { sum } from "../../../combat/formulas/numbers.ts";
import { along, distance } from "../../../combat/formulas/plane.ts";
import { show } from "../../../combat/laws/steps/mismatch.ts";
import { pulled } from "../../formulas/motion.ts";
import { hasRoom, holdingsFault, stow } from "./cargo.ts";
import { energyOf, tractorEffortsOf, waysOf } from "./duties.ts";
import { availableTo, energySize } from "./energy.ts";
import { fault, isWithin, mismatch, outside, sizeOf, topic, type Topic } from "./faults.ts";
import { isSteeredFreely } from "./gear.ts";
import { OWN_FIGHT } from "./leaving.ts";
import type { OrderRule } from "./order.ts";
import {
  isInSpace,
  note,
  type Pickup,
  type Ship,
  shipNamed,
  shipsInSpace,
  take,
  workingGear,
  type World,
} from "./world.ts";

export const TRACTORS: Topic = topic(
  "tractors-draw-pickups-in",
  "A pickup drifts until it expires, and each working tractor in range draws it in, at an effort that ramps.",
);
const INPUT = TRACTORS.cite("world-trade#tractors", "tractor sets the ship's input, which holds until the next.");
const RAMPS = TRACTORS.cite("world-trade#tractors", "effort = min(effort + ramp, max(effort − ramp, input))");
const PULLS = TRACTORS.cite(
  "world-trade#tractors",
  "Then each working tractor asks for supply(energy × seconds). If that succeeds, it moves each pickup that is within its range of the ship.",
);
const DRIFTS = TRACTORS.cite(
  "damage#drops",
  "It moves as an entity does in every pickups phase, starting with that of the tick in which it dropped.",
);
const EXPIRES = TRACTORS.cite(
  "damage#drops",
  "In tick dropped + ticks(pickupLifetimeSeconds) it publishes pickup.expired and is gone.",
);

export const SCOOPING: Topic = topic(
  "ships-scoop-what-they-touch",
  "A pickup is stored exactly when it is within the radius of a ship that has room for it.",
);
const SCOOPS = SCOOPING.cite(
  "world-trade#scooping",
  "It takes one that is within the ship's radius, if it has room for all of it. That pickup goes into its cargo and is gone from space, and world.stored is published. Any other stays.",
);

/** Beyond this many ships that pull at one pickup, the orders in which they may do so are too many to try. */
const MOST_PULLERS = 3;

export const TRACTOR: OrderRule<"tractor", "world.tractor-set"> = {
  rule: INPUT,
  place: "space",
  answers: ["world.tractor-set"],
  follow(world, ship, { input }, answer) {
    ship.tractorInputs = [input];
    note(world, mismatch(INPUT, `the tractor input of ${ship.id}`, answer.input, [input], 1));
  },
};

interface Puller {
  position: Vector;
  beams: { range: number; reach: number }[];
  /** It is known that each of these got its energy. Otherwise a reach is the most that it can be. */
  isSure: boolean;
}

export function pullerOf(world: World, ship: Ship): Puller {
  const { after, marks } = ship;
  const tractors = workingGear(ship, "tractor");

  // Trying the first way of its gear finds out whether its energy is short.
  waysOf(world, ship).next();
  const isRated = !marks.has("unsure") && after.status === "alive";
  const funds = availableTo(world, ship) + roomAround(energySize(world, ship));
  const beams = tractors.map((part) => {
    const energy = energyOf(world, { part, effort: after.tractor });
    const reach = ((part.rating * after.tractor) / world.rate) * Math.min(1, funds / energy);
    return { range: part.good.role.range, reach: isRated ? reach : Infinity };
  });
  const isFree = tractors.every(({ good }) => good.role.energy === 0);
  return {
    position: after.position,
    beams,
    isSure: isRated && (isFree || !(marks.has("short") || isSteeredFreely(ship))),
  };
}

function towingShips(world: World, zone?: string): Ship[] {
  return shipsInSpace(world, zone).filter((ship) => workingGear(ship, "tractor").length > 0);
}

function pullersIn(world: World, zone: string): Puller[] {
  return towingShips(world, zone).map((ship) => pullerOf(world, ship));
}

/** Where the pullers may leave a pickup, in any order of theirs. */
function* restsOf(start: Vector, pullers: Puller[]): Generator<Vector> {
  if (pullers.length === 0) yield start;
  for (const puller of pullers) {
    let places = [start];
    for (const { range, reach } of puller.beams) {
      places = places.flatMap((place) => {
        const isInRange = isWithin(place, puller.position, range);
        return [...(isInRange === false ? [] : [pulled(place, puller.position, reach)]), ...(isInRange ? [] : [place])];
      });
    }
    const others = pullers.filter((other) => other !== puller);
    for (const place of places) yield* restsOf(place, others);
  }
}

/** Where a pickup may be after the tractors: at one of these places, or up to `slack` from it. */
function placesOf(world: World, pickup: Pickup, all: Puller[]): { places: Vector[]; slack: number; isPulled: boolean } {
  const drifted = along(pickup.position, pickup.velocity, 1 / world.rate);
  const reachOf = (pullers: Puller[]): number => sum(pullers.flatMap(({ beams }) => beams.map(({ reach }) => reach)));
  const mayReach = (puller: Puller): boolean => {
    const carried = reachOf(all.filter((other) => other !== puller));
    const inRange = ({ range }: Puller["beams"][number]): boolean =>
      carried === Infinity || isWithin(drifted, puller.position, range + carried) !== false;
    return reachOf([puller]) > 0 && puller.beams.some(inRange);
  };
  const pullers = all.filter(mayReach);
  const isPulled = pullers.length > 0;
  if (pullers.length > MOST_PULLERS || pullers.some(({ isSure }) => !isSure))
    return { places: [drifted], slack: reachOf(pullers), isPulled };
  return { places: [...restsOf(drifted, pullers)], slack: 0, isPulled };
}

export function followStoring(world: World, record: WorldStored): void {
  const [ship, pickup] = [shipNamed(world, record.entity), world.pickups.get(record.pickup)];
  const name = `${ship.id} stores ${record.pickup}`;
  if (!pickup || !isInSpace(ship, pickup.zone)) return note(world, fault(SCOOPS, `${name}, which is not in its space`));
  const { places, slack } = placesOf(world, pickup, pullersIn(world, pickup.zone));
  const isFar =
    slack < Infinity &&
    [...places, pickup.position].every((each) => isWithin(each, ship.after.position, ship.radius + slack) === false);
  note(
    world,
    isFar && fault(SCOOPS, `${name} from ${show(distance(places[0]!, ship.after.position))} away`),
    !hasRoom(world, ship, pickup.item, pickup.quantity) && fault(SCOOPS, `${name}, for which it has no room`),
  );
  world.scoopsLast ||= isWithin(pickup.position, ship.after.position, ship.radius) === false;
  stow(ship, pickup.item, pickup.quantity);
  ship.marks.add("stored");
  world.pickups.delete(record.pickup);
  note(world, holdingsFault(SCOOPS, ship, record.holdings));
}

function judgeAdrift(world: World, id: string, pickup: Pickup, pullers: Puller[]): void {
  const shown = world.after.zones.find((zone) => zone.id === pickup.zone)?.pickups.find((each) => each.id === id);
  if (!shown) return;
  const { places, slack, isPulled } = placesOf(world, pickup, pullers);
  const size = sizeOf(pickup.position, pickup.velocity, shown.position) * (1 + pullers.length);
  note(
    world,
    slack === 0
      ? mismatch(isPulled ? PULLS : DRIFTS, `the position of ${id}`, shown.position, places, size)
      : outside(PULLS, `the way that ${id} is drawn`, distance(places[0]!, shown.position), [0, slack], size),
  );
  if (pickup.droppedTick === world.tick) return;
  const touched = world.scoopsLast ? [shown.position] : [shown.position, pickup.position];
  const finder = shipsInSpace(world, pickup.zone).find(
    (ship) =>
      (world.scoopsLast || !ship.marks.has("reloaded")) &&
      touched.every((place) => isWithin(place, ship.after.position, ship.radius)) &&
      hasRoom(world, ship, pickup.item, pickup.quantity) &&
      !world.mayLeave?.(ship, pickup),
  );
  note(world, finder && fault(SCOOPS, `${finder.id} touches ${id} and has room for it, but leaves it`));
}

/** The pickups, tractors and scooping phases. */
export function judgeLoot(world: World): void {
  for (const ship of towingShips(world)) {
    const { status, tractor } = ship.after;
    if (status === "alive")
      note(world, mismatch(RAMPS, `the tractor effort of ${ship.id}`, tractor, tractorEffortsOf(world, ship), 1));
  }
  const zones = new Set([...world.pickups.values()].map(({ zone }) => zone));
  const pullers = new Map([...zones].map((zone) => [zone, pullersIn(world, zone)]));
  const expired = new Set(
    take(world, "pickup.expired", ({ pickup }) => world.pickups.has(pickup)).map((each) => each.pickup),
  );
  for (const [id, pickup] of world.pickups) {
    if (expired.has(id) !== world.tick >= pickup.expiryTick)
      note(world, fault(EXPIRES, `${id}, due in tick ${pickup.expiryTick}, ${expired.has(id) ? "expires" : "stays"}`));
    if (expired.has(id)) world.pickups.delete(id);
    else judgeAdrift(world, id, pickup, pullers.get(pickup.zone)!);
  }
}

/** Each zone shows its own pickups and mines, in the order in which they were made. */
export function judgeDrifters(world: World): void {
  // Only a dead crew's drops can still expire now, in a build that moves them in the tick of the death.
  for (const { pickup } of take(world, "pickup.expired")) world.pickups.delete(pickup);
  for (const zone of world.after.zones) {
    for (const sort of ["pickups", "mines"] as const) {
      const ids = [...world[sort]].filter(([, each]) => each.zone === zone.id).map(([id]) => id);
      const shown = zone[sort].map(({ id }) => id);
      note(world, mismatch(OWN_FIGHT, `the list of the ${sort} of ${zone.id}`, shown, [ids]));
    }
  }
}
