// What any galaxy must be like, whatever the dice, for the laws and the proofs.
import { roomAround, type Vector, type VoyagesBelt, type VoyagesGalaxy, type VoyagesZoneView } from "proofhouse/game";
import { lengthOf } from "../combat/formulas/plane.ts";

function isInside(point: Vector, { radius }: VoyagesZoneView): boolean {
  return lengthOf(point) <= radius + roomAround(radius);
}

/** The fewest wormholes on the way to each zone that can be reached. */
export function jumpsFrom(start: string, zones: VoyagesZoneView[]): Map<string, number> {
  const jumps = new Map([[start, 0]]);
  for (const [id, count] of jumps)
    for (const { to } of zones.find((zone) => zone.id === id)!.wormholes) if (!jumps.has(to)) jumps.set(to, count + 1);
  return jumps;
}

/** `asteroids` are those of one belt. */
export function findBeltFlaw({ inner, width }: VoyagesBelt, asteroids: VoyagesZoneView["bodies"]): string | undefined {
  const room = roomAround(inner + width);
  const stray = asteroids.find(({ position }) => Math.abs(lengthOf(position) - inner - width / 2) > width / 2 + room);
  return stray && `${stray.id} is ${lengthOf(stray.position)} from the origin, which is off its belt`;
}

/** `zones` are the world's first zone, with only its generated wormholes, and then the generated zones. */
export function findGalaxyFlaw(
  { wormholeRadius }: Pick<VoyagesGalaxy, "wormholeRadius">,
  zones: VoyagesZoneView[],
): string | undefined {
  for (const zone of zones) {
    for (const { position, radius, to, exit } of zone.wormholes) {
      const name = `the wormhole from ${zone.id} to ${to}`;
      const destination = zones.find((other) => other !== zone && other.id === to);
      if (!destination) return `${name} leads to no other zone of the galaxy`;
      if (Math.abs(radius - wormholeRadius) > roomAround(radius)) return `${name} has the radius ${radius}`;
      if (!isInside(position, zone) || !isInside(exit, destination)) return `${name} has an end beyond an edge`;
    }
    const stray = zone !== zones[0] && zone.bodies.find(({ position }) => !isInside(position, zone));
    if (stray) return `${stray.id} is beyond the edge of ${zone.id}`;
  }
  const isolated = zones.find(({ id }) => jumpsFrom(id, zones).size < zones.length);
  return isolated && `not every zone of the galaxy can be reached from ${isolated.id}`;
}
