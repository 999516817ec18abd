// How far two numbers may lie apart because a build computes in float32 and publishes six decimals.

/** One step of the sixth decimal, and a little for the subtraction that measures it. */
const PUBLISHED_STEP = 1.000001e-6;
/** One step in the last place of a float32, as a share of its size. */
const FLOAT32_STEP = 2 ** -23;
const FLOAT32_EXACT_INTEGERS = 2 ** 24;

/** Room for a value after much arithmetic: wide, but well under the 10^-3 that proofs keep from an edge. */
export function roomAround(size: number): number {
  return 1e-4 + 1e-5 * Math.abs(size);
}

/** Whether a number is the expected one, with that room. Two whole numbers must be equal. */
export function isNear(seen: number, expected: number): boolean {
  if (Number.isInteger(seen) && Number.isInteger(expected)) return seen === expected;
  return Math.abs(seen - expected) <= roomAround(expected);
}

/** Whether two sums of `terms` published numbers, none larger than `scale`, could be one value. */
export function addsUp(seen: number, expected: number, terms: number, scale: number): boolean {
  return Math.abs(seen - expected) <= (terms + 2) * (PUBLISHED_STEP + FLOAT32_STEP * Math.abs(scale));
}

/** Whether two numbers are as close as a float32 and a double computation of one value would be: a few last places. */
export function isFloat32Error(seen: unknown, expected: unknown): boolean {
  if (typeof expected !== "number" || typeof seen !== "number") return false;
  const size = Math.max(Math.abs(expected), Math.abs(seen));
  if (Number.isInteger(expected) && Number.isInteger(seen) && size <= FLOAT32_EXACT_INTEGERS) return false;
  const published = [expected, seen].every((value) => Number(value.toFixed(6)) === value);
  return Math.abs(expected - seen) <= size * 4 * FLOAT32_STEP + (published ? PUBLISHED_STEP : 0);
}
