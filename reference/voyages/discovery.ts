import { report } from "./report.ts";
import type { Voyage } from "./state.ts";

export function stepDiscovery(voyage: Voyage): void {
  const { zone, ship } = voyage;
  if (ship.visited.includes(zone.id)) return;
  ship.visited = [...ship.visited, zone.id];
  report(voyage, { kind: "voyages.discovered", zone: zone.id, bodies: zone.bodies.map(({ id }) => id) });
}
