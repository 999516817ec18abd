// docs/rules/payloads.md#mines
import type { PayloadsMine } from "proofhouse/game";
import { spreadBlast } from "../../combat/laws/steps/blasts.ts";
import { relocate, roughPosition } from "../../combat/laws/steps/bodies.ts";
import { barrierOf } from "../../combat/laws/steps/gates.ts";
import { isLiving, type Ship } from "../../combat/laws/steps/ledger.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { expiriesOf, type Flier, fliersOf, type Reason, take, takeRemoval } from "./bodies.ts";
import { CLAUSES } from "./clauses.ts";

export function trigger(turn: Turn, flier: Flier, intruders: Ship[]): void {
  const { id, plan } = flier;
  if (!plan.mine || flier.fuseEndTick !== undefined) return;
  const { entity } = take(turn, CLAUSES.trigger, { kind: "payloads.triggered", payload: id });
  const ids = intruders.map((intruder) => intruder.id);
  turn.expectAny(CLAUSES.trigger, `the entity that triggers ${id}`, entity, ids);
  flier.fuseEndTick = turn.tick + turn.ticks(plan.mine.fuseSeconds);
}

function detonate(turn: Turn, flier: Flier, mine: PayloadsMine, reasons: Reason[]): void {
  const { id: source } = flier;
  const { damage, damageType, blastRadius: radius } = mine;
  takeRemoval(turn, flier, CLAUSES.goesOff, reasons);
  const record = turn.take(CLAUSES.goesOff, { kind: "blast.detonated", source }, reasons);
  turn.expectAny(CLAUSES.goesOff, `the reason for the blast of ${source}`, record.reason, reasons);
  turn.expect(CLAUSES.blast, `the blast of ${source}`, record, { radius, damage, position: roughPosition(flier) });
  flier.reason = record.reason as Reason;
  relocate(flier, record.position);
  spreadBlast(turn, { source, damage, damageType, radius, isExact: true }, flier);
}

export function stepDetonations(turn: Turn): void {
  for (const flier of fliersOf(turn)) {
    const { mine } = flier.plan;
    if (!mine || !isLiving(flier)) continue;
    const { isShut, reasons } = barrierOf({ proximity: flier.fuseEndTick === turn.tick, ...expiriesOf(turn, flier) });
    if (turn.settle(isShut)) detonate(turn, flier, mine, reasons);
  }
}
