// A state often holds its units under ids that are new in each play, such as GUIDs. Under those, no field of one
// build's state would ever meet the other's.
import { isObject } from "../wire/canonical.ts";

/** Follows the states of one build through several plays of one fight. */
export class DrawnKeys {
  readonly #ofFirstPlay = new Set<string>();
  #names: Map<string, string> | undefined;
  /** A later play has had a key that the first did not. */
  hasAny = false;

  /** From now on, a key that the first play did not have is renamed by its first appearance. */
  startNextPlay(): void {
    this.#names = new Map();
  }

  rename(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((element) => this.rename(element));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [this.#nameOf(key), this.rename(member)]));
  }

  #nameOf(key: string): string {
    if (!this.#names) this.#ofFirstPlay.add(key);
    if (!this.#names || this.#ofFirstPlay.has(key)) return key;
    this.hasAny = true;
    if (!this.#names.has(key)) this.#names.set(key, `id ${this.#names.size + 1}`);
    return this.#names.get(key)!;
  }
}
