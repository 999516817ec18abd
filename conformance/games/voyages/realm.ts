// What any galaxy's territory and boss path must be like, whatever the dice, for the laws and the proofs.
import {
  isNear,
  roomAround,
  type VoyagesColonyView,
  type VoyagesFaction,
  type VoyagesPopulationView,
  type VoyagesZoneView,
} from "proofhouse/game";
import { jumpsFrom } from "./galaxy.ts";

function findInfluenceFlaw(
  { id, reach }: VoyagesFaction,
  jumps: Map<string, number>,
  colonies: VoyagesColonyView[],
): string | undefined {
  const held = colonies.map((zone) => ({
    name: `the influence of ${id} in ${zone.id}, ${jumps.get(zone.id)} jumps from its home,`,
    away: jumps.get(zone.id)!,
    strength: zone.influence.find(({ faction }) => faction === id)?.strength,
  }));
  for (const { name, away, strength } of held) {
    if (away > reach !== (strength === undefined))
      return `${name} is ${strength ?? "missing"}, with a reach of ${reach}`;
    if (strength === undefined) continue;
    if (strength <= 0 || (away === 0 && !isNear(strength, 1))) return `${name} is ${strength}`;
    const isOutOfOrder = (other: (typeof held)[number]): boolean =>
      other.strength !== undefined &&
      (other.away === away ? !isNear(other.strength, strength) : other.away < away && other.strength <= strength);
    const rival = held.find(isOutOfOrder);
    if (rival) return `${name} is ${strength}, but ${rival.name} is ${rival.strength}`;
  }
  return undefined;
}

function findOwnerFlaw(factions: VoyagesFaction[], { id, influence, owner }: VoyagesColonyView): string | undefined {
  const listed = influence.map(({ faction }) => faction);
  const due = factions.map((faction) => faction.id).filter((faction) => listed.includes(faction));
  if (listed.join("|") !== due.join("|")) return `${id} lists the influence of ${listed.join(", ")}`;
  const most = Math.max(...influence.map(({ strength }) => strength));
  const strongest = influence.filter(({ strength }) => strength >= most - roomAround(1)).map(({ faction }) => faction);
  if (owner === null ? strongest.length === 0 : strongest.includes(owner)) return undefined;
  return `${id} belongs to ${owner ?? "nobody"}, not to ${strongest[0] ?? "nobody"}`;
}

/** `map` is as `findGalaxyFlaw` takes it, and has no flaw. */
export function findTerritoryFlaw(
  factions: VoyagesFaction[],
  map: VoyagesZoneView[],
  { homes, zones }: VoyagesPopulationView,
): string | undefined {
  const settled = zones.filter(({ id }) => homes.includes(id));
  if (homes.length !== factions.length || settled.length !== factions.length)
    return `the homes ${homes.join(", ")} are not a generated zone of its own for each faction`;
  const flaws = [
    ...factions.map((faction, index) => findInfluenceFlaw(faction, jumpsFrom(homes[index]!, map), zones)),
    ...zones.map((zone) => findOwnerFlaw(factions, zone)),
  ];
  return flaws.find((flaw) => flaw !== undefined);
}

export function findBossPathFlaw(map: VoyagesZoneView[], path: string[]): string | undefined {
  const jumps = jumpsFrom(map[0]!.id, map);
  const farthest = Math.max(...jumps.values());
  if (path.length !== farthest)
    return `the boss path has ${path.length} zones, but the farthest is ${farthest} jumps away`;
  const stray = path.find((id, index) => {
    const last = index === 0 ? map[0] : map.find((zone) => zone.id === path[index - 1]);
    return jumps.get(id) !== index + 1 || !last?.wormholes.some(({ to }) => to === id);
  });
  return stray && `${stray} is not the next zone on a shortest route`;
}
