import { entityNamed, isAlive } from "../combat/entities.ts";
import type { Entity } from "../combat/state.ts";
import { changeTarget } from "../combat/targeting.ts";
import { ticksFor } from "../numbers.ts";
import { report } from "./bodies.ts";
import type { Fight, Payload } from "./state.ts";

export function hasOvercomeHost(fight: Fight, { design, host, attachedTick }: Payload): boolean {
  if (design.captureSeconds === undefined || host === null || !isAlive(entityNamed(fight, host))) return false;
  return fight.tick >= attachedTick! + ticksFor(design.captureSeconds, fight.tickRate);
}

export function capture(fight: Fight, { id, faction, owner }: Entity, host: Entity): void {
  Object.assign(host, { faction, owner });
  changeTarget(host, null);
  report(fight, { kind: "payloads.captured", tick: fight.tick, payload: id, entity: host.id, faction, owner });
}
