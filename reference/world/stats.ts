import type { ItemDesign, WorldGood, WorldModifier, WorldUse } from "../../schemas/generated/types.ts";
import { isWorking } from "../combat/entities.ts";
import type { Item } from "../combat/state.ts";
import { clamp01, lerp, sum, ticksFor } from "../numbers.ts";
import { goodNamed, heldOf, holdingsOf, stow } from "./cargo.ts";
import { report, type Refusal } from "./report.ts";
import { kelvinOf } from "./ships.ts";
import type { Part, Rated, Scene, Ship, World } from "./state.ts";

/** Keeps any number of scales from overflowing. */
const MAX_SCALE = 1_000_000;

function unmodified(stat: Rated["stat"], best: number): Rated {
  return { stat, best, value: best };
}

export function ratedStat(design: ItemDesign, { role }: WorldGood): Rated | undefined {
  if (design.kind === "weapon") return unmodified("damage", design.damage);
  if (design.kind === "targeting") return unmodified("accuracy", design.accuracy);
  switch (role?.kind) {
    case "thruster":
      return unmodified("thrust", role.thrust);
    case "reactor":
      return unmodified("output", role.output);
    case "radiator":
      return unmodified("cooling", role.cooling);
    case "sensor":
      return unmodified("sensitivity", role.sensitivity);
    case "tractor":
      return unmodified("pull", role.pull);
  }
}

/** Makes a part of an item that combat has just fitted. */
export function equip(world: World, item: Item): Part {
  const good = goodNamed(world, item.stats.id);
  return { ...item, good, rated: ratedStat(item.stats, good), switchedOn: true, overheated: false, heatPassed: 0 };
}

export function use(scene: Scene, { item }: WorldUse): Refusal {
  const { world, zone, ship } = scene;
  if (heldOf(ship, item) === 0) return "no-stock";
  const good = goodNamed(world, item);
  if (good.effectSeconds === 0) return "not-usable";
  stow(ship, item, -1);
  const lastTick = zone.tick + ticksFor(good.effectSeconds, zone.tickRate);
  ship.effects.push({ good, lastTick });
  report(scene, { kind: "world.used", item, lastTick, holdings: holdingsOf(ship) });
}

/** What a part's heat, wear and quality, and the modifiers that name it, make of one of its stats. */
export function ratedValue(
  ship: Ship,
  part: Part,
  rated: { stat: string; best: number },
  worstShare: number,
  inForce: { stat: string; scale: number; constant: number }[],
): number {
  const { idealKelvin, shutdownKelvin, quality } = part.good;
  const heat = clamp01((shutdownKelvin - kelvinOf(ship, part)) / (shutdownKelvin - idealKelvin));
  const performance = heat * (part.durability / part.stats.durability) * quality;
  const modifiers = inForce.filter(({ stat }) => stat === rated.stat);
  const scale = modifiers.reduce((product, each) => Math.min(MAX_SCALE, product * each.scale), 1);
  const constant = sum(modifiers.map((each) => each.constant));
  return Math.max(0, lerp(rated.best * worstShare, rated.best, performance) * scale + constant);
}

function rate(ship: Ship, part: Part, rated: Rated, inForce: WorldModifier[]): void {
  rated.value = ratedValue(ship, part, rated, part.good.worstShare, inForce);
  if (part.kind === "weapon") part.stats.damage = rated.value;
  if (part.kind === "targeting") part.stats.accuracy = rated.value = Math.min(1, rated.value);
}

/** The goods whose modifiers are in force on a ship. */
export function activeGoods(ship: Ship): WorldGood[] {
  return [...ship.items.filter(isWorking), ...ship.effects].map(({ good }) => good);
}

/** Settles which parts work in the next tick, and how well. */
export function stepStats(scene: Scene): void {
  const { zone, ship } = scene;
  for (const part of ship.items) {
    const active = kelvinOf(ship, part) >= part.good.shutdownKelvin;
    if (active !== part.overheated) report(scene, { kind: "world.shutdown", item: part.id, active });
    part.overheated = active;
    part.enabled = part.switchedOn && !active;
  }
  ship.effects = ship.effects.filter(({ lastTick }) => zone.tick < lastTick);
  const inForce = activeGoods(ship).flatMap(({ modifiers }) => modifiers);
  for (const part of ship.items) {
    if (part.rated) rate(ship, part, part.rated, inForce);
  }
}
