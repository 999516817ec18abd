// What every phase asks of a body.
import type { PayloadsDesign, PayloadsRecord } from "../../schemas/generated/types.ts";
import { entityNamed, weaponsOf } from "../combat/entities.ts";
import { distance } from "../combat/geometry.ts";
import { stage } from "../combat/stage.ts";
import type { Entity, Weapon } from "../combat/state.ts";
import { ticksFor } from "../numbers.ts";
import type { Fight, Payload, Reason } from "./state.ts";

/** Joins the parts of a body's id. No entity of a scenario has it. */
export const MARK = "#";

export function bodyOf(fight: Fight, { origin }: Payload): Entity {
  return entityNamed(fight, origin.payload);
}

export function warheadOf(design: PayloadsDesign, body: Entity): Weapon | undefined {
  return weaponsOf(body).find(({ id }) => id === design.warhead);
}

export function hasFlownFor(fight: Fight, { launchedTick }: Payload, seconds: number): boolean {
  return fight.tick >= launchedTick + ticksFor(seconds, fight.tickRate);
}

export function expiryOf(fight: Fight, payload: Payload, body: Entity): "lifetime" | "range" | null {
  const { design, origin } = payload;
  if (hasFlownFor(fight, payload, design.lifetimeSeconds)) return "lifetime";
  return distance(body.position, entityNamed(fight, origin.carrier).position) > design.maxRange ? "range" : null;
}

/** Takes a body out of the fight. Its receipt follows in the endings phase. */
export function retire(fight: Fight, payload: Payload, body: Entity, reason: Reason): void {
  payload.reason = reason;
  stage(fight, body, { kind: "stage.remove", tick: fight.tick, entity: body.id });
}

export function report(fight: Fight, record: PayloadsRecord): void {
  (fight.records as PayloadsRecord[]).push(record);
}
