import type { VoyagesZoneView } from "proofhouse/game";
import { turned } from "../../world/formulas/motion.ts";
import { sorted } from "../../world/laws/steps/cargo.ts";
import { Derailed, fault, mismatch, sizeOf, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note } from "../../world/laws/steps/world.ts";
import { findBeltFlaw, findGalaxyFlaw } from "../galaxy.ts";
import { demand, layoutOf, type Voyage } from "./voyage.ts";

export const MAPS: Topic = topic(
  "zones-are-laid-out",
  "Zones are as the scenario lays them out, a galaxy is whole and joined up, and only the bodies move.",
);
const SHOWN = MAPS.cite("voyages#inspect", "Its member voyages has each zone's radius, wormholes and bodies.");
const GENERATED = MAPS.cite(
  "voyages#the-galaxy",
  "Generated wormholes join the world's first zone and the generated zones, so that each can be reached from every other.",
);
const SPREAD = MAPS.cite(
  "voyages#belts",
  "Each starts at a rolled place, from inner to inner + width from the origin.",
);
const ORBITS = MAPS.cite(
  "voyages#orbits",
  "Each body circles its zone's origin by orbitDegreesPerSecond / rate degrees in each tick.",
);

/** Returns the galaxy: the world's first zone, with only its generated wormholes, and the generated zones. */
export function judgeFirstMap({ world, setup, before }: Voyage): VoyagesZoneView[] {
  const given = world.scenario.zones;
  const ids = [...given.map(({ id }) => id), ...setup.galaxy.zones];
  const listed = before.zones.map(({ id }) => id);
  demand(SHOWN, "the list of zones", listed, ids);
  for (const [index, zone] of before.zones.entries()) {
    const { radius, bodies } = layoutOf(setup, zone.id);
    const wormholes = given[index]?.wormholes;
    const shown = {
      radius: zone.radius,
      bodies: zone.bodies.map((body) => ({ ...body, cargo: sorted(body.cargo) })),
      wormholes: index === 0 ? zone.wormholes.slice(0, wormholes!.length) : zone.wormholes,
    };
    const laidOut = bodies.map(({ id, position, cargo, belt }) => ({
      id,
      cargo: sorted(cargo),
      ...(wormholes && !belt && { position }),
    }));
    demand(SHOWN, `the first map of ${zone.id}`, shown, { radius, bodies: laidOut, wormholes }, 0);
    for (const [place, { belt }] of bodies.entries()) {
      const flaw = belt && findBeltFlaw(belt, [zone.bodies[place]!]);
      if (flaw) note(world, fault(SPREAD, flaw));
    }
  }
  const first = { ...before.zones[0]!, wormholes: before.zones[0]!.wormholes.slice(given[0]!.wormholes.length) };
  const galaxy = [first, ...before.zones.slice(given.length)];
  const flaw = findGalaxyFlaw(setup.galaxy, galaxy);
  if (flaw) throw new Derailed(GENERATED, flaw);
  return galaxy;
}

export function judgeMap({ world, setup, before, after }: Voyage): void {
  const fixed = before.zones.map(({ id, radius, wormholes, bodies }) => ({
    id,
    radius,
    wormholes,
    bodies: bodies.map((body) => ({ id: body.id })),
  }));
  demand(SHOWN, "the map", after.zones, fixed, 0);
  for (const [index, zone] of before.zones.entries()) {
    for (const [place, { id, orbitDegreesPerSecond }] of layoutOf(setup, zone.id).bodies.entries()) {
      const [from, to] = [zone, after.zones[index]!].map(({ bodies }) => bodies[place]!.position);
      const due = turned(from!, orbitDegreesPerSecond / world.rate);
      note(world, mismatch(ORBITS, `the position of ${id} in ${zone.id}`, to, [due], sizeOf(due)));
    }
  }
}
