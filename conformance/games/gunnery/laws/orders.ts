// docs/rules/gunnery.md#numbered-orders
import type { GunneryCommand, GunneryIntend, GunneryRecord, GunneryTarget } from "proofhouse/game";
import { foesOf, nearestOf } from "../../combat/laws/steps/agents.ts";
import type { Clause } from "../../combat/laws/steps/clauses.ts";
import { isLiving } from "../../combat/laws/steps/ledger.ts";
import { CLAUSE_OF_ORDER, isRefused, obey, objections } from "../../combat/laws/steps/orders.ts";
import { takeCommand } from "../../combat/laws/steps/phases.ts";
import { retarget } from "../../combat/laws/steps/targeting.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { type NumberedOrder as Order, plainOrderOf } from "../numbered.ts";
import { CLAUSES } from "./clauses.ts";
import type { Gunner } from "./gunners.ts";
import { followTarget } from "./retention.ts";

const SOUGHT_KINDS: Record<GunneryIntend["intent"], Gunner["soughtKind"]> = {
  destroy: undefined,
  disarm: "weapon",
  blind: "targeting",
  drain: "capacitor",
  expose: "shield",
};

function takeOwn(turn: Turn, clause: Clause, identity: Partial<GunneryRecord>): void {
  turn.take(clause, identity as never);
}

function chooseTarget(turn: Turn, gunner: Gunner, order: GunneryTarget): boolean {
  const foes = foesOf(turn, gunner);
  if (isRefused(turn, gunner, order, { "not-visible": foes.length === 0 }, CLAUSES.noFoe)) return false;
  const cycled = foes.map(({ id }) => id).filter((id) => foes.length === 1 || id !== gunner.target);
  const [clause, allowed] =
    order.choice === "nearest" ? [CLAUSES.nearest, nearestOf(foes, gunner)] : [CLAUSES.cycle, cycled];
  const { target } = turn.take(clause, { kind: "target.set", entity: gunner.id });
  const index = turn.expectAny(clause, `the ${order.choice} target of ${gunner.id}`, target, allowed);
  retarget(gunner, allowed[Math.max(0, index)] ?? null);
  return true;
}

/** Returns whether it was accepted. */
function carryOut(turn: Turn, gunner: Gunner, order: Order): boolean {
  if (order.kind === "gunnery.target") return chooseTarget(turn, gunner, order);
  const plain = plainOrderOf(order);
  const [own, clause] = plain ? [objections(turn, gunner, plain), CLAUSE_OF_ORDER[plain.kind]] : [{}, CLAUSES.sequence];
  if (isRefused(turn, gunner, order, own, clause)) return false;
  if (plain) obey(turn, gunner, plain, false);
  if (order.kind === "gunnery.allot") {
    takeOwn(turn, CLAUSES.allot, { kind: "gunnery.allotted", entity: gunner.id, allotment: order.allotment });
    gunner.allotment = order.allotment;
  }
  if (order.kind === "gunnery.intend") {
    takeOwn(turn, CLAUSES.intend, { kind: "gunnery.intended", entity: gunner.id, intent: order.intent });
    gunner.intent = order.intent;
    gunner.soughtKind = SOUGHT_KINDS[order.intent];
  }
  return true;
}

function takeNumbered(turn: Turn, gunner: Gunner, order: Order): void {
  const { actor, entity, sequence } = order;
  if (actor === gunner.spec.owner && isLiving(gunner) && sequence <= gunner.sequence)
    takeOwn(turn, CLAUSES.repeated, { kind: "gunnery.repeated", entity, sequence });
  else if (carryOut(turn, gunner, order)) gunner.sequence = sequence;
}

export function takeGunneryCommand(turn: Turn, gunner: Gunner, command: GunneryCommand): void {
  followTarget(gunner);
  if ("sequence" in command) takeNumbered(turn, gunner, command);
  else takeCommand(turn, gunner, command);
  followTarget(gunner);
}
