import { InputError } from "../messages/input-error.ts";
import { demandMembers, FUNCTION, TEXT } from "../messages/members.ts";
import type { Run, ScriptOf } from "../scripts/play.ts";
import type { Complaint } from "./complaint.ts";
import { findRepeat } from "./find-repeat.ts";

/** What must hold between two runs of one build, such as a fight and the same fight with a bystander. */
export interface Relation<Rules extends string = string> {
  /** In kebab-case. Its check is named after the game and this, as in `skirmish-bystander`. */
  name: string;
  claim: string;
  /** Where the rule is written: a path or a URL. */
  rule?: string;
  /**
   * Makes two scripts from any legal one, or nothing where the relation does not apply. It gets a copy of its own, with
   * the defaults filled in, and must give the same each time.
   */
  pair(script: ScriptOf<Rules>): readonly [ScriptOf<Rules>, ScriptOf<Rules>] | undefined;
  /** If the game has a state schema, each run has the state after its last tick. It may also call an expectation. */
  check(first: Run<Rules>, second: Run<Rules>): Complaint;
}

/** A relation of any game. */
// oxlint-disable-next-line no-explicit-any
export type AnyRelation = Relation<any>;

/** Declares a relation, for the `relations` of a game's fights. */
export function defineRelation<Rules extends string = string>(relation: Relation<Rules>): Relation<Rules> {
  return relation;
}

/** A copy of some data in which each text, and each key, that is one of these ids has its new name. */
export function renameIds<Value>(value: Value, names: ReadonlyMap<string, string>): Value {
  if (typeof value === "string") return (names.get(value) ?? value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => renameIds(each, names)) as Value;
  const members = Object.entries(value).map(([key, each]) => [names.get(key) ?? key, renameIds(each, names)]);
  return Object.fromEntries(members);
}

/** The checks that a game with only tapes and a reference has too. */
export const SNAPSHOT_CHECKS = ["restores", "restarts"];
/** The checks that every game with fights has, beside those of its relations. */
export const FIXED_CHECKS = ["fights", "soak", "soak-parity", ...SNAPSHOT_CHECKS];

export function demandRelations(owner: string, relations: readonly AnyRelation[]): void {
  const members = { name: TEXT, claim: TEXT, rule: TEXT, pair: FUNCTION, check: FUNCTION };
  for (const [index, relation] of relations.entries()) {
    demandMembers(`${owner}: relations[${index}]`, relation, members, ["name", "claim", "pair", "check"]);
    if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(relation.name))
      throw new InputError(`${owner}: relations[${index}]: the name must be in kebab-case, saw "${relation.name}"`);
  }
  const twice = findRepeat([...FIXED_CHECKS, ...relations.map(({ name }) => name)]);
  if (twice !== undefined) throw new InputError(`${owner}: the name "${twice}" is taken; give the relation another`);
}
