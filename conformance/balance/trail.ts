/** A value at the end of a pointer. */
export type Scalar = number | string | boolean;

/** More different numbers than this need not be counted. */
const MAX_DISTINCT = 64;

/** What one build gave in one field, fight after fight: enough to tell a measure from an id, a clock or a roll. */
export class Trail {
  /** The fights that had the field. */
  fights = 0;
  /** Of the numbers. */
  count = 0;
  least = Infinity;
  most = -Infinity;
  isWhole = true;
  readonly distinct = new Set<number>();
  /** Every value so far was its fight's seed. */
  isEcho = true;
  /** Two fights gave other values. */
  valuesVary = false;
  #rises = 0;
  #hasFallen = false;
  #first: readonly Scalar[] | undefined;

  add(values: readonly Scalar[], numbers: readonly number[], seeds: readonly string[]): void {
    if (values.length === 0) return;
    const first = (this.#first ??= values);
    this.fights += 1;
    this.valuesVary ||= values.some((value, index) => index < first.length && value !== first[index]);
    this.isEcho &&= values.every((value) =>
      seeds.some((seed) => (typeof value === "string" ? value.includes(seed) : String(value) === seed)),
    );
    const earlierMost = this.most;
    for (const number of numbers) {
      this.#hasFallen ||= number < earlierMost;
      this.least = Math.min(this.least, number);
      this.most = Math.max(this.most, number);
      this.isWhole &&= Number.isInteger(number);
      if (this.distinct.size < MAX_DISTINCT) this.distinct.add(number);
    }
    this.count += numbers.length;
    if (this.most > earlierMost) this.#rises += 1;
  }

  /** No number was below any of an earlier fight, and new heights kept coming. Dice never do that. */
  get onlyRises(): boolean {
    return !this.#hasFallen && this.#rises > 10;
  }

  /** Its numbers seldom repeat, or are more than a die has sides. */
  get isFineGrained(): boolean {
    return this.distinct.size > Math.max(20, Math.min(50, this.count / 2));
  }
}
