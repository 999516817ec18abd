import type { Shard } from "../../schemas/generated/types.ts";

/** The part of a run that one process does, and how it tells of its progress. */
export interface Share {
  /** Absent for the whole run. */
  shard?: Shard;
  /** `done` of this share's `total` things have been judged. */
  onProgress?: (done: number, total: number) => void;
}

/** Whether the thing at `position` in the whole run belongs to a shard. */
export function isInShard(position: number, shard: Shard | undefined): boolean {
  return shard === undefined || position % shard.count === shard.index - 1;
}

/** A shard's part of the whole run's list, each with its position in that list. */
export function takeShard<Item>(items: readonly Item[], shard: Shard | undefined): [position: number, item: Item][] {
  return [...items.entries()].filter(([position]) => isInShard(position, shard));
}

/** Divides a shard, or the whole run, into `parts` smaller shards that cover it exactly. */
export function splitShard(shard: Shard | undefined, parts: number): Shard[] {
  const { index, count } = shard ?? { index: 1, count: 1 };
  return Array.from({ length: parts }, (_, part) => ({ index: index + part * count, count: count * parts }));
}
