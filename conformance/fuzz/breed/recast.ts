// A command of one tape names the things of that tape. To play in another, it needs a new cast.
import type { AnyCommand, Script } from "../../../schemas/generated/types.ts";
import { isObject } from "../../wire/canonical.ts";
import type { Random } from "../random.ts";
import type { Pool } from "./pool.ts";
import { type Holder, isKeyedByIds, scalarsOf, sitesOf, tagKeyOf, tagOf } from "./sites.ts";

/** For each name of one scenario, the name that stands for it in another. */
export type Cast = Map<unknown, unknown>;

/**
 * Pairs the things of two scenarios at random, place by place. A thing is paired whole, so names that belong together,
 * such as a player and that player's weapons, stay together.
 */
export function castBetween(from: Script, to: Script, pool: Pool, random: Random): Cast {
  const cast: Cast = new Map();
  const scalars = scalarsOf(from);
  const fromIds = new Set<unknown>();

  function name(left: unknown, right: unknown, isId: boolean): void {
    // Where a name is both given and referred to, the place that gives it decides.
    if (isId ? !fromIds.has(left) : !cast.has(left)) cast.set(left, right);
    if (isId) fromIds.add(left);
  }

  function pairLists(left: Holder, right: Holder, place: string): void {
    let unused: string[] = [];
    for (const key of Object.keys(left)) {
      if (unused.length === 0) unused = random.shuffled(Object.keys(right));
      const alike = unused.findIndex((other) => tagOf(right[other]) === tagOf(left[key]));
      const [other] = unused.splice(Math.max(0, alike), 1);
      if (other === undefined) return;
      if (!Array.isArray(left)) name(key, other, true);
      pair(left[key], right[other], `${place}/*`, false);
    }
  }

  function pair(left: unknown, right: unknown, place: string, isId: boolean): void {
    if (typeof left !== typeof right || Array.isArray(left) !== Array.isArray(right)) return;
    if (typeof left === "string" || (typeof left === "number" && isId)) return name(left, right, isId);
    if (Array.isArray(left) || (isKeyedByIds(left, scalars) && right))
      return pairLists(left as Holder, right as Holder, place);
    if (!isObject(left) || !isObject(right)) return;
    for (const key of Object.keys(left)) {
      if (key === tagKeyOf(left)) continue;
      pair(left[key], right[key], `${place}${tagOf(left)}/${key}`, pool.idKeysAt(place).includes(key));
    }
  }

  pair(from.scenario, to.scenario, "scenario", false);
  return cast;
}

/** A copy of a value, with its texts renamed. */
export function renamed<Value>(value: Value, cast: Cast): Value {
  if (typeof value === "string") return (cast.get(value) ?? value) as Value;
  if (Array.isArray(value)) return value.map((element) => renamed(element, cast)) as Value;
  if (!isObject(value)) return value;
  const tagKey = tagKeyOf(value);
  const members = Object.entries(value).map(([key, member]) => [key, key === tagKey ? member : renamed(member, cast)]);
  return Object.fromEntries(members);
}

/** Copies of commands, for a new cast. */
export function recast(commands: AnyCommand[], cast: Cast, pool: Pool): AnyCommand[] {
  const copies = renamed(commands, cast);
  if (pool.numberedPlaces.size === 0) return copies;
  for (const { place, holder, key, value } of sitesOf({ scenario: { rules: "" }, commands: copies, ticks: 1 })) {
    if (typeof value === "number" && pool.numberedPlaces.has(place)) holder[key] = cast.get(value) ?? value;
  }
  return copies;
}
