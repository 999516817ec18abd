import { entityNamed } from "../combat/entities.ts";
import { distance } from "../combat/geometry.ts";
import type { Entity } from "../combat/state.ts";
import { publishEach } from "../numbers.ts";
import { bodyOf, expiryOf, hasFlownFor, report, retire } from "./bodies.ts";
import { capture, hasOvercomeHost } from "./captures.ts";
import { goalOf, seenTargetOf } from "./guidance.ts";
import { launchParts } from "./launches.ts";
import type { Fight, Payload, Reason } from "./state.ts";

function isRecovered(fight: Fight, payload: Payload, body: Entity, carrier: Entity): boolean {
  const isHome = goalOf(fight, payload, body) === carrier && payload.touching.includes(carrier.id);
  return payload.design.recoveredAs !== null && isHome && payload.fuseEndTick === undefined;
}

function isSplitting(fight: Fight, { design: { split } }: Payload, body: Entity): boolean {
  const target = seenTargetOf(fight, body);
  return split !== undefined && target !== null && distance(body.position, target.position) <= split.range;
}

function reasonToEnd(fight: Fight, payload: Payload, body: Entity, carrier: Entity): Reason | null {
  const { design, strikes } = payload;
  if (body.status !== "alive") return payload.reason ?? body.status;
  if (design.onStrike === "spend" && strikes > 0) return "spent";
  if (hasOvercomeHost(fight, payload)) return "captured";
  const isArmed = hasFlownFor(fight, payload, design.armSeconds);
  if (isArmed && isRecovered(fight, payload, body, carrier)) return "recovered";
  if (isArmed && isSplitting(fight, payload, body)) return "split";
  return expiryOf(fight, payload, body);
}

function stepEnding(fight: Fight, payload: Payload): void {
  const { tick } = fight;
  const { origin, design, launchedTick, strikes } = payload;
  const body = bodyOf(fight, payload);
  const carrier = entityNamed(fight, origin.carrier);
  const reason = reasonToEnd(fight, payload, body, carrier);
  if (!reason) return;
  // A tombstone has no target.
  const { target } = body;
  retire(fight, payload, body, reason);
  fight.payloads = fight.payloads.filter((other) => other !== payload);
  const position = publishEach(body.position);
  report(fight, { kind: "payloads.resolved", tick, ...origin, launchedTick, reason, strikes, position });
  if (reason === "captured") capture(fight, body, entityNamed(fight, payload.host!));
  if (reason === "recovered") carrier.cargo.push({ item: design.recoveredAs!, quantity: 1 });
  if (reason === "split") launchParts(fight, body, { ...origin, target }, design.split!);
}

export function stepEndings(fight: Fight): void {
  // An ending replaces the list before it launches any parts, so this loop does not meet them.
  for (const payload of fight.payloads) stepEnding(fight, payload);
}
