import { toPointer } from "../../schemas/pointer.ts";
import { fieldsOf } from "./describe.ts";
import { type Difference, kindOf } from "./difference.ts";

/**
 * What sort of difference it is, such as `changed hit /damage` or `missing heal`. It holds no value, tick or index, so
 * it stays the same while a fight is shrunk.
 */
export function causeOf(difference: Difference): string {
  const { type, published = difference } = difference;
  const [expected, seen] = [published.expected, published.seen].map((record) => kindOf(record) ?? "record");
  if (type === "missing") return `missing ${expected}`;
  if (type === "extra") return `extra ${seen}`;
  if (type === "reordered") return `reordered ${expected} and ${seen}`;
  if (kindOf(difference.expected) !== kindOf(difference.seen)) return `changed ${expected} to ${seen}`;
  const path = fieldsOf(difference)[0]?.path ?? [];
  // A key with a digit in it is most likely an id.
  const field = toPointer(path.map((step, depth) => (depth > 0 && /\d/.test(String(step)) ? "*" : step)));
  return `changed ${expected} ${field}`.trim();
}
