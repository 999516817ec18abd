import { isObject } from "../wire/canonical.ts";

/** One place where two JSON values differ. A side that lacks the field is `undefined`. */
export interface FieldChange {
  path: (string | number)[];
  expected: unknown;
  seen: unknown;
}

function own(object: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

function sameMembers(left: Record<string, unknown>, right: Record<string, unknown>, ignored?: string): boolean {
  let count = 0;
  for (const key in left) {
    if (key === ignored) continue;
    if (!sameJson(left[key], own(right, key))) return false;
    count += 1;
  }
  for (const key in right) if (key !== ignored) count -= 1;
  return count === 0;
}

/** Whether two parsed values have the same canonical bytes, without writing them. */
function sameJson(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!Array.isArray(left)) return isObject(left) && isObject(right) && sameMembers(left, right);
  if (!Array.isArray(right) || left.length !== right.length) return false;
  return left.every((element, index) => sameJson(element, right[index]));
}

/** The same for two records, whose own `ext` is never compared. */
export function sameRecord(left: unknown, right: unknown): boolean {
  return isObject(left) && isObject(right) ? sameMembers(left, right, "ext") : sameJson(left, right);
}

/** Every field in which two records differ, in canonical order. */
export function* changedFields(
  expected: unknown,
  seen: unknown,
  path: FieldChange["path"] = [],
): Generator<FieldChange> {
  if (Array.isArray(expected) && Array.isArray(seen)) {
    for (let index = 0; index < Math.max(expected.length, seen.length); index++) {
      if (!sameJson(expected[index], seen[index])) yield* changedFields(expected[index], seen[index], [...path, index]);
    }
  } else if (isObject(expected) && isObject(seen)) {
    for (const key of [...new Set([...Object.keys(expected), ...Object.keys(seen)])].toSorted()) {
      if (key !== "ext" || path.length > 0) yield* changedFields(own(expected, key), own(seen, key), [...path, key]);
    }
  } else if (expected !== seen) {
    yield { path, expected, seen };
  }
}
