// A script as a tree of places. Changes name places and not indexes, so any number of them can be made together.
import type { Script } from "../../schemas/generated/types.ts";
import { isObject } from "../wire/canonical.ts";

export interface Place {
  value: unknown;
  /** A number for an element of a list. */
  key: string | number;
  parent?: Place;
  children: Place[];
  depth: number;
  /** Equal for places that play one part, such as `/commands/*:fire/weapon`. */
  shape: string;
  /** The command that it is, or is in. */
  command?: Place;
}

/** Sets a value, adds to a number, or with neither takes the place out. */
export interface Change {
  place: Place;
  to?: unknown;
  by?: number;
}

export interface Tree {
  root: Place;
  commands: Place[];
  /** All that is in the scenario or in a command, the shallowest first, but for what the protocol demands. */
  places: Place[];
}

export const isRemoval = ({ to, by }: Change): boolean => to === undefined && by === undefined;

export const isElement = ({ key }: Place): boolean => typeof key === "number";

export const isContainer = ({ value }: Place): boolean => typeof value === "object" && value !== null;

function stepOf(key: Place["key"], value: unknown): string {
  if (typeof key === "string") return key;
  return isObject(value) && typeof value.kind === "string" ? `*:${value.kind}` : "*";
}

function isProtocol({ key, parent, command, depth }: Place): boolean {
  if (depth < 2 || command?.parent === parent) return true;
  return command ? parent === command && (key === "tick" || key === "kind") : depth === 2 && key === "rules";
}

export function plantTree(script: Script): Tree {
  const root: Place = { value: script, key: "", children: [], depth: 0, shape: "" };
  const all = [root];
  for (const parent of all) {
    if (!isContainer(parent)) continue;
    for (const [name, value] of Object.entries(parent.value as object)) {
      const key = Array.isArray(parent.value) ? Number(name) : name;
      const shape = `${parent.shape}/${stepOf(key, value)}`;
      const place: Place = { value, key, parent, children: [], depth: parent.depth + 1, shape };
      place.command = parent.shape === "/commands" ? place : parent.command;
      parent.children.push(place);
      all.push(place);
    }
  }
  const commands = root.children.find(({ key }) => key === "commands")!.children;
  return { root, commands, places: all.filter((place) => !isProtocol(place)) };
}

/** A place, and each that holds it, from the nearest on. */
export function lineage(place: Place): Place[] {
  return place.parent ? [place, ...lineage(place.parent)] : [place];
}

/** A place and all that is in it. */
export function descendants(place: Place): Place[] {
  const all = [place];
  for (const { children } of all) for (const child of children) all.push(child);
  return all;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

export function applyChanges({ root }: Tree, changes: readonly Change[]): Script {
  const byPlace = groupBy(changes, ({ place }) => place);
  const touched = new Set([...byPlace.keys()].flatMap(lineage));

  function render(place: Place): unknown {
    if (!touched.has(place)) return place.value;
    const own = byPlace.get(place);
    if (own?.some(isRemoval)) return undefined;
    if (own) return own.reduce((value, { to, by }) => (by ? (value as number) + by : to), place.value);
    const members = place.children.map((child) => [child.key, render(child)] as const);
    const left = members.filter(([, value]) => value !== undefined);
    return Array.isArray(place.value) ? left.map(([, value]) => value) : Object.fromEntries(left);
  }

  return render(root) as Script;
}
