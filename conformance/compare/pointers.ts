// JSON pointers as a user writes them in a rule, where `*` stands for any key or index.
import { InputError } from "../messages/input-error.ts";

export type Path = readonly (string | number)[];

/** The steps of a pointer, whose leading slash may be left out. `owner` is the flag or member that holds it. */
export function parsePointer(owner: string, text: string): string[] {
  if (/^[A-Za-z]:[\\/]/.test(text)) {
    throw new InputError(
      `${owner} ${text} is a path, and no pointer. Git Bash makes one of any word that starts with a slash: leave that slash out`,
    );
  }
  if (text === "" || text === "/") throw new InputError(`${owner} needs a pointer to a field, such as /ts`);
  if (/~(?![01])/.test(text)) throw new InputError(`${owner} ${text}: a pointer spells ~ as ~0, and / as ~1`);
  const steps = text.replace(/^\//, "").split("/");
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function fitsStep(step: string | undefined, key: string | number): boolean {
  return step === "*" || step === String(key);
}

/** Whether a path is that of the field that the steps name, or lies inside it. */
export function isWithin(path: Path, steps: readonly string[]): boolean {
  return steps.length <= path.length && steps.every((step, depth) => fitsStep(step, path[depth]!));
}

/** Every value that the steps lead to. */
export function valuesAt(value: unknown, steps: readonly string[], depth: number = 0): unknown[] {
  const step = steps[depth];
  if (step === undefined) return [value];
  if (typeof value !== "object" || value === null) return [];
  if (step === "*") return Object.values(value).flatMap((member) => valuesAt(member, steps, depth + 1));
  const isMember = Object.prototype.propertyIsEnumerable.call(value, step);
  return isMember ? valuesAt((value as Record<string, unknown>)[step], steps, depth + 1) : [];
}
