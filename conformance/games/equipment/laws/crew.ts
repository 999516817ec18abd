import type { EquipmentCommand, WorldRecord } from "proofhouse/game";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { settleAftermath } from "../../world/laws/steps/aftermath.ts";
import { Derailed, fault, isAbove, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { IDLE } from "../../world/laws/steps/flight.ts";
import type { Order } from "../../world/laws/steps/order.ts";
import { judgeLog } from "../../world/laws/steps/seats.ts";
import { note, type Ship, weaponsOf } from "../../world/laws/steps/world.ts";
import { type RiggedWorld, rigOf, takeOwn } from "./rigging.ts";

export const HEATSTROKE: Topic = topic(
  "heatstroke-takes-control-away",
  "A crew whose heatstroke is above the limit lets go of its controls and obeys no order, until it recovers.",
);
const LOST = HEATSTROKE.cite(
  "equipment#losing-control",
  "A crew has lost control while its heatstroke is above controlLimit.",
);
const LETS_GO = HEATSTROKE.cite(
  "equipment#losing-control",
  "The ship's intent becomes 0, its look ends, no group is held any more, and each of its beams stops.",
);
const REFUSED = HEATSTROKE.cite(
  "equipment#losing-control",
  "Until it recovers, each order of its owner but view and equipment.view gets equipment.refused with the reason heatstroke.",
);

/** Follows an order that a crew cannot obey. It returns false for any other, and for one refused for another reason. */
export function followLostOrder(world: RiggedWorld, ship: Ship, command: EquipmentCommand): boolean {
  if (!("actor" in command) || command.kind === "view" || command.kind === "equipment.view") return false;
  if (!rigOf(world, ship).hasLostControl || command.actor !== ship.spec.owner) return false;
  settleAftermath(world, true);
  const kind: string | undefined = world.unread[0]?.kind;
  if (ship.status !== "alive" || kind === "world.refused" || kind === "command.refused") return false;
  const answer = world.unread.shift();
  const refusal = { kind: "equipment.refused", entity: ship.id, command: command.kind, actor: command.actor };
  const wrong = mismatch(REFUSED, `the answer to ${command.kind} for ${ship.id}`, answer, [refusal]);
  if (wrong) throw new Derailed(REFUSED, wrong.message);
  judgeLog(world, command as Order, answer as WorldRecord);
  return true;
}

export function judgeControl(world: RiggedWorld, ship: Ship): void {
  const rig = rigOf(world, ship);
  for (const { lost } of takeOwn(world, "equipment.control", ship)) {
    note(world, lost === rig.hasLostControl && fault(LOST, `equipment.control of ${ship.id} is no news`));
    rig.hasLostControl = lost;
    ship.spec = lost ? { ...rig.given.spec, control: "pilot" } : rig.given.spec;
    if (!lost) continue;
    ship.intents = [IDLE];
    rig.held.clear();
    rig.look = null;
    const beam = weaponsOf(ship).find(({ isActive, design }) => isActive && design.family.kind === "beam");
    note(world, beam && fault(LETS_GO, `${beam.id} of ${ship.id} is still on`));
  }
  const { heatstroke } = ship.after;
  if (isAbove(heatstroke, world.equipment.controlLimit) !== !rig.hasLostControl) return;
  const state = rig.hasLostControl ? "has no control" : "has control";
  note(world, fault(LOST, `${ship.id} ${state} at a heatstroke of ${show(heatstroke)}`));
}
