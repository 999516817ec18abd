import type { Violation } from "../../schemas/violation.ts";
import { InputError } from "../messages/input-error.ts";
import { nameOfInput } from "../wire/read.ts";
import { bundleSchemas } from "./bundle.ts";
import { canFail } from "./can-fail.ts";
import { fillInDefaults } from "./defaults.ts";
import { compileSchema } from "./validator.ts";

export interface TeamSchema {
  /** Changes nothing in the value, unless it was loaded to fill in defaults. */
  check(value: unknown): Violation | undefined;
  /** Every schema file read, absolute. */
  files: string[];
  /** For the report: what the files say that checks nothing, and was not plainly meant to. */
  notes: string[];
}

/**
 * Loads a team's JSON Schema, or throws an `InputError` if it is ill-formed or checks nothing. This module brings in
 * the validator, so import it only when there is a schema to load.
 */
export async function loadSchema(file: string, { fillsDefaults = false } = {}): Promise<TeamSchema> {
  const { roots, definitions, files, notes } = await bundleSchemas([file]);
  const root = roots[0]!;
  if (!canFail(root, definitions)) throw new InputError(`${nameOfInput(file)} checks nothing: every value fits it`);
  const check = compileSchema(root, definitions);
  if (!fillsDefaults || !JSON.stringify([...definitions]).includes('"default":')) return { check, files, notes };
  function fillAndCheck(value: unknown): Violation | undefined {
    fillInDefaults(value, root, definitions);
    return check(value);
  }
  return { check: fillAndCheck, files, notes };
}
