import type { ValidateFunction } from "ajv";
import type { AnyRecord } from "../../schemas/generated/types.ts";
import type { Law } from "../laws/law.ts";

/** The types of what each of our rule sets publishes. */
export interface Shapes {}

export type RecordOf<Rules extends string> = Rules extends keyof Shapes ? Shapes[Rules]["record"] : AnyRecord;
export type StateOf<Rules extends string> = Rules extends keyof Shapes
  ? Shapes[Rules]["state"]
  : Record<string, unknown>;

/** What the harness holds one of our rule sets to. */
export interface Contract {
  fillScenario: ValidateFunction;
  fillCommand: ValidateFunction;
  validateRecord: ValidateFunction;
  validateState: ValidateFunction;
  laws: Law<never>[];
}

/** By a scenario's `rules`. Any other name belongs to another game, which has no schema here and no law. */
export const CONTRACTS = new Map<string, Contract>([]);
