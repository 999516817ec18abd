// Nothing checks the types of a file that jiti loads, or of a JavaScript caller, and a member that is silently ignored
// could pass a build that fails.
import { InputError } from "./input-error.ts";
import { suggest } from "./nearest.ts";

/** What a member must be, in words, and a test for it. */
export type Demand = readonly [words: string, holds: (value: unknown) => boolean];

const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";

export const TEXT: Demand = ["a text", isText];
export const FLAG: Demand = ["true or false", (value) => typeof value === "boolean"];
export const COUNT: Demand = ["a whole number from 1", (value) => Number.isSafeInteger(value) && Number(value) >= 1];
export const FUNCTION: Demand = ["a function", (value) => typeof value === "function"];
export const LIST: Demand = ["a list", Array.isArray];
export const TEXTS: Demand = ["a list of texts", (value) => Array.isArray(value) && value.every(isText)];
export const OBJECT: Demand = ["an object", (value) => typeof value === "object" && !!value && !Array.isArray(value)];

export function countUpTo(most: number): Demand {
  return [`a whole number from 1 to ${most}`, (value) => COUNT[1](value) && Number(value) <= most];
}

export function either(...demands: Demand[]): Demand {
  return [demands.map(([words]) => words).join(" or "), (value) => demands.some(([, holds]) => holds(value))];
}

export function oneOf(words: readonly string[]): Demand {
  return [`one of ${words.join(", ")}`, (value) => words.includes(value as string)];
}

/** Throws an `InputError` unless `given` has only these members, each as demanded, and all of the `required`. */
export function demandMembers(
  owner: string,
  given: unknown,
  demands: Record<string, Demand>,
  required: readonly string[] = [],
): void {
  const known = Object.keys(demands);
  if (!OBJECT[1](given)) throw new InputError(`${owner} must be an object, which takes ${known.join(", ")}`);
  const members = given as Record<string, unknown>;
  const stray = Object.keys(members).find((key) => !known.includes(key));
  if (stray !== undefined) throw new InputError(`${owner} has no member "${stray}"${suggest(stray, known)}`);
  for (const [key, [words, holds]] of Object.entries(demands)) {
    if (members[key] !== undefined && !holds(members[key])) throw new InputError(`${owner}: ${key} must be ${words}`);
    if (members[key] === undefined && required.includes(key))
      throw new InputError(`${owner}: ${key} is missing; it must be ${words}`);
  }
}

/** Does some work, and puts `owner` before the message of any `InputError` that it throws. */
export async function blaming<Value>(owner: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${owner}: ${error.message}`) : error;
  }
}
