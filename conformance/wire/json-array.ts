import { InputError } from "../messages/input-error.ts";
import { isObject } from "./canonical.ts";

/** For a log that was written as one value. `name` is as messages show it. */
export function jsonArrayError(name: string): InputError {
  return new InputError(`${name} is a JSON array, but a log has one record on each line; jq -c ".[]" converts it`);
}

/** Whether a line opens an array of objects, or is nothing but the bracket. */
export function opensArray(line: Buffer): boolean {
  return /^\ufeff?\s*\[\s*(\{|$)/.test(line.toString("utf8", 0, 256));
}

/** Whether one line holds what should be a log's lines. */
export function isArrayOfRecords(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((each) => isObject(each) && ("kind" in each || "tick" in each))
  );
}
