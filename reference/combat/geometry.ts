import type { HullVector, Vector } from "../../schemas/generated/types.ts";
import { demand } from "../invalid.ts";
import { clamp01 } from "../numbers.ts";
import { angleDegrees, cosDegrees, sinDegrees } from "../trigonometry.ts";

/** Keeps the last bit of a turned vector from deciding a bound that the rules include. */
export const SLACK = 0.000001;

export function between(from: Vector, to: Vector): Vector {
  return { x: to.x - from.x, z: to.z - from.z };
}

/** `from + direction × amount`. */
export function along(from: Vector, direction: Vector, amount: number): Vector {
  return { x: from.x + direction.x * amount, z: from.z + direction.z * amount };
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.z * b.z;
}

export function length(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function distance(from: Vector, to: Vector): number {
  return length(between(from, to));
}

export function unit(vector: Vector): Vector {
  const size = length(vector);
  demand(size > 0, "a facing or a direction must not be zero");
  return { x: vector.x / size, z: vector.z / size };
}

/** A world direction as seen by something with this unit facing. */
export function toFrame(facing: Vector, direction: Vector): HullVector {
  return { x: direction.x * facing.z - direction.z * facing.x, y: dot(direction, facing) };
}

export function toWorld(facing: Vector, direction: HullVector): Vector {
  return { x: direction.x * facing.z + direction.y * facing.x, z: direction.y * facing.z - direction.x * facing.x };
}

/** Whether a direction lies inside a cone of this full width about a unit axis. */
export function inCone(axis: Vector, direction: Vector, widthDegrees: number): boolean {
  const { x, y } = toFrame(axis, direction);
  return angleDegrees(y, x) <= widthDegrees / 2 + SLACK;
}

/** The vector of this size that a roll points out: 0 is the bow, and a quarter is starboard. */
export function bearing(roll: number, size: number): HullVector {
  return { x: sinDegrees(roll * 360) * size, y: cosDegrees(roll * 360) * size };
}

export function distanceToSegment(point: Vector, from: Vector, to: Vector): number {
  const line = between(from, to);
  const squared = dot(line, line);
  const share = squared === 0 ? 0 : clamp01(dot(between(from, point), line) / squared);
  return distance(point, along(from, line, share));
}
