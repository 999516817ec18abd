// The one test behind every measure. A mean, a share and a count per fight are each a sum divided by a size.
//
// A seed gives one pair of fights, and so one number: how much further from the common ratio the build's fight lies than
// the other's. If the builds have the same odds, that number is as likely to be positive as negative, whatever its
// spread, however its records hang together, and whether or not the builds share their dice. The total of these numbers
// over the root of their total square is then a z-score that no heavy tail can inflate. For yes-or-no outcomes this is
// McNemar's test.
import jStat from "jstat";

/** Something of the expected build, and the same of the build under test. */
export type Pair<Value> = [expected: Value, seen: Value];

/** A difference of the size called `missable` is found nine times in ten. */
export const POWER_SCORE = jStat.normal.inv(0.9, 0, 1);

/** What a test found. Differences are the build's ratio less the expected one. */
export interface Outcome {
  ratios: Pair<number>;
  pValue: number;
  isSignificant: boolean;
  low: number;
  high: number;
  /** The difference in standard errors. Unlike the z-score, it has no ceiling, so it can rank differences. */
  strength: number;
  /** Absent where too few fights had it for any difference to show. */
  missable?: number;
}

/** The z-score that a test must pass, if it may err with this chance. */
export function criticalScore(chance: number): number {
  return -jStat.normal.inv(chance / 2, 0, 1);
}

/** Running totals over pairs of fights, in memory that does not grow. */
export class Ratio {
  /** The pairs in which either size was above 0. */
  fights = 0;
  /** Of four terms: the expected sum and size, and how much greater the build's sum and size are. */
  #totals = [0, 0, 0, 0];
  /** Of each term times each term. Taking the differences first keeps them exact where the fights are alike. */
  #products: number[] = Array(16).fill(0);

  add(expectedSum: number, expectedSize: number, seenSum: number, seenSize: number): void {
    if (expectedSize === 0 && seenSize === 0) return;
    this.fights += 1;
    const terms = [expectedSum, expectedSize, seenSum - expectedSum, seenSize - expectedSize];
    for (let row = 0; row < 4; row++) {
      const term = terms[row]!;
      if (term === 0) continue;
      this.#totals[row]! += term;
      for (let column = 0; column < 4; column++) this.#products[row * 4 + column]! += term * terms[column]!;
    }
  }

  copy(): Ratio {
    const copy = new Ratio();
    [copy.fights, copy.#totals, copy.#products] = [this.fights, [...this.#totals], [...this.#products]];
    return copy;
  }

  get sums(): Pair<number> {
    return [this.#totals[0]!, this.#totals[0]! + this.#totals[2]!];
  }

  get sizes(): Pair<number> {
    return [this.#totals[1]!, this.#totals[1]! + this.#totals[3]!];
  }

  get ratios(): Pair<number> {
    const { sums, sizes } = this;
    return [sums[0] / sizes[0], sums[1] / sizes[1]];
  }

  /** The standard error of the difference, if the builds have the same odds. */
  get nullError(): number {
    const { sums, sizes } = this;
    const common = (sums[0] + sums[1]) / (sizes[0] + sizes[1]);
    return this.#rootOfSquares([0, 0, 1, -common]) / this.#meanSize;
  }

  /** The harmonic mean, which turns a total of the pairs' numbers into a difference of ratios. */
  get #meanSize(): number {
    const [expected, seen] = this.sizes;
    return (2 * expected * seen) / (expected + seen);
  }

  /** The root of the total, over all pairs, of the square of the four terms so weighted. */
  #rootOfSquares(weights: number[]): number {
    const weigh = (product: number, index: number): number => product * weights[index >> 2]! * weights[index % 4]!;
    return Math.sqrt(
      Math.max(
        0,
        this.#products.map(weigh).reduce((total, each) => total + each),
      ),
    );
  }

  /** The standard error of the difference, with each build about its own ratio. */
  get #error(): number {
    const { ratios, sizes } = this;
    const [perExpected, perSeen] = [1 / sizes[0], 1 / sizes[1]];
    const ofSize = ratios[0] * perExpected - ratios[1] * perSeen;
    return this.#rootOfSquares([perSeen - perExpected, ofSize, perSeen, -ratios[1] * perSeen]);
  }

  /** Tests at a chance of error. Both sizes must be above 0. `step` is how far one changed value would move a sum. */
  test(chance: number, step: number): Outcome {
    const { ratios, fights, nullError } = this;
    const difference = ratios[1] - ratios[0];
    const critical = criticalScore(chance);
    // No score is truly above the root of the number of pairs; rounding alone could put it there.
    const score = difference === 0 ? 0 : Math.min(Math.abs(difference) / nullError, Math.sqrt(fights));
    const error = this.#error;
    const margin = -jStat.studentt.inv(chance / 2, Math.max(1, fights - 1)) * error;
    const outcome: Outcome = {
      ratios,
      pValue: jStat.ztest(score, 2),
      isSignificant: score > critical,
      low: difference - margin,
      high: difference + margin,
      strength: difference === 0 ? 0 : Math.abs(difference) / error,
    };
    if (fights <= critical ** 2) return outcome;
    // Changed values bring noise of their own, so there is a floor even where every pair agreed.
    const reach = critical / Math.sqrt(1 - critical ** 2 / fights) + POWER_SCORE;
    const floor = (step * (critical + POWER_SCORE) ** 2) / this.#meanSize / 2;
    return { ...outcome, missable: floor + Math.hypot(floor, reach * nullError) };
  }
}
