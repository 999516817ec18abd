// What the proofs of stations say again and again.
import {
  expectMatch,
  expectPresent,
  type Run,
  stateAt,
  type StationsLot,
  type StationsOffered,
  type StationsShipView,
} from "proofhouse/game";
import { lengthOf } from "../combat/formulas/plane.ts";
import { RAIDER } from "../combat/scripts/commands.ts";
import * as inWorld from "../world/expect.ts";

export type StationsRun = Run<"stations">;

/** These rules' states and records contain the world's, so its expectations can read them. */
function overStations<Rest extends unknown[], Result>(
  read: (run: inWorld.WorldRun, ...rest: Rest) => Result,
): (run: StationsRun, ...rest: Rest) => Result {
  return (run, ...rest) => read(run as object as inWorld.WorldRun, ...rest);
}

export const shipAt = overStations(inWorld.shipAt);
export const partAt = overStations(inWorld.partAt);
export const expectShip = overStations(inWorld.expectShip);
export const expectRefusals = overStations(inWorld.expectRefusals);
export const expectOnlyRefusals = overStations(inWorld.expectOnlyRefusals);

export function expectPublished(
  run: StationsRun,
  kind: StationsRun["records"][number]["kind"],
  expected: object[],
): void {
  overStations(inWorld.expectPublished)(run, kind as never, expected);
}

function rank({ entity, owner, bay, item }: StationsLot): string {
  return [entity, owner, bay, item].join("/");
}

/** The lots with these fields: by place and good, and then the best and the largest first. */
export function lotsAt(run: StationsRun, where: Partial<StationsLot>, ticks?: number): StationsLot[] {
  const fields = Object.entries(where) as [keyof StationsLot, unknown][];
  return stateAt(run, ticks)
    .stations.lots.filter((lot) => fields.every(([field, value]) => lot[field] === value))
    .toSorted((a, b) => b.quality - a.quality || b.condition - a.condition || b.quantity - a.quantity)
    .toSorted((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

export function expectLots(
  run: StationsRun,
  where: Partial<StationsLot>,
  expected: Partial<StationsLot>[],
  ticks: number = run.script.ticks,
): void {
  expectMatch(`${run.label}: lots ${JSON.stringify(where)} after ${ticks} ticks`, lotsAt(run, where, ticks), expected);
}

/** What these rules add to a ship's state. */
export function extrasAt(run: StationsRun, id: string = RAIDER, ticks?: number): StationsShipView {
  const ship = stateAt(run, ticks).stations.ships.find((each) => each.id === id);
  return expectPresent(`${run.label}: stations.ships of ${id}`, ship);
}

/** The actions of one answer that have these commands, each as its command, its target if any, and its reason. */
export function actionsIn({ actions }: StationsOffered, ...commands: string[]): string[] {
  return actions
    .filter(({ command }) => commands.includes(command))
    .map(({ command, target, reason }) => `${command}${target === null ? "" : ` ${target}`}: ${reason ?? "on offer"}`);
}

/** The size of the raider's pull on its load, in the last tick before a state. */
export function pullAt(run: StationsRun, ticks?: number): number {
  const hitch = stateAt(run, ticks).stations.hitches?.find(({ entity }) => entity === RAIDER);
  return lengthOf(expectPresent(`${run.label}: the hitch of the raider`, hitch).pull);
}
