// What a tick's hits are reported as: a marker for the ship that dealt them, and breaches for the one that took them.
import type { CombatRecord } from "../../schemas/generated/types.ts";
import { hullOf } from "../combat/entities.ts";
import { publish, ticksFor } from "../numbers.ts";
import { announce } from "./report.ts";
import type { RiggedScene, RiggedShip } from "./state.ts";

/** A shot's id and a mine's both start with their owner's. */
function hurts(record: CombatRecord, attacker: string, target: string | null): boolean {
  if (record.kind !== "shot.resolved" && record.kind !== "damage.applied") return false;
  const [source, victim] = "shot" in record ? [record.shot, record.target] : [record.source, record.entity];
  return record.damage?.shield === null && victim === target && source.startsWith(`${attacker}/`);
}

/** `target` is the one that the ship had when the tick's commands ended. */
export function markHits(scene: RiggedScene, target: string | null): void {
  const { world, zone, ship } = scene;
  if (!zone.records.some((record) => hurts(record, ship.id, target))) return;
  const lastTick = zone.tick + ticksFor(world.equipment.hitMarkerSeconds, zone.tickRate);
  ship.markerEndTick = lastTick + 1;
  announce(scene, { kind: "equipment.marked", target: target!, lastTick });
}

export function armoredCellsOf({ armor }: RiggedShip): number[] {
  return [...armor.keys()].filter((cell) => publish(armor[cell]!) > 0);
}

export function reportBreaches(scene: RiggedScene): void {
  const { world, zone, ship } = scene;
  if (!world.equipment.reportsArmor) return;
  const left = new Set(armoredCellsOf(ship));
  for (const cell of ship.armoredCells) {
    if (!left.has(cell)) announce(scene, { kind: "equipment.breached", cell: hullOf(zone, ship).cells[cell]! });
  }
  ship.armoredCells = [...left];
}
