// docs/rules/firing.md#commands: every order has one answer.
import type { CancelCommand, CombatCommand, CommandRefused, FireCommand } from "proofhouse/game";
import { loseCharge, startCharge } from "./charges.ts";
import { CLAUSES, type Clause } from "./clauses.ts";
import { barrierOf, gatesOf } from "./gates.ts";
import { isLiving, isWeapon, type Ship, type Weapon } from "./ledger.ts";
import { type Maybe, not } from "./margins.ts";
import { launchMine } from "./mines.ts";
import { fireShot } from "./shots.ts";
import { retarget, revealedTo, sees } from "./targeting.ts";
import type { Turn } from "./turn.ts";
import { fireBurstRound, stopBeam } from "./weapons.ts";

export type Order = Extract<CombatCommand, { actor: string }>;
type Reason = CommandRefused["reason"];

function weaponFor(ship: Ship, order: FireCommand | CancelCommand): Weapon | undefined {
  return ship.items.filter(isWeapon).find(({ id }) => id === order.weapon);
}

/** What stands in the way of an order, whoever sends it. */
export function objections(turn: Turn, ship: Ship, order: Order): Partial<Record<Reason, Maybe>> {
  switch (order.kind) {
    case "fire":
      return gatesOf(turn, ship, weaponFor(ship, order), "trigger");
    case "cancel": {
      const weapon = weaponFor(ship, order);
      if (!weapon?.running) return { idle: true };
      const { family } = weapon.design;
      return { uncancellable: family.kind === "charged" ? !family.cancellable : family.kind === "burst" };
    }
    case "target":
      return { "not-visible": order.target !== null && not(sees(turn, ship, turn.ledger.ships.get(order.target)!)) };
    case "select":
      return { "not-revealed": order.item !== null && !revealedTo(turn, ship).some(({ id }) => id === order.item) };
    default:
      return { forbidden: true };
  }
}

export const CLAUSE_OF_ORDER: Record<Order["kind"], Clause> = {
  fire: CLAUSES.gates,
  cancel: CLAUSES.cancel,
  target: CLAUSES.target,
  select: CLAUSES.select,
  "report-collision": CLAUSES.forbidden,
  "destroy-entity": CLAUSES.forbidden,
};

function fire(turn: Turn, ship: Ship, weapon: Weapon, action: string, isAgents: boolean): void {
  const { family } = weapon.design;
  const pull = { clause: CLAUSES.gates, action, isAgents };
  if (family.kind === "mine") return launchMine(turn, ship, weapon, family);
  if (!["burst", "beam", "charged"].includes(family.kind)) return fireShot(turn, ship, weapon, pull);
  weapon.running = { action, sinceTick: turn.tick, fired: 0 };
  if (family.kind === "burst") fireBurstRound(turn, ship, weapon, family, pull);
  else if (family.kind === "charged") startCharge(turn, ship, weapon, family);
  else turn.take(CLAUSES.gates, { kind: "beam.started", entity: ship.id, weapon: weapon.id });
}

export function obey(turn: Turn, ship: Ship, order: Order, isAgents: boolean): void {
  if (order.kind === "fire") {
    fire(turn, ship, weaponFor(ship, order)!, order.action, isAgents);
  } else if (order.kind === "cancel") {
    const weapon = weaponFor(ship, order)!;
    if (weapon.design.family.kind === "beam") stopBeam(turn, ship, weapon, ["cancelled"], CLAUSES.cancel);
    else loseCharge(turn, ship, weapon, "cancelled", CLAUSES.cancel);
  } else if (order.kind === "target") {
    const { target } = order;
    turn.take(isAgents ? CLAUSES.agentTargets : CLAUSES.target, { kind: "target.set", entity: ship.id, target });
    retarget(ship, target);
  } else if (order.kind === "select") {
    const { item } = order;
    turn.take(isAgents ? CLAUSES.agentSelects : CLAUSES.select, { kind: "selection.set", entity: ship.id, item });
    ship.selection = item;
  }
}

/** Takes the refusal of an order, if its sender or one of its `own` objections calls for that. */
export function isRefused(
  turn: Turn,
  ship: Ship,
  { kind: command, actor, entity, weapon }: { kind: string; actor: string; entity: string; weapon?: string },
  own: Partial<Record<Reason, Maybe>>,
  ownClause: Clause,
): boolean {
  const sender = { "not-owner": actor !== ship.spec.owner, destroyed: !isLiving(ship) };
  const { isShut, reasons } = barrierOf<Reason>(own.forbidden ? own : { ...sender, ...own });
  if (!turn.settle(isShut)) return false;
  const subject = `${command} for ${weapon === undefined ? entity : `${entity}/${weapon}`}`;
  const clause = reasons[0]! in sender ? CLAUSES.sender : ownClause;
  const { reason } = turn.take(
    clause,
    { kind: "command.refused", command, actor, entity, weapon: weapon ?? null },
    reasons,
  );
  turn.expectAny(clause, `the reason for refusing ${subject}`, reason, reasons);
  return true;
}

export function takeOrder(turn: Turn, ship: Ship, order: Order, isAgents: boolean = false): void {
  if (!isRefused(turn, ship, order, objections(turn, ship, order), CLAUSE_OF_ORDER[order.kind]))
    obey(turn, ship, order, isAgents);
}
