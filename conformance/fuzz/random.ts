import { createHash } from "node:crypto";
import tychei from "seedrandom/lib/tychei.js";

/** A number that stands for a text, as the seed of a generator. */
export function hashSeed(text: string): number {
  return createHash("sha256").update(text).digest().readInt32BE();
}

/** Draws that depend on one text alone. */
export class Random {
  /** From 0 up to 1. */
  readonly fraction: () => number;

  constructor(seed: string) {
    this.fraction = tychei(createHash("sha256").update(seed).digest("hex"));
  }

  /** A whole number from 0 up to `count`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  /** One of a list that is not empty, as often as its weight says. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let left = this.fraction() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => (left -= weightOf(item)) < 0) ?? items.at(-1)!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const ranked = items.map((item) => ({ item, rank: this.fraction() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
