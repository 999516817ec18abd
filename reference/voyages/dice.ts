import type { Vector } from "../../schemas/generated/types.ts";
import { rollFor } from "../combat/dice.ts";
import { bearing } from "../combat/geometry.ts";

export function rollOf(seed: string, id: string, salt: string): number {
  return rollFor(seed, { id, attacker: "", weapon: "", target: "" }, salt);
}

/** A point of the ring that starts at `inner` from the origin and has this width. */
export function rollPoint(seed: string, id: string, width: number, inner: number = 0): Vector {
  const { x, y } = bearing(rollOf(seed, id, "angle"), inner + width * rollOf(seed, id, "distance"));
  return { x, z: y };
}
