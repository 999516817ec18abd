/** A request that the rules cannot take. The handler answers it with the code `invalid`. */
export class Invalid extends Error {}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Invalid(message);
}
