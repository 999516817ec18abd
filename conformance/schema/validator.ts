import type { ValidateFunction } from "ajv";
import { type ValidationError, Validator, type ValidatorOptions } from "ata-validator";
import { findViolation, type Violation } from "../../schemas/violation.ts";
import { isObject } from "../wire/canonical.ts";
import { type Draft, isPattern, type Keywords, mapSubschemas, METASCHEMAS, type Schema } from "./dialects.ts";
import { withDispatch } from "./dispatch.ts";
import { isMultipleOf } from "./multiple-of.ts";
import type { Definitions } from "./shape.ts";

export type Check = (value: unknown) => Violation | undefined;

type Complaint = ValidationError & { branchErrors?: Complaint[] };

/** The library's own `multipleOf` allows for rounding, so it takes 0.30000000000000004 and refuses 1234567.89. */
const EXACT_MULTIPLE = "exactMultipleOf";
const UNICODE_MARK = String.raw`\p{L}{0}`;
const OPTIONS = {
  useDefaults: false,
  richErrors: false,
  keywords: {
    [EXACT_MULTIPLE]: {
      type: "number",
      compile(divisor: unknown) {
        const test = isMultipleOf(divisor as number);
        function check(value: unknown): boolean {
          if (test(value as number)) return true;
          Object.assign(check, {
            errors: [{ keyword: "multipleOf", message: `must be a multiple of ${String(divisor)}`, params: {} }],
          });
          return false;
        }
        return check;
      },
    },
  },
};

function firstCause(complaints: readonly Complaint[]): Complaint {
  // A field also counts as unevaluated when the branch that knows it has failed for another reason.
  const first = complaints.find(({ keyword }) => !keyword.startsWith("unevaluated")) ?? complaints[0]!;
  return first.branchErrors?.length ? firstCause(first.branchErrors) : first;
}

/** In the words of the validators of our own schemas. */
function reworded(complaint: Complaint): Complaint {
  const { keyword, params, schemaPath } = complaint;
  const message = complaint.message.replace(UNICODE_MARK, "");
  if (message === "boolean schema is false") return { ...complaint, message: "is not allowed" };
  if (params.passingSchemas) return { ...complaint, message: "must fit one branch of its oneOf, but fits several" };
  if (schemaPath.includes("/propertyNames/"))
    return { ...complaint, keyword: "", message: `has a key that ${message}` };
  if (keyword !== "unevaluatedProperties") return { ...complaint, message };
  return { ...complaint, keyword: "additionalProperties", params: { additionalProperty: params.unevaluatedProperty } };
}

function compile(schema: Keywords, options: ValidatorOptions): Check {
  const validator = new Validator(schema, { ...OPTIONS, ...options });
  return (value) => {
    if (validator.isValidObject(value)) return undefined;
    const { errors } = new Validator(schema, { ...OPTIONS, ...options, engine: "interpreter" }).validate(value);
    const failed = Object.assign(() => false, { errors: [reworded(firstCause(errors))] });
    return findViolation(failed as unknown as ValidateFunction, value);
  };
}

/** The library reads a pattern as the standard asks, by JavaScript's rules for Unicode, only if it holds a `\p`. */
function asUnicode(pattern: string): string {
  return isPattern(pattern, "u") ? pattern + UNICODE_MARK : pattern;
}

function forLibrary(schema: Schema): Schema {
  if (typeof schema === "boolean") return schema;
  const copy = mapSubschemas(schema, forLibrary);
  if (typeof copy.pattern === "string") copy.pattern = asUnicode(copy.pattern);
  if (isObject(copy.patternProperties)) {
    const entries = Object.entries(copy.patternProperties).map(([pattern, inner]) => [asUnicode(pattern), inner]);
    copy.patternProperties = Object.fromEntries(entries);
  }
  if ("multipleOf" in copy) copy[EXACT_MULTIPLE] = copy.multipleOf;
  for (const keyword of ["multipleOf", "title", "description", "default"]) delete copy[keyword];
  return copy;
}

/** Compiles a bundled schema. */
export function compileSchema(root: Schema, definitions: Definitions): Check {
  const $defs = Object.fromEntries([...definitions].map(([name, schema]) => [name, withDispatch(schema, definitions)]));
  const schema = forLibrary({ $schema: METASCHEMAS.get(2020), allOf: [root], $defs }) as Keywords;
  // The library's generated code loses track of evaluated items under an `if`.
  return compile(schema, { engine: JSON.stringify(schema).includes('"unevaluatedItems":') ? "interpreter" : "auto" });
}

/** Generators write references such as `#/definitions/List<Hit>`, and each is judged by where it leads. */
const ANY_TEXT = { uri: () => true, "uri-reference": () => true, regex: () => true };
const metaschemaChecks = new Map<Draft, Check>();

/** The check that a schema of some draft is well formed. */
export function compileMetaschema(draft: Draft): Check {
  if (!metaschemaChecks.has(draft))
    metaschemaChecks.set(
      draft,
      compile({ $ref: METASCHEMAS.get(draft) }, { engine: "interpreter", formats: ANY_TEXT }),
    );
  return metaschemaChecks.get(draft)!;
}
