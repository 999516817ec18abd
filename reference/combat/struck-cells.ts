// Which cells of a hull a hit or a blast falls on. Both lists are in the order y then x.
import type { HullVector } from "../../schemas/generated/types.ts";
import { SLACK } from "./geometry.ts";
import { cellAt, centreOf } from "./hulls.ts";
import type { Hull } from "./state.ts";

const MARCH_STEP_CELLS = 0.5;

function roundHalfToEven(value: number): number {
  const rounded = Math.floor(value + 0.5);
  return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

function neighbours(hull: Hull, cell: number): number[] {
  const { x, y } = hull.cells[cell]!;
  const around = [cellAt(hull, x - 1, y), cellAt(hull, x + 1, y), cellAt(hull, x, y - 1), cellAt(hull, x, y + 1)];
  return around.filter((each) => each !== null);
}

export function directCells(
  hull: Hull,
  impact: number,
  direction: HullVector,
  spread: number,
  penetration: number,
): number[] {
  let edge = hull.hardpoints.find(({ cells }) => cells.includes(impact))?.cells ?? [impact];
  const struck = new Set(edge);
  for (let step = roundHalfToEven(spread); step > 0 && edge.length > 0; step--) {
    edge = [...new Set(edge.flatMap((cell) => neighbours(hull, cell)))].filter((cell) => !struck.has(cell));
    for (const cell of edge) struck.add(cell);
  }
  const { x, y } = hull.cells[impact]!;
  for (let depth = MARCH_STEP_CELLS; depth < penetration; depth += MARCH_STEP_CELLS) {
    const cell = cellAt(hull, Math.floor(x + 0.5 + direction.x * depth), Math.floor(y + 0.5 + direction.y * depth));
    if (cell === null) break;
    struck.add(cell);
  }
  return [...struck].sort((a, b) => a - b);
}

/** The half that faces a point, given from the hull's centre. A point at the centre faces every cell. */
export function facingCells(hull: Hull, toward: HullVector): number[] {
  const centre = centreOf(hull);
  return hull.cells.flatMap(({ x, y }, cell) =>
    (x + 0.5 - centre.x) * toward.x + (y + 0.5 - centre.y) * toward.y >= -SLACK ? [cell] : [],
  );
}
