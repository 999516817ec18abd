/**
 * Numbers the ids of one side by first appearance. Ids that first appear together, as keys with equal values, have no
 * order that both sides would agree on, so they share a number until a later record tells them apart.
 */
export class Aliases {
  readonly #numbers = new Map<string, number>();
  /** How many ids have each number, from 1. */
  readonly #sizes: number[] = [Infinity];

  /** 0 for an id that has not appeared. */
  peek(id: string): number {
    return this.#numbers.get(id) ?? 0;
  }

  /** The number of ids that appear alike, and so far had one number. From here on they are apart from any others. */
  take(ids: readonly string[]): number {
    const old = this.peek(ids[0]!);
    if (this.#sizes[old] === ids.length) return old;
    this.#sizes[old]! -= ids.length;
    const fresh = this.#sizes.push(ids.length) - 1;
    for (const id of ids) this.#numbers.set(id, fresh);
    return old || fresh;
  }
}
