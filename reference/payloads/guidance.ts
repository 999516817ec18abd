import { entityNamed, isAlive } from "../combat/entities.ts";
import { along, between, length, unit } from "../combat/geometry.ts";
import type { Entity } from "../combat/state.ts";
import { isVisible, targetOf } from "../combat/targeting.ts";
import { bodyOf } from "./bodies.ts";
import type { Fight, Payload } from "./state.ts";

export function seenTargetOf(fight: Fight, body: Entity): Entity | null {
  const target = targetOf(fight, body);
  return target && isVisible(fight, body, target) ? target : null;
}

/** A body knows no more than its own contacts tell it, but it always knows the way home. */
export function goalOf(fight: Fight, { design, origin }: Payload, body: Entity): Entity | null {
  const carrier = entityNamed(fight, origin.carrier);
  return seenTargetOf(fight, body) ?? (design.recoveredAs !== null && isAlive(carrier) ? carrier : null);
}

function steer(fight: Fight, payload: Payload, body: Entity): void {
  const { cruiseSpeed, acceleration } = payload.design;
  const goal = goalOf(fight, payload, body);
  if (!goal || acceleration === 0) return;
  const line = between(body.position, goal.position);
  if (length(line) === 0) return;
  body.facing = unit(line);
  const change = between(body.velocity, { x: body.facing.x * cruiseSpeed, z: body.facing.z * cruiseSpeed });
  const most = acceleration / fight.tickRate;
  body.velocity = along(body.velocity, change, most / Math.max(most, length(change)));
}

export function stepGuidance(fight: Fight): void {
  for (const payload of fight.payloads) {
    const body = bodyOf(fight, payload);
    const host = payload.host === null ? null : entityNamed(fight, payload.host);
    if (host && isAlive(host)) {
      body.position = host.position;
      body.velocity = host.velocity;
    } else {
      payload.host = null;
      steer(fight, payload, body);
    }
  }
}
