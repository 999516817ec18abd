const PUBLISHED_ROUNDING = 1e-6;
/** Twice float32's unit of rounding. */
const FLOAT32_ERROR = 1.2e-7;

/** Whether two sums of `terms` published numbers, none larger than `scale`, could be one value. */
export function addsUp(seen: number, expected: number, terms: number, scale: number): boolean {
  return Math.abs(seen - expected) <= (terms + 2) * (PUBLISHED_ROUNDING + FLOAT32_ERROR * Math.abs(scale));
}
