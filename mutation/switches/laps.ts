// Follows one pass through a loop that ../languages/typescript/loops.ts has found to depend on a few variables alone.

export interface Lap {
  values: unknown[];
  /** How many laps in a row have brought the end no nearer. */
  idleCount: number;
}

/** One such lap shows that the condition stays true. The rest give the body its chance to throw. */
export const ENDLESS_LAPS = 1000;
const { is } = Object;

/** An object may have changed inside. */
function isSame(before: unknown, now: unknown): boolean {
  return is(before, now) && typeof now !== "function" && (typeof now !== "object" || now === null);
}

function hasStrayed(before: unknown, now: unknown, astray: number): boolean {
  // Below zero, a counter is out of the reach of any length.
  return typeof before === "number" && typeof now === "number" && (astray > 0 ? now > before : now < before && now < 0);
}

export function nextLap(last: Lap | undefined, astray: number, values: unknown[]): Lap {
  const isIdle = last?.values.every((before, index) =>
    index === 0 && astray !== 0 ? hasStrayed(before, values[0], astray) : isSame(before, values[index]),
  );
  return { values, idleCount: isIdle ? last!.idleCount + 1 : 0 };
}
