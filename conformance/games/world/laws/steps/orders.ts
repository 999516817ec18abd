// The commands phase: each order gets its own answer, in turn, and is refused exactly when a reason applies.
import type { WorldCommand, WorldRecord } from "proofhouse/game";
import { show } from "../../../combat/laws/steps/mismatch.ts";
import { settleAftermath } from "./aftermath.ts";
import { DOCK, UNDOCK } from "./docking.ts";
import { Derailed, fault, mismatch, topic, type Topic } from "./faults.ts";
import { CANCEL, FIRE, SELECT, TARGET } from "./firing.ts";
import { STEER } from "./flight.ts";
import { TRACTOR } from "./loot.ts";
import type { AnyRule, Order, Reasons } from "./order.ts";
import { PING } from "./pings.ts";
import { FIT, UNFIT } from "./refit.ts";
import { DIRECT, JOIN, judgeLog } from "./seats.ts";
import { followStage } from "./stage.ts";
import { USE } from "./stats.ts";
import { TRADE } from "./trade.ts";
import { TRAVEL } from "./travel.ts";
import { VIEW } from "./views.ts";
import { note, type Ship, shipNamed, type World } from "./world.ts";

export const ORDERS: Topic = topic(
  "orders-are-answered-in-turn",
  "Orders are answered in the order given, and need their ship's owner, and the ship alive and in the right place.",
);
const IN_TURN = ORDERS.cite(
  "world#the-tick",
  "Then come the tick's commands, in the order given, whatever their zones.",
);
const ANSWERED = ORDERS.cite(
  "world#orders",
  "It is answered in its own tick, by the record below or by a world.refused. A refusal repeats the order's kind, actor and entity, and gives a reason that applies.",
);
const COMBAT = ORDERS.cite(
  "world#orders",
  "Combat's orders go to combat, in the ship's zone, and are answered as they are there. The one exception is an owner's order for a docked ship, which gets a world.refused with docked.",
);

const FORBIDDEN: AnyRule = { rule: COMBAT, answers: [], reasons: () => ({ forbidden: true }), follow() {} };
const COMBAT_RULES = {
  fire: FIRE,
  cancel: CANCEL,
  target: TARGET,
  select: SELECT,
  "report-collision": FORBIDDEN,
  "destroy-entity": FORBIDDEN,
};
const RULES = {
  ...COMBAT_RULES,
  steer: STEER,
  tractor: TRACTOR,
  ping: PING,
  dock: DOCK,
  undock: UNDOCK,
  travel: TRAVEL,
  buy: TRADE,
  sell: TRADE,
  fit: FIT,
  unfit: UNFIT,
  use: USE,
  view: VIEW,
  join: JOIN,
  direct: DIRECT,
} satisfies Record<Order["kind"], object> as Record<Order["kind"], AnyRule>;

function generalReasons(ship: Ship, order: Order, rule: AnyRule): Reasons {
  const place = order.kind in COMBAT_RULES ? "space" : rule.place;
  return {
    "not-owner": order.actor !== ship.spec.owner,
    destroyed: ship.status !== "alive",
    docked: place === "space" && ship.dockedAt !== null,
    "not-docked": place === "dock" && ship.dockedAt === null,
  };
}

function ruleOf(world: World, { kind }: Order): AnyRule {
  return (world.orders?.[kind] as AnyRule | undefined) ?? RULES[kind];
}

/** Whether each reason would apply to an order that came now. */
export function reasonsFor(world: World, ship: Ship, order: Order): Reasons {
  const ruled = ruleOf(world, order);
  const general = generalReasons(ship, order, ruled);
  // A ship in space has no station, so none of the reasons that speak of one applies.
  return {
    ...general,
    ...ruled.reasons?.(world, ship, order),
    ...(general["not-docked"] && !general.destroyed && { "no-facility": false }),
  };
}

function judgeAnswer(world: World, ship: Ship, order: Order, answer: WorldRecord): void {
  const ruled = ruleOf(world, order);
  const { rule, answers, follow } = ruled;
  const [general, all] = [generalReasons(ship, order, ruled), reasonsFor(world, ship, order)];
  const due = Object.keys(all).find((reason) => all[reason]);
  const name = `${order.kind} for ${ship.id}`;
  if (answer.kind !== "world.refused" && answer.kind !== "command.refused") {
    if (!answers.includes(answer.kind)) throw new Derailed(IN_TURN, `${name} is answered by ${show(answer)}`);
    if (due) throw new Derailed(due in general ? ANSWERED : rule, `${name} is taken, and not refused as ${due}`);
    return follow(world, ship, order, answer);
  }
  const { reason } = answer;
  const kind = order.kind in COMBAT_RULES && reason !== "docked" ? "command.refused" : "world.refused";
  const repeated = { kind, command: order.kind, actor: order.actor };
  note(world, mismatch(order.kind in COMBAT_RULES ? COMBAT : ANSWERED, `the refusal of ${name}`, answer, [repeated]));
  if (reason in all && all[reason] !== false) return;
  const cited = reason in general || (due ?? "") in general ? ANSWERED : rule;
  note(world, fault(cited, `${name} is refused as ${reason}, ${due ? `not ${due}` : "which does not apply"}`));
}

/** Takes the next record, which must answer this order, and returns it. */
export function followOrder(world: World, ship: Ship, order: Order): WorldRecord {
  const answer = world.unread.shift();
  const sender = answer && ("attacker" in answer ? answer.attacker : "entity" in answer && answer.entity);
  if (sender !== ship.id) throw new Derailed(IN_TURN, `${order.kind} for ${ship.id} is answered by ${show(answer)}`);
  judgeAnswer(world, ship, order, answer!);
  return answer!;
}

export function followCommands(world: World, commands: WorldCommand[]): void {
  for (const command of commands) {
    const ship = shipNamed(world, command.entity);
    settleAftermath(world, "actor" in command);
    if (!("actor" in command)) {
      followStage(world, ship, command);
      continue;
    }
    judgeLog(world, command, followOrder(world, ship, command));
  }
}
