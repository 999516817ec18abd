// What makes a fight worth breeding from.
import type { AnyRecord } from "../../../schemas/generated/types.ts";
import { kindOf } from "../../compare/difference.ts";
import { isObject } from "../../wire/canonical.ts";
import type { Founder } from "./stock.ts";

/** As a reason or an outcome is, and as a time or a made-up id is not: those differ from run to run. */
function isWord(value: unknown): boolean {
  return typeof value === "boolean" || (typeof value === "string" && /^[a-z][a-z _.-]{0,40}$/i.test(value));
}

/** By kind, the fields that hold nothing but words in the tapes. */
function findWordFields(founders: readonly Founder[]): Map<unknown, string[]> {
  const kinds = new Map<unknown, Map<string, boolean>>();
  for (const record of founders.flatMap(({ records }) => records).filter(isObject)) {
    const fields = kinds.get(record.kind) ?? kinds.set(record.kind, new Map()).get(record.kind)!;
    for (const [field, value] of Object.entries(record))
      fields.set(field, (fields.get(field) ?? true) && isWord(value));
  }
  return new Map([...kinds].map(([kind, fields]) => [kind, [...fields.keys()].filter((field) => fields.get(field))]));
}

/** Gives what a fight shows: each kind, each pair of kinds in a row, and in a field of a kind, each word and each sign. */
export function createTraitReader(founders: readonly Founder[]): (records: AnyRecord[]) => Set<string> {
  const wordFields = findWordFields(founders);
  return (records) => {
    const traits = new Set<string>();
    let before: string | undefined;
    for (const record of records) {
      const kind = kindOf(record);
      traits.add(`${before} then ${kind}`);
      before = kind;
      for (const [field, value] of Object.entries(Object(record))) {
        if (typeof value === "number" && value <= 0 && field !== "tick")
          traits.add(`${kind} ${field} ${Math.sign(value)}`);
      }
      for (const field of wordFields.get(kind) ?? []) {
        if (isWord(record[field])) traits.add(`${kind} ${field} ${record[field]}`);
      }
    }
    return traits;
  };
}
