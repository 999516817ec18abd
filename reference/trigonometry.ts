// Platforms disagree in the last bit of sine and arctangent, so both are series over the four exact operations.
const PI = 3.141592653589793;
const SINE_TERMS = 11;
const ARCTANGENT_TERMS = 12;

export function sinDegrees(degrees: number): number {
  const wrapped = degrees - 360 * Math.floor((degrees + 90) / 360);
  const radians = ((wrapped > 90 ? 180 - wrapped : wrapped) * PI) / 180;
  let series = 1;
  for (let term = SINE_TERMS; term >= 1; term--)
    series = 1 - (series * radians * radians) / (2 * term * (2 * term + 1));
  return radians * series;
}

export function cosDegrees(degrees: number): number {
  return sinDegrees(degrees + 90);
}

/** The tangent of half the angle whose tangent is given. */
function halve(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}

/** The angle, 0 to 180, between the +x axis and (x, y). It is 0 for the origin. */
export function angleDegrees(x: number, y: number): number {
  if (x < 0) return 180 - angleDegrees(-x, y);
  const divisor = x + Math.sqrt(x * x + y * y);
  if (divisor === 0) return 0;
  // Three halvings leave a tangent under 0.2, where the series converges fast.
  const tangent = halve(halve(Math.abs(y) / divisor));
  let series = 0;
  for (let term = ARCTANGENT_TERMS - 1; term >= 0; term--) series = 1 / (2 * term + 1) - series * tangent * tangent;
  return (8 * tangent * series * 180) / PI;
}
