import { InputError } from "../messages/input-error.ts";
import { openRecordFile } from "../tapes/tape.ts";
import { isObject } from "../wire/canonical.ts";
import { jsonArrayError } from "../wire/json-array.ts";
import { nameOfInput, parseLine } from "../wire/read.ts";
import { type Keywords, METASCHEMAS } from "./dialects.ts";
import { describeObjects, MAX_FIELDS, Sample } from "./sample.ts";

/** What a log that is not made for Proofhouse calls a record's kind, after `kind` itself. */
const TAGS = ["kind", "type", "event", "$type"];
const MAX_KINDS = 1000;

/** The records of a log: all together, and by the value of their tag for as long as each has one. */
class Census {
  readonly #texts = new Set<string>();
  readonly #all = new Sample(this.#texts, true);
  readonly #byTag = new Map<string, Sample>();
  #tag: string | undefined;
  #firstLine: number | undefined;

  /** Returns what is wrong with the log, if this record shows it. */
  add(record: Record<string, unknown>, lineNumber: number): string | undefined {
    if (this.#firstLine === undefined) this.#tag = TAGS.find((name) => typeof record[name] === "string");
    this.#firstLine ??= lineNumber;
    if ((typeof record.kind === "string") !== (this.#tag === "kind")) {
      const [has, lacks] = this.#tag === "kind" ? [this.#firstLine, lineNumber] : [lineNumber, this.#firstLine];
      return `line ${has} has a "kind" that is a string, but line ${lacks} has none; take out the lines that are no records`;
    }
    const value = this.#tag === undefined ? undefined : record[this.#tag];
    if (typeof value === "string" && (this.#byTag.has(value) || this.#byTag.size < MAX_KINDS)) {
      if (!this.#byTag.has(value)) this.#byTag.set(value, new Sample(this.#texts, true));
      this.#byTag.get(value)!.add(record);
    } else if (this.#tag === "kind") return `the log has more than ${MAX_KINDS} kinds; a "kind" must not hold an id`;
    else this.#tag = undefined;
    const sample = this.#tag === "kind" ? this.#byTag.get(value as string)! : this.#all;
    if (sample === this.#all) sample.add(record);
    return sample.fields.size > MAX_FIELDS
      ? `its records have more than ${MAX_FIELDS} different fields; a key must not hold an id`
      : undefined;
  }

  describe(): Keywords | undefined {
    const tag = this.#tag;
    if (this.#firstLine === undefined) return undefined;
    if (tag === undefined) return { type: "object", ...describeObjects(this.#all) };
    const oneOf = [...this.#byTag.keys()].sort().map((value) => {
      const { required, properties } = describeObjects(this.#byTag.get(value)!);
      return { required, properties: { ...(properties as Keywords), [tag]: { const: value } } };
    });
    return { type: "object", required: [tag], oneOf };
  }
}

/**
 * Drafts a JSON Schema that every record of a log or a tape fits, with a branch for each `kind`. A log with no `kind` is
 * split by its `type` or `event`, if every line has one, and else gets one shape for all its lines.
 */
export async function draftRecordSchema(log: string): Promise<object> {
  const name = nameOfInput(log);
  const census = new Census();
  for await (const batch of (await openRecordFile(log)).batches) {
    for (const line of batch) {
      const record = parseLine(log, line);
      if (Array.isArray(record) && record.every(isObject)) throw jsonArrayError(name);
      const fault = isObject(record) ? census.add(record, line.number) : "a record must be a JSON object";
      if (fault !== undefined) throw new InputError(`${name}:${line.number}: ${fault}`);
    }
  }
  const schema = census.describe();
  if (!schema) throw new InputError(`${name} holds no record`);
  return {
    $schema: METASCHEMAS.get(2020),
    description: "Drafted from a log. It knows only the kinds and the fields that the log showed.",
    ...schema,
  };
}
