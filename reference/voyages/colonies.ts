// What a generated zone's own ships add to its tick.
import { isAlive } from "../combat/entities.ts";
import { isLiving, shipNamed } from "../world/ships.ts";
import { announce } from "./report.ts";
import type { Sector } from "./state.ts";
import { bodyNamed } from "./stops.ts";

export function stepStations(zone: Sector): void {
  for (const { ship, body } of zone.colony?.stations ?? []) {
    const [station, { position, velocity }] = [shipNamed(zone, ship), bodyNamed(zone, body)!];
    if (isAlive(station)) Object.assign(station, { position, velocity });
  }
}

export function stepEncounter(zone: Sector): void {
  const { colony } = zone;
  if (!colony) return;
  const turnTo = (state: "begun" | "cleared"): void => {
    colony.encounter = state;
    announce(zone, { kind: "voyages.encounter", zone: zone.id, state });
  };
  const own = [...colony.foes, ...colony.stations.map(({ ship }) => ship)];
  const isVisited = zone.entities.some((ship) => isAlive(ship) && !own.includes(ship.id));
  if (colony.encounter === "waiting" && isVisited) turnTo("begun");
  if (colony.encounter === "begun" && !colony.foes.some((id) => isLiving(shipNamed(zone, id)))) turnTo("cleared");
}
