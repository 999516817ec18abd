import type { EquipmentCellMaterial, EquipmentMaterials } from "../../schemas/generated/types.ts";
import { hullOf } from "../combat/entities.ts";
import { neighboursOf } from "../world/heat.ts";
import type { RiggedScene } from "./state.ts";

type Material = Omit<EquipmentCellMaterial, "hull" | "cell">;

const PLAIN: Material = { thermalMass: 1, conductivity: 1, starboardEdge: 1, bowEdge: 1 };

function materialsOf({ zone, ship }: RiggedScene, { cells, occupants }: EquipmentMaterials): Material[] {
  const { id, cells: places } = hullOf(zone, ship);
  return places.map(({ x, y }, index) => {
    const own = cells.find(({ hull, cell }) => hull === id && cell.x === x && cell.y === y) ?? PLAIN;
    const part = ship.items.find((each) => each.cells.includes(index));
    const occupant = occupants.find(({ design }) => design === part?.good.id);
    if (!occupant) return own;
    const thermalMass = own.thermalMass + occupant.thermalMass;
    return { ...own, thermalMass, conductivity: own.conductivity * occupant.conductivity };
  });
}

/** Works out how each cell holds and conducts heat, with the parts that are fitted now. */
export function layMaterials(scene: RiggedScene): void {
  const { world, zone, ship } = scene;
  if (!world.equipment.materials) return;
  const hull = hullOf(zone, ship);
  const materials = materialsOf(scene, world.equipment.materials);
  ship.thermals = materials.map(({ thermalMass: mass, conductivity }, cell) => ({
    mass,
    edges: neighboursOf(hull, cell).map((other) => {
      // Cells go in the order y then x, so an edge belongs to the earlier of its two.
      const { starboardEdge, bowEdge } = materials[Math.min(cell, other)]!;
      const edge = hull.cells[cell]!.y === hull.cells[other]!.y ? starboardEdge : bowEdge;
      return edge * Math.min(conductivity, materials[other]!.conductivity);
    }),
  }));
}
