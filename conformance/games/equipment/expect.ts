// What the equipment's proofs say again and again.
import {
  type EquipmentDeviceView,
  type EquipmentRecord,
  type EquipmentShipView,
  expectMatch,
  expectPresent,
  type Run,
  stateAt,
} from "proofhouse/game";
import { RAIDER } from "../combat/scripts/commands.ts";
import type { WorldRun } from "../world/expect.ts";

export type EquipmentRun = Run<"equipment">;

/** The same run, for the world's expectations. */
export function inWorld(run: EquipmentRun): WorldRun {
  return run as unknown as WorldRun;
}

/** What the equipment rules show of the raider when `ticks` ticks had run; by default, at the end. */
export function rigAt(run: EquipmentRun, ticks?: number): EquipmentShipView {
  const ship = stateAt(run, ticks).equipment.ships.find(({ id }) => id === RAIDER);
  return expectPresent(`${run.label}: the equipment of the raider`, ship);
}

export function deviceAt(run: EquipmentRun, item: string, ticks?: number): EquipmentDeviceView {
  const device = rigAt(run, ticks).devices.find((each) => each.item === item);
  return expectPresent(`${run.label}: device ${item} of the raider`, device);
}

/** A run's records of one kind are these, in order. */
export function expectAll(run: EquipmentRun, kind: EquipmentRecord["kind"], expected: object[]): void {
  const seen = run.records.filter((record) => record.kind === kind);
  expectMatch(`${run.label}: ${kind} records`, seen, expected);
}

/** The ticks in which a weapon fired. */
export function expectFiredAt(run: EquipmentRun, weapon: string, ticks: number[]): void {
  const seen = run.records.flatMap((each) => (each.kind === "shot.fired" && each.weapon === weapon ? [each.tick] : []));
  expectMatch(`${run.label}: ticks in which ${weapon} fired`, seen, ticks);
}
