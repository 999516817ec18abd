const MILLION = 1_000_000;

/** A number as records show it: six decimals, halves rounded up. Adding a half first means it is never −0. */
export function publish(value: number): number {
  return Math.floor(value * MILLION + 0.5) / MILLION;
}

/** Whole ticks that cover a duration. The millionth keeps 0.1 s at 30 ticks a second from becoming 4 ticks. */
export function ticksFor(seconds: number, tickRate: number): number {
  return Math.max(0, Math.ceil(seconds * tickRate - 0.000001));
}

export function clamp01(value: number): number {
  return Math.min(1, Math.max(0, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** An object of numbers, each as published. */
export function publishEach<Numbers extends object>(numbers: Numbers): Numbers {
  const published = { ...numbers };
  for (const name in published) published[name] = publish(published[name] as number) as Numbers[typeof name];
  return published;
}
