// What a generated zone's own ships add to its tick.
import { along, lineBetween } from "../../combat/formulas/plane.ts";
import { mismatch, sizeOf, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note, type Ship, shipsInSpace } from "../../world/laws/steps/world.ts";
import { bodiesIn, type Voyage } from "./voyage.ts";

export const STATIONS: Topic = topic(
  "stations-ride-their-orbits",
  "A station in its own zone's space is where its body is, and moves as that does.",
);
const RIDES = STATIONS.cite(
  "voyages#orbiting-stations",
  "In the stations phase, each station that is in its own zone's space takes the position and the velocity of its body.",
);

export const ENCOUNTERS: Topic = topic(
  "encounters-begin-and-clear",
  "An encounter begins with its first visitor, and is cleared once its guards and bosses have all gone.",
);
const TURNS = ENCOUNTERS.cite(
  "voyages#encounters",
  "Each change publishes voyages.encounter, and none is ever undone.",
);

/** The body that a ship in space rides, if any. */
export function mountOf({ log }: Voyage, { id, zone }: Ship): string | undefined {
  const settler = log.settlers.get(id);
  return settler?.zone === zone ? settler.body : undefined;
}

/** For a station that has not bounced. */
export function judgeStation({ world, before, after }: Voyage, ship: Ship, body: string): void {
  const [from, to] = [before, after].map((state) => bodiesIn(state, ship.zone).find(({ id }) => id === body)!.position);
  const velocity = along({ x: 0, z: 0 }, lineBetween(from!, to!), world.rate);
  note(
    world,
    mismatch(RIDES, `the position of ${ship.id}`, ship.after.position, [to], sizeOf(to!)),
    mismatch(RIDES, `the velocity of ${ship.id}`, ship.after.velocity, [velocity], (1 + sizeOf(to!)) * world.rate),
  );
}

export function judgeEncounters({ world, before, after, records, log }: Voyage): void {
  const published = records.filter((record) => record.kind === "voyages.encounter");
  const due = (before.population?.zones ?? []).flatMap(({ id: zone, encounter }, index) => {
    const isOwn = ({ id }: Ship): boolean => log.settlers.get(id)?.zone === zone;
    const isFoe = (ship: Ship): boolean => isOwn(ship) && log.settlers.get(ship.id)!.body === undefined;
    const isHeld = [...world.ships.values()].some(
      (ship) => isFoe(ship) && ship.status === "alive" && ship.zone === zone,
    );
    const begins = encounter === "waiting" && !shipsInSpace(world, zone).every(isOwn);
    const states = [...(begins ? ["begun"] : []), ...((begins || encounter === "begun") && !isHeld ? ["cleared"] : [])];
    const shown = after.population!.zones[index]!.encounter;
    note(world, mismatch(TURNS, `the encounter of ${zone}`, shown, [states.at(-1) ?? encounter]));
    return states.map((state) => ({ zone, state }));
  });
  // The order of zones binds only at parity.
  const [seen, expected] = [published, due].map((list) =>
    list.toSorted((a, b) => Number(a.zone > b.zone) - Number(a.zone < b.zone)),
  );
  note(world, mismatch(TURNS, "the list of the tick's voyages.encounter records", seen, [expected]));
}
