// A contact is evidence. The most that it leads to is an ordinary shot, which the resolver rolls for.
import { isAlive } from "../combat/entities.ts";
import { isOccluded, spoolGate } from "../combat/gates.ts";
import { along, between, distanceToSegment, SLACK } from "../combat/geometry.ts";
import { fireShot } from "../combat/shots.ts";
import type { Entity } from "../combat/state.ts";
import { changeTarget } from "../combat/targeting.ts";
import { bodyOf, hasFlownFor, MARK, report, retire, warheadOf } from "./bodies.ts";
import { trigger } from "./mines.ts";
import type { Fight, Payload } from "./state.ts";

function crashes(fight: Fight, { design }: Payload, { position, velocity }: Entity): boolean {
  return design.solid === true && isOccluded(fight, position, along(position, velocity, -1 / fight.tickRate));
}

/** Along the whole of this tick's movement, so that a fast body passes through nothing. */
function touches(fight: Fight, { design, origin }: Payload, body: Entity, other: Entity): boolean {
  if (!isAlive(other) || other.id.startsWith(origin.carrier + MARK)) return false;
  const start = along(body.position, between(body.velocity, other.velocity), 1 / fight.tickRate);
  return distanceToSegment(other.position, body.position, start) <= design.contactRadius + SLACK;
}

function isEligible({ design, host }: Payload, body: Entity, other: Entity): boolean {
  if (host !== null) return other.id === host;
  if (design.eligible === "target") return other.id === body.target;
  return design.eligible === "anyone" || other.faction !== body.faction;
}

function strike(fight: Fight, payload: Payload, body: Entity, eligible: Entity[]): void {
  const { design, origin } = payload;
  const warhead = warheadOf(design, body);
  if (!warhead || spoolGate(fight, body, warhead)) return;
  for (const victim of design.onStrike === "linger" ? eligible : eligible.slice(0, 1)) {
    changeTarget(body, victim.id);
    fireShot(fight, body, warhead, origin.action ?? "contact");
    payload.strikes++;
    if (design.onStrike === "attach" && payload.host === null) {
      payload.host = victim.id;
      payload.attachedTick = fight.tick;
    }
  }
}

export function stepContacts(fight: Fight): void {
  for (const payload of fight.payloads) {
    const body = bodyOf(fight, payload);
    if (isAlive(body) && crashes(fight, payload, body)) retire(fight, payload, body, "obstacle");
    if (!isAlive(body)) continue;
    const touched = fight.entities.filter((other) => touches(fight, payload, body, other));
    for (const { id } of touched) {
      if (!payload.touching.includes(id))
        report(fight, { kind: "payloads.contact", tick: fight.tick, payload: body.id, entity: id });
    }
    payload.touching = touched.map(({ id }) => id);
    if (!hasFlownFor(fight, payload, payload.design.armSeconds)) continue;
    const eligible = touched.filter((other) => isEligible(payload, body, other));
    if (eligible[0]) trigger(fight, payload, eligible[0]);
    strike(fight, payload, body, eligible);
  }
}
