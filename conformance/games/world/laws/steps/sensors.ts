import { clamp01, sum } from "../../../combat/formulas/numbers.ts";
import { distance } from "../../../combat/formulas/plane.ts";
import type { Maybe } from "../../../combat/laws/steps/margins.ts";
import { show } from "../../../combat/laws/steps/mismatch.ts";
import { retainedShares } from "../../formulas/motion.ts";
import { sensed } from "../../formulas/upkeep.ts";
import { fault, type Fault, isAbove, mismatch, outside, topic, type Topic } from "./faults.ts";
import { ECHOES, spreadWave } from "./pings.ts";
import { isInSpace, note, ratingIn, type Ship, shipsInSpace, take, workingGear, type World } from "./world.ts";

export const SENSORS: Topic = topic(
  "sensors-gather-information",
  "Information about each ship of a zone's space decays, and grows with its visibility and nearness.",
);
const LISTED = SENSORS.cite(
  "world-ships#information",
  "Then each ship in space replaces its contacts with one for each other ship in that space, in id order.",
);
const GATHERED = SENSORS.cite(
  "world-ships#information",
  "information = clamp01(old × retained(informationDecayPerSecond) + sensed + echo)",
);

export const CONTACTS: Topic = topic(
  "contacts-follow-information",
  "A ship sees exactly the contacts at the detection threshold or above, publishes each change, and targets no other.",
);
const SEES = CONTACTS.cite(
  "world-ships#contacts",
  "The ship now sees the contacts whose information is at least the detection threshold. It publishes world.contact for each ship that has come into its sight or gone out of it.",
);
const LOSES = CONTACTS.cite(
  "world-ships#contacts",
  "If it does not see its target, the target is cleared, with no record.",
);

/** Whether a ship can make out another, by the information that it has now. */
export function detects(world: World, ship: Ship, other: Ship | undefined): Maybe {
  if (!other || other === ship || !isInSpace(other, ship.zone)) return false;
  const threshold = world.scenario.combat.settings.detectionThreshold;
  return threshold === 0 || isAbove(ship.information.get(other.id) ?? 0, threshold);
}

export function markFaded(world: World, ship: Ship): void {
  if (ship.target !== null && !detects(world, ship, world.ships.get(ship.target))) ship.marks.add("faded");
}

function informationFault(
  world: World,
  ship: Ship,
  other: Ship,
  sensitivity: number,
  echoes: number[],
  shown: number,
): Fault | false | undefined {
  const range = distance(ship.after.position, other.after.position);
  const gain = sensed(other.after.visibility, sensitivity, range, world.rate);
  const old = ship.information.get(other.id) ?? 0;
  const readings: number[] = [];
  for (const kept of retainedShares(world.scenario.settings.informationDecayPerSecond, world.rate))
    for (const echo of echoes) readings.push(clamp01(old * kept + gain + echo), clamp01((old + gain + echo) * kept));
  const what = `the information of ${ship.id} about ${other.id}`;
  if (range < 1) return outside(GATHERED, what, shown, [Math.min(...readings), 1], 1);
  const jump = Math.abs(shown - readings[0]!);
  const isEcho = jump > (echoes.find(Boolean) ?? ship.wave?.sensor.pingInformation ?? Infinity) / 2;
  return mismatch(isEcho ? ECHOES : GATHERED, what, shown, readings, 1);
}

function judgeContacts(world: World, ship: Ship): void {
  const { id, seen } = ship;
  for (const { about, visible } of take(world, "world.contact", ({ entity }) => entity === id)) {
    if (visible === seen.has(about)) note(world, fault(SEES, `the world.contact of ${id} about ${about} is no news`));
    seen[visible ? "add" : "delete"](about);
  }
  for (const other of world.ships.values()) {
    if (detects(world, ship, other) !== !seen.has(other.id)) continue;
    const state = `its information is ${show(ship.information.get(other.id) ?? 0)}`;
    note(
      world,
      fault(SEES, `${id} ${seen.has(other.id) ? "still sees" : "does not see"} ${other.id}, though ${state}`),
    );
  }
  if (ship.marks.has("faded") && ship.after.target === null) ship.target = null;
  if (ship.target === null || seen.has(ship.target)) return;
  note(world, mismatch(LOSES, `the target of ${id}`, ship.after.target, [null]));
  ship.target = ship.after.target;
}

export function judgeSensors(world: World): void {
  const ships = shipsInSpace(world);
  for (const ship of ships) {
    const others = ships.filter((other) => other !== ship && other.zone === ship.zone);
    const { contacts } = ship.after;
    const echoes = spreadWave(world, ship, others);
    const listed = others.map(({ id }) => ({ about: id }));
    const misfit = mismatch(LISTED, `the list of the contacts of ${ship.id}`, contacts, [listed]);
    note(world, misfit);
    const ratings = workingGear(ship, "sensor").map((part) => ratingIn(ship.after, part) ?? 0);
    const sensitivity = sum(ratings) + (ship.furtherSensitivity ?? 0);
    for (const [index, other] of misfit ? [] : others.entries())
      note(world, informationFault(world, ship, other, sensitivity, echoes[index]!, contacts[index]!.information));
    ship.information = new Map(contacts.map(({ about, information }) => [about, information]));
    judgeContacts(world, ship);
  }
}
