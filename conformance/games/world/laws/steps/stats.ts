import type { WorldGood } from "proofhouse/game";
import { ticksOf } from "../../../combat/formulas/numbers.ts";
import { show } from "../../../combat/laws/steps/mismatch.ts";
import { type Modifier, ratedValue, scaleOf } from "../../formulas/upkeep.ts";
import { heldBy, holdingsFault, stow } from "./cargo.ts";
import { fault, type Fault, isAbove, mismatch, outside, topic, type Topic } from "./faults.ts";
import type { OrderRule } from "./order.ts";
import { kelvinOf, note, type Part, partNamed, ratingIn, type Ship, take, works, type World } from "./world.ts";

export const SHUTDOWN: Topic = topic(
  "hot-parts-shut-down",
  "A part shuts down exactly while it is too hot, and each change is published.",
);
const TOO_HOT = SHUTDOWN.cite(
  "world-ships#shutdown",
  "Next, each part is too hot if kelvin(part) ≥ shutdownKelvin. When that changes, world.shutdown says which way.",
);

export const STATS: Topic = topic(
  "stats-follow-their-parts",
  "A part's stat follows its heat, durability and quality, and the modifiers of working parts and of effects.",
);
const RATED = STATS.cite(
  "world-ships#stats",
  "value = max(0, lerp(best × worstShare, best, performance) × scale + constant)",
);
const MODIFIED = STATS.cite(
  "world-ships#stats",
  "The modifiers in force start with those of each working part's good, in equipment order. Then come those of each effect, in the order used.",
);
const FALLS = STATS.cite("world-ships#stats", "Past that, each may follow any curve that falls and stays within 0..1.");
const USED = STATS.cite(
  "world-ships#consumables",
  "use needs one of the good in cargo (no-stock), and an effectSeconds above 0 (not-usable). It takes that one and starts an effect with lastTick = tick + ticks(effectSeconds).",
);

const MOST_SCALE = 1_000_000;
/** This far toward shutdown or toward being destroyed, any curve that falls has fallen by a hundredth. */
const FAR_GONE = 0.75;

export const USE: OrderRule<"use", "world.used"> = {
  rule: USED,
  answers: ["world.used"],
  reasons: (world, ship, { item }) => ({
    "no-stock": heldBy(ship, item) === 0,
    "not-usable": !world.goods.get(item)?.effectSeconds,
  }),
  follow(world, ship, { item }, answer) {
    const good = world.goods.get(item)!;
    const lastTick = world.tick + ticksOf(good.effectSeconds, world.rate);
    stow(ship, item, -1);
    ship.effects.push({ good, lastTick, isEarly: answer.lastTick < lastTick });
    ship.marks.add("rerated").add("unsure");
    const readings = [lastTick, lastTick - 1].map((each) => ({ item, lastTick: each }));
    note(
      world,
      mismatch(USED, `the effect on ${ship.id}`, answer, readings),
      holdingsFault(USED, ship, answer.holdings),
    );
  },
};

/** `readings` are the temperatures that a build may go by: those after the tick's heat, and those before. */
export function judgeShutdown(world: World, ship: Ship, readings: number[][]): void {
  const changes = take(world, "world.shutdown", ({ entity }) => entity === ship.id);
  for (const { item, active } of changes) {
    const part = partNamed(ship, item);
    if (active === part.isHot && !part.isWrecked)
      note(world, fault(TOO_HOT, `world.shutdown of ${item} of ${ship.id} changes nothing`));
    part.isHot = active;
  }
  for (const part of ship.parts) {
    const kelvins = readings.map((each) => kelvinOf(part, each));
    if (part.isWrecked || kelvins.some((kelvin) => isAbove(kelvin, part.good.shutdownKelvin) !== !part.isHot)) continue;
    note(
      world,
      fault(TOO_HOT, `${part.id} of ${ship.id} is ${part.isHot ? "" : "not "}shut down at ${show(kelvins[0])} K`),
    );
  }
}

