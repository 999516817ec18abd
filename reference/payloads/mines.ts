// A body with a `mine` goes off as combat's mines do. Being an entity, it can be shot or recovered before that.
import { detonate } from "../combat/blasts.ts";
import { isAlive } from "../combat/entities.ts";
import type { Entity } from "../combat/state.ts";
import { ticksFor } from "../numbers.ts";
import { bodyOf, expiryOf, report, retire } from "./bodies.ts";
import type { Fight, Payload } from "./state.ts";

export function trigger(fight: Fight, payload: Payload, intruder: Entity): void {
  const { tick, tickRate } = fight;
  const { design, origin } = payload;
  if (!design.mine || payload.fuseEndTick !== undefined) return;
  payload.fuseEndTick = tick + ticksFor(design.mine.fuseSeconds, tickRate);
  report(fight, { kind: "payloads.triggered", tick, payload: origin.payload, entity: intruder.id });
}

export function stepDetonations(fight: Fight): void {
  for (const payload of fight.payloads) {
    const { mine } = payload.design;
    const body = bodyOf(fight, payload);
    if (!mine || !isAlive(body)) continue;
    const reason = fight.tick === payload.fuseEndTick ? "proximity" : expiryOf(fight, payload, body);
    if (!reason) continue;
    retire(fight, payload, body, reason);
    const { damage, damageType, blastRadius } = mine;
    detonate(fight, { source: body.id, damage, damageType }, body.position, blastRadius, reason);
  }
}
