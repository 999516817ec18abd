// Takes a script apart into its values, and says of each at which place it stands. Values at one place, in whatever
// tape, are taken to mean the same sort of thing.
import type { Script } from "../../../schemas/generated/types.ts";
import { isObject } from "../../wire/canonical.ts";

export type Holder = Record<string | number, unknown>;

/** One value in a script. */
export interface Site {
  /** Such as `commands/*(fire)/weapon`: any index is `*`, and an object's tag follows it in brackets. */
  place: string;
  /** The end of the place, from its last key on. */
  field: string;
  holder: Holder;
  key: string | number;
  value: unknown;
  parent?: Site;
  isInCommand: boolean;
}

/** The keys that tell one shape of object from another. */
const TAG_KEYS = ["kind", "type", "$type", "op"];

export function tagKeyOf(value: unknown): string | undefined {
  return isObject(value) ? TAG_KEYS.find((key) => typeof value[key] === "string") : undefined;
}

export function tagOf(value: unknown): string {
  const key = tagKeyOf(value);
  return key === undefined ? "" : `(${(value as Holder)[key]})`;
}

export function isScalar(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

/** Every scalar in a value. */
export function scalarsOf(value: unknown, found: Set<unknown> = new Set()): Set<unknown> {
  if (isScalar(value)) found.add(value);
  else for (const member of Object.values(value as object)) scalarsOf(member, found);
  return found;
}

/** Whether an object's keys are ids, as in `{ "ann": {…}, "bob": {…} }`, and not the names of fields. */
export function isKeyedByIds(value: unknown, scalars: ReadonlySet<unknown>): value is Holder {
  return isObject(value) && Object.values(value).every(isObject) && Object.keys(value).some((key) => scalars.has(key));
}

function addChildren(parent: Site, sites: Site[], scalars: ReadonlySet<unknown>): void {
  const { value, isInCommand } = parent;
  if (isScalar(value)) return;
  const holder = value as Holder;
  const isList = Array.isArray(value) || (!isInCommand && isKeyedByIds(value, scalars));
  const [tagKey, tag] = [tagKeyOf(value), tagOf(value)];
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(holder)) {
    if (!parent.parent && key === (isInCommand ? "tick" : "rules")) continue;
    // A tag can stand in for another only in an object with the same fields.
    const name = isList ? "*" : key === tagKey ? `${key} of ${Object.keys(holder).sort()}` : String(key);
    const place = `${parent.place}${key === tagKey ? "" : tag}/${name}`;
    const field = isList ? `${parent.field}/*` : name;
    sites.push({ place, field, holder, key, value: holder[key], parent, isInCommand });
    addChildren(sites.at(-1)!, sites, scalars);
  }
}

/** The scenario and each command, which have no parent, and all that is in them but `rules` and `tick`. */
export function sitesOf(script: Script): Site[] {
  const scalars = scalarsOf(script);
  const sites: Site[] = [];
  function addRoot(place: string, holder: unknown, key: string | number): void {
    const value = (holder as Holder)[key];
    sites.push({ place, field: place, holder: holder as Holder, key, value, isInCommand: holder !== script });
    addChildren(sites.at(-1)!, sites, scalars);
  }
  addRoot("scenario", script, "scenario");
  for (const index of script.commands.keys()) addRoot("commands/*", script.commands, index);
  return sites;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
