import type { AnyRecord, AnyScenario } from "../../schemas/generated/types.ts";
import { demandMembers, FUNCTION, TEXT } from "../messages/members.ts";

/** How a law was broken, in words. Nothing, or `false` as `broken && "…"` gives, means that it holds. */
export type Complaint = string | undefined | null | false | void;

/** Follows one fight. Its memory must not grow with the length of the fight. */
export interface Watcher<Published = AnyRecord, State = Record<string, unknown>> {
  /** Takes the next record, which already fits its schema. */
  see?(record: Published): Complaint;
  /** Takes the state when `ticksRun` ticks have run, from 0 on, after the records so far. The law must need `state`. */
  seeState?(state: State, ticksRun: number): Complaint;
  /** Runs after the last record of a whole fight. For a plain log, which does not say when it ended, it gets Infinity. */
  end?(lastTick: number): Complaint;
}

/** What is known of a fight before its first record. */
export interface Fight<Scenario = AnyScenario> {
  /** A plain log has none, so a law that reads it must need `scenario`. */
  scenario: Scenario;
  /** The log may be cut at either end. */
  partial: boolean;
}

export type LawNeed = "scenario" | "state";

/** What every honest fight obeys, whatever its script. */
export interface Law<Published = AnyRecord, Scenario = AnyScenario, State = Record<string, unknown>> {
  /** In kebab-case, as failures show it. */
  name: string;
  claim: string;
  /** Where one of these is not at hand, as in a plain log, the law is not run and the report says so. */
  needs?: readonly LawNeed[];
  watch(fight: Fight<Scenario>): Watcher<Published, State>;
}

/** A law about any game's records. */
export type AnyLaw = Law<never, never, never>;

/** Declares a law. Name the type of its records, as in `defineLaw<SkirmishRecord>(…)`, to have their fields checked. */
// oxlint-disable-next-line no-explicit-any
export function defineLaw<Published = Record<string, any>, Scenario = Record<string, any>, State = Record<string, any>>(
  law: Law<Published, Scenario, State>,
): Law<Published, Scenario, State> {
  return law;
}

const isNeeds = (needs: unknown): boolean =>
  Array.isArray(needs) && needs.every((need) => need === "scenario" || need === "state");

export function demandLaw(owner: string, law: AnyLaw): void {
  const needs = ['a list of "scenario" and "state"', isNeeds] as const;
  demandMembers(owner, law, { name: TEXT, claim: TEXT, needs, watch: FUNCTION }, ["name", "claim", "watch"]);
}
