// docs/rules/payloads.md#endings, #splits and #captures
import { roomAround } from "proofhouse/game";
import { distance } from "../../combat/formulas/plane.ts";
import { roughPosition } from "../../combat/laws/steps/bodies.ts";
import { type Barrier, barrierOf } from "../../combat/laws/steps/gates.ts";
import { isLiving } from "../../combat/laws/steps/ledger.ts";
import { exceeds, type Maybe, not } from "../../combat/laws/steps/margins.ts";
import { allowOrphansToEnd } from "../../combat/laws/steps/shots.ts";
import { retarget, surelySees, targetOf } from "../../combat/laws/steps/targeting.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import {
  carrierOf,
  expiriesOf,
  type Flier,
  fliersOf,
  goalOf,
  hasFlownFor,
  type Reason,
  take,
  takeRemoval,
} from "./bodies.ts";
import { CLAUSES } from "./clauses.ts";
import { launchParts } from "./launches.ts";

function isRecovered(turn: Turn, flier: Flier): boolean {
  const { plan, touching, fuseEndTick } = flier;
  const carrier = carrierOf(turn, flier);
  if (plan.recoveredAs === null || fuseEndTick !== undefined || !touching.includes(carrier.id)) return false;
  return hasFlownFor(turn, flier, plan.armSeconds) && goalOf(turn, flier) === carrier;
}

function isSplitting(turn: Turn, flier: Flier): Maybe {
  const { split, armSeconds } = flier.plan;
  const target = targetOf(turn, flier);
  if (!split || !target || !hasFlownFor(turn, flier, armSeconds) || !surelySees(turn, flier, target)) return false;
  const error = flier.error + target.error + roomAround(split.range);
  return not(exceeds(distance(flier.position, target.position), split.range, error));
}

function hasOvercomeHost(turn: Turn, { plan, host, attachedTick }: Flier): boolean {
  if (plan.captureSeconds === undefined || host === null) return false;
  return isLiving(turn.ledger.ships.get(host)!) && turn.tick - attachedTick! >= turn.ticks(plan.captureSeconds);
}

function reasonsToEnd(turn: Turn, flier: Flier): Barrier<Reason> {
  if (flier.status !== "alive") return { isShut: true, reasons: [flier.reason ?? flier.status] };
  return barrierOf<Reason>({
    spent: flier.plan.onStrike === "spend" && flier.strikes > 0,
    captured: hasOvercomeHost(turn, flier),
    recovered: isRecovered(turn, flier),
    split: isSplitting(turn, flier),
    // A mine that expires has gone off already.
    ...(!flier.plan.mine && expiriesOf(turn, flier)),
  });
}

function capture(turn: Turn, { id, host, spec: { faction, owner } }: Flier): void {
  const prize = turn.ledger.ships.get(host!)!;
  const record = take(turn, CLAUSES.capture, { kind: "payloads.captured", payload: id });
  turn.expect(CLAUSES.capture, `the capture by ${id}`, record, { entity: host, faction, owner });
  prize.spec = { ...prize.spec, faction, owner };
  retarget(prize, null);
}

function recover(turn: Turn, flier: Flier): void {
  const carrier = carrierOf(turn, flier);
  carrier.cargo = [...carrier.cargo, { item: flier.plan.recoveredAs!, quantity: 1 }];
}

function end(turn: Turn, flier: Flier, reasons: Reason[]): void {
  const { id, origin, launchedTick, strikes, target } = flier;
  if (isLiving(flier)) takeRemoval(turn, flier, CLAUSES.ends, reasons);
  const receipt = take(turn, CLAUSES.receipt, { kind: "payloads.resolved", payload: id });
  const reason = reasons[turn.expectAny(CLAUSES.ends, `the reason why ${id} ends`, receipt.reason, reasons)];
  const told = { ...origin, launchedTick, strikes, position: roughPosition(flier) };
  turn.expect(CLAUSES.receipt, `the receipt of ${id}`, receipt, told);
  flier.hasReceipt = true;
  allowOrphansToEnd(turn);
  if (reason === "captured") capture(turn, flier);
  if (reason === "recovered") recover(turn, flier);
  if (reason === "split") launchParts(turn, flier, target);
}

export function stepEndings(turn: Turn): void {
  for (const flier of fliersOf(turn)) {
    const { isShut, reasons } = reasonsToEnd(turn, flier);
    if (turn.settle(isShut)) end(turn, flier, reasons);
  }
}
