// What the combat proofs say again and again.
import {
  type CommandRefused,
  type EntityView,
  expectMatch,
  expectPresent,
  expectRecord,
  expectRecords,
  type ItemView,
  type Receipt,
  type Run,
  stateAt,
  type WeaponView,
} from "proofhouse/game";
import { RAIDER } from "../scripts/commands.ts";

export type CombatRun = Run<"combat">;

/** The reasons of a run's refusals, in order. */
export function refusals(run: CombatRun): CommandRefused["reason"][] {
  return run.records.flatMap((record) => (record.kind === "command.refused" ? [record.reason] : []));
}

/** Nothing was refused, and this many shots resolved; with no `count`, at least one. */
export function expectShots(run: CombatRun, count?: number): Receipt[] {
  expectMatch(`${run.label}: refusals`, refusals(run), []);
  return expectRecords(run, "shot.resolved", count);
}

/** Nothing was refused, and exactly one shot resolved. */
export function expectShot(run: CombatRun): Receipt {
  expectMatch(`${run.label}: refusals`, refusals(run), []);
  return expectRecord(run, "shot.resolved");
}

/** One command was refused, for this reason, and no shot was fired. */
export function expectRefusal(run: CombatRun, reason: CommandRefused["reason"]): void {
  expectMatch(`${run.label}: refusals`, refusals(run), [reason]);
  expectRecords(run, "shot.fired", 0);
}

/** An entity as `inspect` showed it when `ticks` ticks had run; by default, at the end. */
export function entityAt(run: CombatRun, id: string, ticks?: number): EntityView {
  return expectPresent(
    `${run.label}: entity ${id}`,
    stateAt(run, ticks).entities.find((entity) => entity.id === id),
  );
}

export function itemAt(run: CombatRun, entity: string, id: string, ticks?: number): ItemView {
  return expectPresent(
    `${run.label}: item ${id} of ${entity}`,
    entityAt(run, entity, ticks).items.find((item) => item.id === id),
  );
}

/** The raider's cannon as `inspect` showed it. */
export function cannonAt(run: CombatRun, ticks?: number): WeaponView {
  return expectPresent(`${run.label}: weapon state of the cannon`, itemAt(run, RAIDER, "cannon", ticks).weapon);
}