/** One stat of a part: how it is worked out, and what the build shows of it. */
export interface Rating {
  stat: string;
  best: number;
  worstShare: number;
  limits: readonly [least: number, most: number];
  shown: number | undefined;
}

/** The modifiers in force on a ship, and those that a build may or may not count. */
interface Forces {
  inForce: Modifier[];
  doubtful: Modifier[];
}

export function forcesOn(world: World, ship: Ship, modifiersOf: (good: WorldGood) => Modifier[]): Forces {
  const forces: Forces = { inForce: [], doubtful: [] };
  for (const { good } of [...ship.parts.filter(works), ...ship.effects]) forces.inForce.push(...modifiersOf(good));
  for (const effect of ship.effects) {
    // An effect that began a tick early also ends so, and whether two of one good add up binds only at parity.
    const isEnding = effect.isEarly && effect.lastTick === world.tick + 1;
    if (isEnding || ship.effects.some((other) => other !== effect && other.good === effect.good))
      forces.doubtful.push(...modifiersOf(effect.good));
  }
  return forces;
}

function faultAt(
  ship: Ship,
  part: Part,
  rating: Rating,
  kelvin: number,
  modifiers: Modifier[],
): Fault | false | undefined {
  const { quality, idealKelvin, shutdownKelvin } = part.good;
  const { stat, best, worstShare, limits, shown } = rating;
  const valueAt = (performance: number): number =>
    Math.min(limits[1], Math.max(limits[0], ratedValue(best, worstShare, performance, modifiers)));
  const what = `the ${stat} of ${part.id} of ${ship.id}`;
  const heat = (kelvin - idealKelvin) / (shutdownKelvin - idealKelvin);
  const wear = 1 - part.durability / part.design.durability;
  const size =
    best * Math.max(1, worstShare) * Math.max(1, scaleOf(modifiers)) +
    Math.max(0, ...modifiers.map((each) => Math.abs(each.constant)));
  const isWhole = !ship.marks.has("hit") ? Math.abs(wear) < 1e-6 : wear === 0;
  if (shown === undefined || (isWhole && isAbove(kelvin, idealKelvin) === false))
    return mismatch(modifiers.length > 0 ? MODIFIED : RATED, what, shown, [valueAt(quality)], size);
  const ends = [valueAt(0), valueAt(quality * (Math.max(heat, wear) >= FAR_GONE ? 0.99 : 1))];
  return outside(FALLS, what, shown, [Math.min(...ends), Math.max(...ends)], size);
}

/** `readings` are the temperatures that a build may go by. */
export function ratingFault(
  ship: Ship,
  part: Part,
  rating: Rating,
  { inForce, doubtful }: Forces,
  readings: number[][],
): Fault | false | undefined {
  if (doubtful.some(({ stat }) => stat === rating.stat)) return undefined;
  const modifiers = inForce.filter(({ stat }) => stat === rating.stat);
  if (scaleOf(modifiers.filter(({ scale }) => scale > 1)) > MOST_SCALE) return undefined;
  const faults = readings.map((kelvins) => faultAt(ship, part, rating, kelvinOf(part, kelvins), modifiers));
  return faults.every(Boolean) && faults[0];
}

export function judgeRatings(world: World, ship: Ship, readings: number[][]): void {
  ship.effects = ship.effects.filter(({ lastTick }) => world.tick < lastTick);
  const forces = forcesOn(world, ship, ({ modifiers }) => modifiers);
  for (const part of ship.parts) {
    const { stat, best, good } = part;
    if (!stat || !works(part)) continue;
    const limits = [0, stat === "accuracy" ? 1 : Infinity] as const;
    const rating = { stat, best, worstShare: good.worstShare, limits, shown: ratingIn(ship.after, part) };
    note(world, ratingFault(ship, part, rating, forces, readings));
  }
}
