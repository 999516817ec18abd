import type { Cell, Fitting, HullDesign, HullVector, Shape } from "../../schemas/generated/types.ts";
import { demand } from "../invalid.ts";
import type { Hull } from "./state.ts";

/** The occupied cells of a shape, in the order y then x. */
export function cellsOf(shape: Shape): Cell[] {
  return shape.flatMap((row, y) => row.split("").flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
}

/** A margin of empty cells would move a hull's centre and change its size, and could leave a blast no cell to hit. */
export function checkShape(shape: Shape, owner: string): void {
  const width = shape[0]!.length;
  demand(
    shape.every((row) => row.length === width),
    `the rows of the shape of ${owner} differ in length`,
  );
  const edges = [shape[0]!, shape.at(-1)!, shape.map((row) => row[0]), shape.map((row) => row.at(-1))];
  demand(
    edges.every((edge) => edge.includes("#")),
    `the shape of ${owner} has an empty edge`,
  );
}

export function cellAt(hull: Pick<Hull, "grid">, x: number, y: number): number | null {
  return hull.grid[y]?.[x] ?? null;
}

function turn({ x, y }: Cell, shape: Shape, rotation: Fitting["rotation"]): Cell {
  const lastX = shape[0]!.length - 1;
  const lastY = shape.length - 1;
  switch (rotation) {
    case "none":
      return { x, y };
    case "clockwise":
      return { x: y, y: lastX - x };
    case "reversed":
      return { x: lastX - x, y: lastY - y };
    case "counterclockwise":
      return { x: lastY - y, y: x };
  }
}

/** The hull's cells under a shape, in the order y then x, or null if any part of it is off the hull. */
export function footprint(
  hull: Pick<Hull, "grid">,
  shape: Shape,
  position: Cell,
  rotation: Fitting["rotation"],
): number[] | null {
  const cells = cellsOf(shape).map((cell) => {
    const { x, y } = turn(cell, shape, rotation);
    return cellAt(hull, position.x + x, position.y + y);
  });
  return cells.every((cell) => cell !== null) ? cells.sort((a, b) => a - b) : null;
}

export function demandDistinct(values: (string | number)[], message: string): void {
  demand(new Set(values).size === values.length, message);
}

export function buildHull(design: HullDesign): Hull {
  const { id, shape, durability } = design;
  checkShape(shape, `hull ${id}`);
  const cells = cellsOf(shape);
  let next = 0;
  const grid = shape.map((row) => row.split("").map((mark) => (mark === "#" ? next++ : null)));
  const maxArmor = cells.map(() => design.armor);
  const hardpoints = design.hardpoints.map((hardpoint) => {
    checkShape(hardpoint.shape, `hardpoint ${hardpoint.id} of hull ${id}`);
    const covered = footprint({ grid }, hardpoint.shape, hardpoint.position, "none");
    demand(covered, `hardpoint ${hardpoint.id} is off hull ${id}`);
    for (const cell of covered) maxArmor[cell]! += hardpoint.armor;
    return { id: hardpoint.id, position: hardpoint.position, cells: covered, arcDegrees: hardpoint.arcDegrees };
  });
  demandDistinct(
    hardpoints.map((hardpoint) => hardpoint.id),
    `two hardpoints of hull ${id} share an id`,
  );
  demandDistinct(
    hardpoints.flatMap((hardpoint) => hardpoint.cells),
    `two hardpoints of hull ${id} overlap`,
  );
  return { id, width: shape[0]!.length, height: shape.length, durability, cells, grid, maxArmor, hardpoints };
}

export function centreOf(hull: Hull): HullVector {
  return { x: hull.width / 2, y: hull.height / 2 };
}

/** The larger of a hull's width and height, in cells. */
export function spanOf(hull: Hull): number {
  return Math.max(hull.width, hull.height);
}
