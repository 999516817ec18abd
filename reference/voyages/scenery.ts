// What a view shows besides ships. It reads the state, and never changes it.
import type { Vector, VoyagesViewed, WorldLook } from "../../schemas/generated/types.ts";
import { publish, publishEach } from "../numbers.ts";
import { servingStation } from "../world/docking.ts";
import { isWithin } from "../world/ships.ts";
import { report } from "./report.ts";
import type { Sector, Voyage } from "./state.ts";

type Field = VoyagesViewed["fields"][number];

function fieldsOf({ position, gravity, radius, falloff, fog = 0 }: Sector["bodies"][number]): Field[] {
  const fields: Field[] = [];
  if (gravity > 0) fields.push({ kind: "gravity", position, radius: publish(radius + falloff) });
  if (fog > 0) fields.push({ kind: "fog", position, radius: publish(fog) });
  return fields;
}

export function showScenery(voyage: Voyage, { view }: WorldLook): void {
  const { world, zone, ship } = voyage;
  if (!world.scenery) return;
  const observer = servingStation(voyage) ?? ship;
  const range = view === "minimap" ? world.settings.minimapRange : Infinity;
  function shown<Mark extends { position: Vector; radius?: number }>(marks: Mark[]): Mark[] {
    return marks
      .filter(({ position, radius = 0 }) => isWithin(observer.position, position, range + radius))
      .map((mark) => ({ ...mark, position: publishEach(mark.position) }));
  }
  report(voyage, {
    kind: "voyages.viewed",
    bodies: shown(zone.bodies.map(({ id, position }) => ({ id, position }))),
    fields: shown(zone.bodies.flatMap(fieldsOf)),
    pickups: shown(zone.pickups.map(({ id, item, quantity, position }) => ({ id, item, quantity, position }))),
    ...((view === "tactical" || view === "commander") && { influence: zone.colony?.influence ?? [] }),
  });
}
