import type { EquipmentControl } from "proofhouse/game";
import { ticksOf } from "../../combat/formulas/numbers.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { fault, isAbove, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import type { Reasons } from "../../world/laws/steps/order.ts";
import { kelvinOf, note, type Part, partNamed, rerate, type Ship, works } from "../../world/laws/steps/world.ts";
import { devicesOf, type Fitted, type OwnRule, type RiggedWorld, rigOf, takeOwn } from "./rigging.ts";

export const CONTROLS: Topic = topic(
  "controls-set-their-own-parts",
  "A switch, a trigger, a dial or a thermotoggle changes its own part, exactly when it should.",
);
const SWITCHED = CONTROLS.cite("equipment#switches", "It sets the part's switch, and the part works or stops at once.");
const PULLED = CONTROLS.cite("equipment#triggers", "lastTick = tick + max(1, ticks(seconds)) − 1");
const DIALLED = CONTROLS.cite("equipment#analog-controls", "It sets the device's setting, which holds until the next.");
const TOGGLED = CONTROLS.cite(
  "equipment#thermotoggles",
  "With runsAbove it is on while kelvin(part) is above the threshold, and otherwise while it is not.",
);

export function controlOf(world: RiggedWorld, ship: Ship, item: string): EquipmentControl | undefined {
  return devicesOf(world, ship).find(({ part }) => part.id === item)?.device.control;
}

function turn(ship: Ship, part: Part, on: boolean): void {
  if (part.isOn !== on) rerate(ship, part);
  part.isOn = on;
}

export function switchReasons(world: RiggedWorld, ship: Ship, { item }: { item: string }): Reasons {
  if (controlOf(world, ship, item)?.kind !== "switch") return { "not-fitted": true };
  return { offline: partNamed(ship, item).isWrecked };
}

export function dialReasons(world: RiggedWorld, ship: Ship, { item }: { item: string }): Reasons {
  if (controlOf(world, ship, item)?.kind !== "analog") return { "not-fitted": true };
  return { offline: partNamed(ship, item).isWrecked };
}

export function settingOf(world: RiggedWorld, ship: Ship, { part, device }: Fitted): number {
  return device.control.kind === "analog" ? (rigOf(world, ship).settings.get(part.id) ?? 0) : 1;
}

export function triggerReasons(world: RiggedWorld, ship: Ship, { item }: { item: string }): Reasons {
  if (controlOf(world, ship, item)?.kind !== "trigger") return { "not-fitted": true };
  const readyTick = rigOf(world, ship).pulls.get(item)?.readyTick ?? 0;
  return { offline: !works(partNamed(ship, item)), cooling: world.tick < readyTick };
}

export const SWITCH: OwnRule<"equipment.switch", "equipment.switched"> = {
  rule: SWITCHED,
  place: "space",
  answers: ["equipment.switched"],
  reasons: switchReasons,
  follow(world, ship, { item, on }, answer) {
    note(world, mismatch(SWITCHED, `the answer to a switch of ${ship.id}`, answer, [{ item, on }]));
    turn(ship, partNamed(ship, item), on);
  },
};

export const DIAL: OwnRule<"equipment.dial", "equipment.dialled"> = {
  rule: DIALLED,
  place: "space",
  answers: ["equipment.dialled"],
  reasons: dialReasons,
  follow(world, ship, { item, setting }, answer) {
    note(world, mismatch(DIALLED, `the answer to a dial of ${ship.id}`, answer, [{ item, setting }], 1));
    rigOf(world, ship).settings.set(item, setting);
  },
};

export const TRIGGER: OwnRule<"equipment.trigger", "equipment.triggered"> = {
  rule: PULLED,
  place: "space",
  answers: ["equipment.triggered"],
  reasons: triggerReasons,
  follow(world, ship, { item }, answer) {
    const { seconds, cooldownSeconds } = controlOf(world, ship, item) as EquipmentControl & { kind: "trigger" };
    const endTick = world.tick + Math.max(1, ticksOf(seconds, world.rate));
    rigOf(world, ship).pulls.set(item, { endTick, readyTick: endTick + ticksOf(cooldownSeconds, world.rate) });
    note(world, mismatch(PULLED, `the answer to a trigger of ${ship.id}`, answer, [{ item, lastTick: endTick - 1 }]));
  },
};

export function judgeThermotoggles(world: RiggedWorld, ship: Ship): void {
  for (const { item, on } of takeOwn(world, "equipment.switched", ship)) {
    const part = partNamed(ship, item);
    const isDue = controlOf(world, ship, item)?.kind === "thermotoggle" && on !== part.isOn;
    note(world, !isDue && fault(TOGGLED, `no thermotoggle changes ${item} of ${ship.id}, but it is switched`));
    turn(ship, part, on);
  }
  for (const { part, device } of devicesOf(world, ship)) {
    const { control } = device;
    if (control.kind !== "thermotoggle" || part.isWrecked || (part.after?.durability ?? 0) <= 0.01) continue;
    const kelvin = kelvinOf(part, ship.kelvins);
    if (isAbove(kelvin, control.kelvin) === (part.isOn !== control.runsAbove) && ship.after.status === "alive")
      note(world, fault(TOGGLED, `${part.id} of ${ship.id} is ${part.isOn ? "on" : "off"} at ${show(kelvin)} K`));
  }
}
