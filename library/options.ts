import { InputError } from "../conformance/messages/input-error.ts";
import { suggest } from "../conformance/messages/nearest.ts";

/** JavaScript callers have had no type check, and an option that is silently ignored could pass a build that fails. */
export function demandKnownOptions(owner: string, given: unknown, known: string[]): void {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new InputError(`${owner} must be an object, which takes ${known.join(", ")}`);
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray !== undefined) throw new InputError(`${owner} has no "${stray}"${suggest(stray, known)}`);
}
