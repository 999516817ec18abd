import { isAlive } from "./entities.ts";
import { along } from "./geometry.ts";
import type { Body, Combat } from "./state.ts";

export function drift(combat: Combat, body: Body): void {
  body.position = along(body.position, body.velocity, 1 / combat.tickRate);
}

/** A shot's expectation moves by the same sum as its target, so that a steady target deviates by exactly nothing. */
export function stepMovement(combat: Combat): void {
  for (const entity of combat.entities.filter(isAlive)) drift(combat, entity);
  for (const shot of combat.shots) drift(combat, shot.expected);
}
