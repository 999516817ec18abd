// The world's law of heat does the judging. This only tells it what each cell is made of.
import type { Ship } from "../../world/laws/steps/world.ts";
import type { RiggedWorld } from "./rigging.ts";

/** The accepted ways to join the conductivities of two cells. The first is the reference's. */
export const JOINTS: ((a: number, b: number) => number)[] = [
  Math.min,
  (a, b) => a * b,
  (a, b) => (a + b) / 2,
  (a, b) => (a + b === 0 ? 0 : (2 * a * b) / (a + b)),
];

export function layMaterials({ equipment: { materials } }: RiggedWorld, ship: Ship): void {
  if (!materials) return;
  const cells = ship.cells.map(({ x, y }, index) => {
    const own = materials.cells.find(({ hull, cell }) => hull === ship.hull.id && cell.x === x && cell.y === y);
    const part = ship.parts.find((each) => each.cells.includes(index));
    const occupant = materials.occupants.find(({ design }) => design === part?.design.id);
    const mass = (own?.thermalMass ?? 1) + (occupant?.thermalMass ?? 0);
    return { x, y, own, mass, conductivity: (own?.conductivity ?? 1) * (occupant?.conductivity ?? 1) };
  });
  ship.thermalMasses = cells.map(({ mass }) => mass);
  ship.edgeReadings = JOINTS.map((join) =>
    cells.map((cell, index) =>
      ship.neighbours[index]!.map((beside) => {
        const other = cells[beside]!;
        const { own } = cell.x + cell.y < other.x + other.y ? cell : other;
        const edge = (cell.y === other.y ? own?.starboardEdge : own?.bowEdge) ?? 1;
        return edge * join(cell.conductivity, other.conductivity);
      }),
    ),
  );
}
