// Where on a hull a hit lands, and where a miss passes.
import type { Cell, HullVector, Salts } from "../../schemas/generated/types.ts";
import { lerp, sum } from "../numbers.ts";
import { pick } from "./dice.ts";
import { bearing } from "./geometry.ts";
import { centreOf, spanOf } from "./hulls.ts";
import type { Hull, Shot } from "./state.ts";

/** Rolls one of the shot's dimensions, and notes it for the receipt. */
export type UseRoll = (dimension: keyof Salts) => number;

function squaredDistance(point: HullVector, cell: Cell): number {
  const x = cell.x + 0.5 - point.x;
  const y = cell.y + 0.5 - point.y;
  return x * x + y * y;
}

export function aimPoint(hull: Hull, shot: Shot): HullVector {
  if (shot.aimedItem === null) return centreOf(hull);
  const cells = shot.aimedCells.map((cell) => hull.cells[cell]!);
  return {
    x: sum(cells.map(({ x }) => x)) / cells.length + 0.5,
    y: sum(cells.map(({ y }) => y)) / cells.length + 0.5,
  };
}

/** From a point to the farthest corner of the hull's grid, so that scatter can reach every cell. */
function reachFrom(hull: Hull, point: HullVector): number {
  const x = Math.max(point.x, hull.width - point.x);
  const y = Math.max(point.y, hull.height - point.y);
  return Math.sqrt(x * x + y * y);
}

/** The mean of the radius that `impactCell` scatters by: that of √roll is 2/3, and that of roll² is 1/3. */
export function meanRadius(hull: Hull, point: HullVector, probability: number): number {
  return (reachFrom(hull, point) * (2 - probability)) / 3;
}

function nearestCell(hull: Hull, point: HullVector): number {
  let nearest = 0;
  let least = Infinity;
  hull.cells.forEach((cell, index) => {
    const squared = squaredDistance(point, cell);
    if (squared < least) [nearest, least] = [index, squared];
  });
  return nearest;
}

export function impactCell(hull: Hull, shot: Shot, probability: number, use: UseRoll): number {
  const radiusRoll = use("impact-radius");
  if (shot.aimedItem !== null && use("aim") < shot.inputs.precision) return pick(shot.aimedCells, radiusRoll);
  const point = aimPoint(hull, shot);
  const radius = reachFrom(hull, point) * lerp(Math.sqrt(radiusRoll), radiusRoll * radiusRoll, probability);
  const offset = bearing(use("impact-angle"), radius);
  return nearestCell(hull, { x: point.x + offset.x, y: point.y + offset.y });
}

/** One to two spans from the hull's centre, which is always clear of it. */
export function missVector(hull: Hull, use: UseRoll): HullVector {
  return bearing(use("impact-angle"), spanOf(hull) * (1 + use("impact-radius")));
}
