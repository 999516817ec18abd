// The numbered orders, each of which is carried out once at most.
import type { CombatCommand, CommandRefused, GunneryCommand, GunneryIntend } from "../../schemas/generated/types.ts";
import { applyCommand, obey as obeyPlain } from "../combat/commands.ts";
import { entityNamed } from "../combat/entities.ts";
import { senderGate } from "../combat/gates.ts";
import { refuse } from "../combat/refusal.ts";
import type { Item } from "../combat/state.ts";
import { publish } from "../numbers.ts";
import { prepare } from "./fire-control.ts";
import { choose } from "./foes.ts";
import { report } from "./report.ts";
import { followTarget } from "./retention.ts";
import type { Gunner, Gunnery } from "./state.ts";

type Order = Exclude<GunneryCommand, CombatCommand>;
type Refusal = CommandRefused["reason"] | null;

const SOUGHT_KINDS: Partial<Record<GunneryIntend["intent"], Item["kind"]>> = {
  disarm: "weapon",
  blind: "targeting",
  drain: "capacitor",
  expose: "shield",
};

function obey(fight: Gunnery, gunner: Gunner, order: Order): Refusal {
  const { tick, entity } = order;
  switch (order.kind) {
    case "gunnery.fire":
      return obeyPlain(fight, gunner, { ...order, kind: "fire" });
    case "gunnery.cancel":
      return obeyPlain(fight, gunner, { ...order, kind: "cancel" });
    case "gunnery.designate":
      return obeyPlain(fight, gunner, { ...order, kind: "target" });
    case "gunnery.select":
      return obeyPlain(fight, gunner, { ...order, kind: "select" });
    case "gunnery.target": {
      const target = choose(fight, gunner, order.choice);
      return target === null ? "not-visible" : obeyPlain(fight, gunner, { ...order, kind: "target", target });
    }
    case "gunnery.allot":
      gunner.allotment = order.allotment;
      report(fight, { kind: "gunnery.allotted", tick, entity, allotment: publish(order.allotment) });
      return null;
    case "gunnery.intend":
      gunner.intent = order.intent;
      gunner.soughtKind = SOUGHT_KINDS[order.intent];
      report(fight, { kind: "gunnery.intended", tick, entity, intent: order.intent });
      return null;
  }
}

function obeyOnce(fight: Gunnery, gunner: Gunner, order: Order): void {
  const { tick, actor, entity, sequence } = order;
  const gate = senderGate(gunner, actor);
  if (!gate && sequence <= gunner.sequence) return report(fight, { kind: "gunnery.repeated", tick, entity, sequence });
  const refusal = gate ?? obey(fight, gunner, order);
  if (refusal) refuse(fight, order, refusal);
  else gunner.sequence = sequence;
}

export function applyGunneryCommand(fight: Gunnery, command: GunneryCommand): void {
  const gunner = entityNamed(fight, command.entity) as Gunner;
  prepare(fight, gunner);
  if ("sequence" in command) obeyOnce(fight, gunner, command);
  else applyCommand(fight, command);
  followTarget(gunner);
}
