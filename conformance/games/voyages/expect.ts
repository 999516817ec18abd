// What the proofs of voyages say again and again.
import {
  expectMatch,
  expectPresent,
  expectThat,
  type Run,
  stateAt,
  type VoyagesPopulationView,
  type VoyagesShipView,
  type VoyagesZoneView,
} from "proofhouse/game";
import { RAIDER } from "../combat/scripts/commands.ts";
import { sortStacks, type WorldRun } from "../world/expect.ts";

export type VoyagesRun = Run<"voyages">;

/** For the world's expectations, which pass over what voyages add. */
export function inWorld(run: VoyagesRun): WorldRun {
  return run as unknown as WorldRun;
}

/** By default, the raider's at the end. */
export function progressAt(run: VoyagesRun, ticks?: number, id: string = RAIDER): VoyagesShipView {
  const view = stateAt(run, ticks).voyages.ships.find((each) => each.id === id);
  return expectPresent(`${run.label}: voyages of ${id}`, view);
}

/** By default, at the end. */
export function zoneAt(run: VoyagesRun, id: string, ticks?: number): VoyagesZoneView {
  const view = stateAt(run, ticks).voyages.zones.find((each) => each.id === id);
  return expectPresent(`${run.label}: map of ${id}`, view);
}

/** By default, at the end. */
export function populationAt(run: VoyagesRun, ticks?: number): VoyagesPopulationView {
  return expectPresent(`${run.label}: the population`, stateAt(run, ticks).voyages.population);
}

export function expectNoFlaw(what: string, flaw: string | undefined): void {
  expectThat(what, flaw, flaw === undefined, "no flaw");
}

/** The records of a run's tasks are these, in order. */
export function expectWork(run: VoyagesRun, expected: object[]): void {
  const seen = run.records.filter((record) => "task" in record);
  expectMatch(`${run.label}: records of tasks`, sortStacks(seen), sortStacks(expected));
}

export function ended(outcome: string, fields: object = {}): object {
  return { kind: "voyages.ended", outcome, ...fields };
}
