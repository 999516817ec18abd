import type { AnyCommand, FieldDifference, Script } from "../../schemas/generated/types.ts";
import { counted } from "../messages/counted.ts";
import { isObject } from "../wire/canonical.ts";
import { nestsDeeperThan } from "../wire/nesting.ts";
import { toPointer } from "../../schemas/pointer.ts";
import { type Difference, kindOf } from "./difference.ts";
import { clip } from "../../schemas/clip.ts";
import { changedFields, type FieldChange } from "./fields.ts";
import { isFloat32Error } from "./float32.ts";

const MAX_SHOWN_FIELDS = 5;
const MAX_SHOWN_COMMANDS = 3;
const MAX_VALUE_CHARACTERS = 200;
/** A bound on what goes into a report, which holds the evidence of every failure. */
const MAX_DETAIL_FIELDS = 50;
/** Of a value, of the script, and of the records around a difference, for the same reason. */
const MAX_EVIDENCE_CHARACTERS = 200_000;
/** A report puts its own levels around a value, and must still be JSON that `merge` reads. */
const MAX_EVIDENCE_NESTING = 50;
/** One line may differ in millions of fields, which would fill the heap. */
const MAX_FOUND_FIELDS = 10_000;

export function fits(value: unknown): boolean {
  const { length } = JSON.stringify(value) ?? "";
  return length <= MAX_EVIDENCE_CHARACTERS && !nestsDeeperThan(MAX_EVIDENCE_NESTING, value);
}

/** An object as a report holds it. Of a member that is too long or deep, there is only the start of its text. */
export function asEvidence<Members extends object>(object: Members): Members {
  const members = Object.entries(object).map(([name, value]) => [name, fits(value) ? value : showValue(value)]);
  return Object.fromEntries(members);
}

export function showValue(value: unknown, start: number = 0): string {
  const text = JSON.stringify(value) ?? "absent";
  return clip(text, MAX_VALUE_CHARACTERS, text.length <= MAX_VALUE_CHARACTERS ? 0 : start);
}

export function describeField(change: FieldChange): string {
  const [expected = "", seen = ""] = [change.expected, change.seen].map((value) => JSON.stringify(value));
  // Two long values are shown from near where they part.
  let shared = 0;
  while (shared < expected.length && expected[shared] === seen[shared]) shared += 1;
  const start = Math.max(0, shared - MAX_VALUE_CHARACTERS / 2);
  const values = `expected ${showValue(change.expected, start)}, saw ${showValue(change.seen, start)}`;
  return `${toPointer(change.path) || "the line"}: ${values}${isFloat32Error(change.seen, change.expected) ? " (only float32 error)" : ""}`;
}

function firstFields(expected: unknown, seen: unknown): FieldChange[] {
  const fields: FieldChange[] = [];
  for (const field of changedFields(expected, seen)) if (fields.push(field) === MAX_FOUND_FIELDS) break;
  return fields;
}

/** Two records of different kinds share no field worth comparing. */
export function fieldsOf({ type, expected, seen, fields }: Difference): FieldChange[] {
  if (type !== "changed") return [];
  if (kindOf(expected) === kindOf(seen)) return fields ?? firstFields(expected, seen);
  return [{ path: ["kind"], expected: kindOf(expected), seen: kindOf(seen) }];
}

function describeRecords(difference: Difference, fields: FieldChange[]): string[] {
  const { type, expected, seen, otherTick } = difference;
  const name = (record: unknown): string => (kindOf(record) === undefined ? "" : ` ${kindOf(record)}`);
  const expectedLine = `  expected: ${showValue(expected)}`;
  const seenLine = `  saw:      ${showValue(seen)}`;
  switch (type) {
    case "missing": {
      const late = otherTick === undefined ? "" : `; it comes late, at tick ${otherTick}`;
      return [`missing${name(expected)}${seen === undefined ? "; no more records follow" : late}`, expectedLine];
    }
    case "extra":
      return [
        `extra${name(seen)}${otherTick === undefined ? "" : `; it is not due until tick ${otherTick}`}`,
        seenLine,
      ];
    case "reordered":
      return ["reordered; both records come, but in another order", expectedLine, seenLine];
    case "changed":
      return [
        `changed${name(expected)}`,
        ...fields.slice(0, MAX_SHOWN_FIELDS).map((field) => `  ${describeField(field)}`),
        ...(fields.length > MAX_SHOWN_FIELDS
          ? [
              `  and ${fields.length === MAX_FOUND_FIELDS ? "at least " : ""}${counted(fields.length - MAX_SHOWN_FIELDS, "more field")}`,
            ]
          : []),
        ...(kindOf(expected) === kindOf(seen) ? [] : [expectedLine, seenLine]),
      ];
  }
}

/** An alias shows an id as its number, and only the record itself says whose that is. */
function describePublished({ type, published }: Difference, fields: FieldChange[]): string[] {
  const isRenamed = fields.some((field) => /"id \d/.test(JSON.stringify(field)));
  if (!published || type !== "changed" || !isRenamed) return [];
  return [`  expected: ${showValue(published.expected)}`, `  saw:      ${showValue(published.seen)}`];
}

function describeCommands(commands: readonly AnyCommand[], difference: Difference): string[] {
  const { tick = -1 } = difference;
  const { expected, seen } = difference.published ?? difference;
  const ids = new Set([expected, seen].flatMap((record) => (isObject(record) ? Object.values(record) : [])));
  const before = commands.filter((command) => command.tick <= tick).toSorted((a, b) => a.tick - b.tick);
  // In a crowded fight the very last commands are someone else's, so those that name whom the record names go first.
  const related = before.filter((command) =>
    Object.values(command).some((id) => typeof id === "string" && ids.has(id)),
  );
  const chosen = new Set([...related.slice(-MAX_SHOWN_COMMANDS), ...before.slice(-MAX_SHOWN_COMMANDS)]);
  const shown = before.filter((command) => chosen.has(command));
  return shown.length === 0 ? [] : ["commands just before:", ...shown.map((command) => `  ${showValue(command)}`)];
}

/** A difference as a result shows it: tick, record, pointer, both values, and the commands just before. */
export function explainDifference(
  difference: Difference,
  script?: Script,
): { message: string; differences: FieldDifference[] } {
  const { tick, index } = difference;
  const { expected, seen } = difference.published ?? difference;
  const fields = fieldsOf(difference);
  const [what, ...rest] = describeRecords(difference, fields);
  const place = `${tick === undefined ? "" : `tick ${tick}, `}record ${index + 1}`;
  const differences: FieldDifference[] =
    fields.length > 0
      ? fields.slice(0, MAX_DETAIL_FIELDS).map(({ path, ...values }) => ({ field: toPointer(path), ...values }))
      : [{ field: `record ${index + 1}`, expected, seen }];
  return {
    message: [
      `${place}: ${what}`,
      ...rest,
      ...describePublished(difference, fields),
      ...describeCommands(script?.commands ?? [], difference),
    ].join("\n"),
    differences: differences.map(asEvidence),
  };
}
