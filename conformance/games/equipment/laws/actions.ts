import type { EquipmentAction, EquipmentControl } from "proofhouse/game";
import { anyOf, type Maybe, not } from "../../combat/laws/steps/margins.ts";
import { stacksOf } from "../../world/laws/steps/cargo.ts";
import { fault, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import type { Reasons } from "../../world/laws/steps/order.ts";
import { PING } from "../../world/laws/steps/pings.ts";
import { note, type Ship } from "../../world/laws/steps/world.ts";
import { dialReasons, settingOf, switchReasons, triggerReasons } from "./controls.ts";
import { gatesOf, weaponsIn } from "./groups.ts";
import { devicesOf, type RiggedWorld, rigOf } from "./rigging.ts";

export const ACTIONS: Topic = topic(
  "actions-follow-the-ship",
  "A pilot is offered an action for each group, control, ping and consumable, with whether it would work.",
);
export const OFFERED = ACTIONS.cite("equipment#actions", "The list follows what is fitted and what is in the cargo.");
const DISABLED = ACTIONS.cite(
  "equipment#actions",
  "Its reason is null if the order would do something now, and otherwise a reason that applies.",
);

const CONTROLS: Partial<Record<EquipmentControl["kind"], [EquipmentAction["command"], typeof switchReasons]>> = {
  switch: ["equipment.switch", switchReasons],
  trigger: ["equipment.trigger", triggerReasons],
  analog: ["equipment.dial", dialReasons],
};

interface Offer {
  shown: Partial<EquipmentAction>;
  /** The reasons against each of the things that it does. It works if any one of them does. */
  against: Reasons[];
}

function groupOffers(world: RiggedWorld, ship: Ship): Offer[] {
  const { groups, held } = rigOf(world, ship);
  return groups.flatMap((group): Offer[] => {
    const weapons = weaponsIn(ship, group);
    if (weapons.length === 0) return [];
    const least = Math.min(...weapons.map(({ cooldownTicks }) => cooldownTicks ?? Number.NaN));
    const cooldownTicks = Number.isNaN(least) ? undefined : least;
    const shown = { command: "equipment.hold", subject: group.id, active: held.has(group.id), cooldownTicks } as const;
    return [{ shown, against: weapons.map((weapon) => gatesOf(world, ship, weapon)) }];
  });
}

function controlOffers(world: RiggedWorld, ship: Ship): Offer[] {
  return devicesOf(world, ship).flatMap((fitted): Offer[] => {
    const [part, { kind }] = [fitted.part, fitted.device.control];
    if (!CONTROLS[kind]) return [];
    const [command, reasonsOf] = CONTROLS[kind];
    const { endTick = 0, readyTick = 0 } = rigOf(world, ship).pulls.get(part.id) ?? {};
    const isWanted = kind === "trigger" ? world.tick < endTick : settingOf(world, ship, fitted) > 0;
    const active = kind === "switch" ? part.isOn : isWanted;
    const shown = { command, subject: part.id, active, cooldownTicks: Math.max(0, readyTick - world.tick) };
    return [{ shown, against: [reasonsOf(world, ship, { item: part.id })] }];
  });
}

function pingOffers(world: RiggedWorld, ship: Ship): Offer[] {
  if (!ship.parts.some(({ good }) => good.role?.kind === "sensor")) return [];
  const reasons = PING.reasons!(world, ship, {
    kind: "ping",
    tick: world.tick,
    actor: ship.spec.owner,
    entity: ship.id,
  });
  return [
    { shown: { command: "ping", subject: ship.id, active: reasons.cooling, cooldownTicks: 0 }, against: [reasons] },
  ];
}

function cargoOffers({ goods, tick }: RiggedWorld, ship: Ship): Offer[] {
  const usable = stacksOf(ship).filter(({ item }) => goods.get(item)!.effectSeconds > 0);
  return usable.map(({ item }) => {
    const effects = ship.effects.filter(({ good }) => good.id === item);
    // In its last tick, an effect may have ended already.
    const active = anyOf(effects.map(({ lastTick }) => tick < lastTick || undefined));
    return { shown: { command: "use", subject: item, active, cooldownTicks: 0 }, against: [{}] };
  });
}

function judgeReason(
  world: RiggedWorld,
  ship: Ship,
  { command, subject, reason }: EquipmentAction,
  offer: Offer,
): void {
  const general = {
    heatstroke: rigOf(world, ship).hasLostControl,
    docked: command !== "use" && ship.dockedAt !== null,
  };
  const against = offer.against.map((reasons): Reasons => ({ ...general, ...reasons }));
  const wouldWork: Maybe = anyOf(against.map((reasons) => not(anyOf(Object.values(reasons)))));
  const applies = reason !== null && against.some((reasons) => reason in reasons && reasons[reason] !== false);
  if (reason === null ? wouldWork === false : wouldWork || !applies)
    note(world, fault(DISABLED, `${command} of ${subject} on ${ship.id} has the reason ${reason}`));
}

export function judgeActions(world: RiggedWorld, ship: Ship, given: EquipmentAction[], hasPing: boolean): void {
  const pings = hasPing ? pingOffers(world, ship) : [];
  const offers = [...groupOffers(world, ship), ...controlOffers(world, ship), ...pings, ...cargoOffers(world, ship)];
  // The order of a cargo's stacks is a build's own.
  const uses = given.filter(({ command }) => command === "use").toSorted((a, b) => (a.subject < b.subject ? -1 : 1));
  const actions = [...given.slice(0, given.length - uses.length), ...uses];
  const expected = offers.map(({ shown }) => shown);
  const wrong = mismatch(OFFERED, `the list of the actions of ${ship.id}`, actions, [expected]);
  if (wrong) return note(world, wrong);
  for (const [index, action] of actions.entries()) judgeReason(world, ship, action, offers[index]!);
}
