import type { EquipmentSchematic, EquipmentTargetView, WorldRecord } from "proofhouse/game";
import { ticksOf } from "../../combat/formulas/numbers.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { holdingsFault } from "../../world/laws/steps/cargo.ts";
import { fault, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { kelvinOf, note, type Ship, shipNamed, workingItems, works } from "../../world/laws/steps/world.ts";
import { judgeActions, OFFERED } from "./actions.ts";
import { type OwnRule, type RiggedWorld, rigOf, takeOwn } from "./rigging.ts";

export const DISPLAY: Topic = topic(
  "displays-show-the-state",
  "A pilot is shown the ship's own schematic, the target's condition, and a marker for each hit on the target.",
);
const DRAWN = DISPLAY.cite("equipment#the-schematic", "A full view has the ship's own schematic");
const TARGET = DISPLAY.cite("equipment#the-target", "target is null with no target, and otherwise has");
const MARKED = DISPLAY.cite(
  "equipment#the-hit-marker",
  "A ship that has hurt its target in a tick publishes one equipment.marked, with lastTick = tick + ticks(hitMarkerSeconds).",
);
const MARKER = DISPLAY.cite("equipment#the-hit-marker", "hitMarker is true from the next tick to lastTick.");

function targetViews(world: RiggedWorld, ship: Ship): (Partial<EquipmentTargetView> | null)[] {
  if (ship.target === null) return [null];
  const target = shipNamed(world, ship.target);
  const locks = ship.before.items.flatMap(({ weapon }) => (weapon ? [weapon.lock ?? Number.NaN] : []));
  const lock = Math.max(0, ...locks);
  const view = {
    entity: target.id,
    hostile: target.spec.faction !== ship.spec.faction,
    information: ship.information.get(target.id) ?? 0,
    exposure: target.information.get(ship.id) ?? 0,
    lock: Number.isNaN(lock) ? undefined : lock,
    hull: target.durability,
    shield: workingItems(target, "shield").length > 0,
  };
  const reset = world.touched.has(ship.id) ? [{ ...view, lock: 0 }] : [];
  return [view, ...reset, ...(ship.marks.has("faded") ? [null] : [])];
}

function judgeSchematic(world: RiggedWorld, ship: Ship, shown: EquipmentSchematic | undefined): void {
  if (!shown) return note(world, fault(DRAWN, `the full view of ${ship.id} has no schematic`));
  const { heatstrokeKelvin, hypothermiaKelvin } = world.scenario.settings;
  const kelvins = ship.before.kelvins.map((row) => [...row]);
  for (const [index, { x, y }] of ship.cells.entries()) kelvins[y]![x] = ship.kelvins[index]!;
  const parts = ship.parts.map((part) => ({
    id: part.id,
    design: part.design.id,
    cells: part.cells.map((cell) => ship.cells[cell]),
    durability: part.durability,
    working: works(part),
    overheated: part.isWrecked ? undefined : part.isHot,
    kelvin: kelvinOf(part, ship.kelvins),
    idealKelvin: part.good.idealKelvin,
    shutdownKelvin: part.good.shutdownKelvin,
  }));
  const armor = ship.marks.has("hit") ? undefined : ship.before.armor;
  const { look } = rigOf(world, ship);
  const expected = { hull: ship.durability, armor, kelvins, heatstrokeKelvin, hypothermiaKelvin, look, parts };
  for (const [name, value] of Object.entries(expected))
    note(
      world,
      mismatch(
        DRAWN,
        `the ${name} on the schematic of ${ship.id}`,
        shown[name as never],
        [value],
        ship.hull.durability,
      ),
    );
  note(world, holdingsFault(DRAWN, ship, shown.holdings));
}

export const VIEW: OwnRule<"equipment.view", "equipment.viewed"> = {
  rule: OFFERED,
  answers: ["equipment.viewed"],
  follow(world, ship, { full = false }, { actions, target, hitMarker, schematic }) {
    judgeActions(world, ship, actions, full);
    if (full) judgeSchematic(world, ship, schematic);
    note(
      world,
      mismatch(TARGET, `the target shown to ${ship.id}`, target, targetViews(world, ship), 1),
      mismatch(MARKER, `the hit marker of ${ship.id}`, hitMarker, [world.tick < rigOf(world, ship).markerEndTick]),
    );
  },
};

/** `target` is the one that the ship had when the commands ended. */
export function judgeMarker(world: RiggedWorld, ship: Ship, target: string | null, records: WorldRecord[]): void {
  const hits = records.filter((record) => {
    if (record.kind === "shot.resolved")
      return record.attacker === ship.id && record.target === target && record.damage?.shield === null;
    if (record.kind !== "damage.applied") return false;
    return record.source.startsWith(`${ship.id}/`) && record.entity === target && record.damage.shield === null;
  });
  const marks = takeOwn(world, "equipment.marked", ship);
  const lastTick = world.tick + ticksOf(world.equipment.hitMarkerSeconds, world.rate);
  // A build that lands a shot at once may have lost its target to it before the commands ended.
  const isAtOnce = records.some((record) => record.kind === "shot.fired" && record.arrivalTick === world.tick);
  const isLost = ship.marks.has("faded") || (isAtOnce && ship.after.target !== target);
  if (marks.length > 0) rigOf(world, ship).markerEndTick = lastTick + 1;
  else if (isLost) return;
  const expected = hits.length > 0 ? [{ target, lastTick }] : [];
  note(world, mismatch(MARKED, `for hits on ${show(target)}, what ${ship.id} marks`, marks, [expected]));
}
