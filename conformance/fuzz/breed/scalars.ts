// New numbers and seeds, made from old ones.
import type { Random } from "../random.ts";
import type { Child } from "./child.ts";
import type { Site } from "./sites.ts";

const SEED_FIELD = /seed|salt|rng|nonce/i;
/** Where a port's narrower integer ends. */
const WIDTHS = [2 ** 7, 2 ** 8, 2 ** 15, 2 ** 16];
const SMALL_SEED_DIGITS = 4;

export function isSeed({ field, value }: Site): boolean {
  return SEED_FIELD.test(field) && (typeof value === "string" || Number.isInteger(value));
}

/** Another text of the same form: digits stay digits, and no number grows past what held it. */
export function otherDigits(text: string, random: Random): string {
  const isHex = /^(0x)?[\da-f-]{8,}$/i.test(text) && /[a-f]/i.test(text);
  if (isHex) return text.replace(/(?<!^)[\da-f]/gi, () => random.below(16).toString(16));
  return text.replace(/\d+/g, (digits) =>
    digits.length === 1
      ? String(random.below(10))
      : `${1 + random.below(Number(digits[0]))}${digits.slice(1).replace(/\d/g, () => String(random.below(10)))}`,
  );
}

export function otherSeed(seed: string | number, random: Random): string | number {
  const small = 1 + random.below(10 ** SMALL_SEED_DIGITS - 1);
  if (typeof seed === "number") return Math.abs(seed) < small ? small : Math.floor(seed * random.fraction());
  const isLong = seed.replace(/\D/g, "").length >= SMALL_SEED_DIGITS;
  return isLong ? otherDigits(seed, random) : seed.replace(/\d*$/, String(small));
}

/** A way to move a number, by its name, and the number that it gives. `met` is another number of the same fight. */
export function moveNumber(site: Site, met: number, { pool, random, limitsAt }: Child): [way: string, to: number] {
  const value = site.value as number;
  const range = pool.rangeAt(site.place) ?? { least: value, most: value, isWhole: Number.isInteger(value) };
  const { least, most, isWhole } = range;
  const step = (random.chance(0.5) ? 1 : -1) * (isWhole ? 1 : random.pick([0.001, 0.1, 1])!);
  const near = (edge: number): number => (random.chance(0.6) ? edge : edge + step);
  const ways: [weight: number, way: string, move: () => number][] = [
    [4, "neighbour", () => value + step],
    [least < most ? 3 : 0, "between", () => least + random.fraction() * (most - least)],
    [2, "lower", () => value * random.fraction()],
    [1.5, "spend", () => near(value - met)],
    [2, "scale", () => value * random.pick([0.1, 0.25, 0.5, 0.5, 0.75, 1.5, 2, 2, 4, 10])!],
    [2, "tie", () => near(met)],
    [1, "zero", () => random.pick([0, 0, 1])!],
    [least < 0 ? 1 : 0, "negate", () => -value],
    [1, "bound", () => near(random.pick(limitsAt(site).bounds) ?? random.pick([least, most])!)],
    [site.isInCommand && isWhole ? 0.3 : 0, "width", () => near(random.pick(WIDTHS)!)],
  ];
  const [, way, move] = random.weighted(ways, ([weight]) => weight);
  const moved = move();
  // Where the tapes hold no fraction or no negative number, a server may well have no type for one.
  const tidy = isWhole
    ? Math.round(moved)
    : ["tie", "spend", "bound"].includes(way)
      ? moved
      : Number(moved.toPrecision(4));
  const isInSign = tidy >= 0 || least < 0 || way === "bound";
  return [way, isInSign && Math.abs(tidy) <= Number.MAX_SAFE_INTEGER ? tidy + 0 : 0];
}
