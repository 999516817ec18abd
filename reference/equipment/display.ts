// The facts behind a pilot's display.
import type { EquipmentSchematic, EquipmentTargetView, EquipmentViewOrder } from "../../schemas/generated/types.ts";
import { hullOf, isWorking, weaponsOf, workingItems } from "../combat/entities.ts";
import { viewGrid } from "../combat/inspect.ts";
import { contactWith, targetOf } from "../combat/targeting.ts";
import { publishEach } from "../numbers.ts";
import { holdingsOf } from "../world/cargo.ts";
import { kelvinOf } from "../world/ships.ts";
import { actionsOf } from "./actions.ts";
import { announce } from "./report.ts";
import type { RiggedScene } from "./state.ts";

function targetView({ zone, ship }: RiggedScene): EquipmentTargetView | null {
  const target = targetOf(zone, ship);
  if (!target) return null;
  return {
    entity: target.id,
    hostile: target.faction !== ship.faction,
    ...publishEach({
      information: contactWith(zone, ship, target).information,
      exposure: contactWith(zone, target, ship).information,
      lock: Math.max(0, ...weaponsOf(ship).map(({ lock }) => lock)),
      hull: target.durability,
    }),
    shield: workingItems(target, "shield").length > 0,
  };
}

function schematicOf({ world, zone, ship }: RiggedScene): EquipmentSchematic {
  const hull = hullOf(zone, ship);
  const { heatstrokeKelvin, hypothermiaKelvin } = world.settings;
  return {
    ...publishEach({ hull: ship.durability, heatstrokeKelvin, hypothermiaKelvin }),
    armor: viewGrid(hull, ship.armor),
    kelvins: viewGrid(hull, ship.kelvins),
    look: ship.look && publishEach(ship.look),
    parts: ship.items.map((part) => {
      const { id: design, idealKelvin, shutdownKelvin } = part.good;
      return {
        id: part.id,
        design,
        cells: part.cells.map((cell) => hull.cells[cell]!),
        working: isWorking(part),
        overheated: part.overheated,
        ...publishEach({ durability: part.durability, kelvin: kelvinOf(ship, part), idealKelvin, shutdownKelvin }),
      };
    }),
    holdings: holdingsOf(ship),
  };
}

export function viewDisplay(scene: RiggedScene, { full = false }: EquipmentViewOrder): undefined {
  const { zone, ship } = scene;
  announce(scene, {
    kind: "equipment.viewed",
    actions: actionsOf(scene, full),
    target: targetView(scene),
    hitMarker: zone.tick < ship.markerEndTick,
    ...(full && { schematic: schematicOf(scene) }),
  });
}
