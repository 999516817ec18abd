import { bundleSchemas } from "../schema/bundle.ts";
import type { Schema } from "../schema/dialects.ts";
import { buildModel } from "./build-model.ts";
import { GENERATED_MARK } from "./mark.ts";
import { type Model, type Role, ROLES } from "./model.ts";

export type Language = "typescript" | "csharp" | "python";

export interface TypedGame {
  rules: string;
  /** Absolute files. */
  schemas: Partial<Record<Role, string>>;
}

const HEADING = `${GENERATED_MARK}. Change the schemas and run it again, since edits here are lost.`;

const TICKED = { required: ["kind", "tick"], properties: { kind: { type: "string" }, tick: { type: "integer" } } };
/** What the protocol says of a value that the game has no schema for. */
const LOOSE_SCHEMAS: Record<Role, Schema> = {
  scenario: { required: ["rules"], properties: { rules: { type: "string" } }, additionalProperties: {} },
  command: { ...TICKED, additionalProperties: {} },
  record: { ...TICKED, additionalProperties: {} },
  state: { additionalProperties: {} },
};

const WRITERS: Record<Language, (model: Model) => Promise<string>> = {
  typescript: async (model) => (await import("./typescript.ts")).writeTypeScript(model, HEADING),
  csharp: async (model) => (await import("./csharp.ts")).writeCSharp(model, HEADING),
  python: async (model) => (await import("./python.ts")).writePython(model, HEADING),
};

/** One source file with the types of a game's schemas. Throws an `InputError` for a schema that cannot be used. */
export async function generateTypes(language: Language, { rules, schemas }: TypedGame): Promise<string> {
  const given = ROLES.filter((role) => schemas[role] !== undefined);
  const { roots, definitions } = await bundleSchemas(given.map((role) => schemas[role]!));
  const written = Object.fromEntries(given.map((role, index) => [role, roots[index]!]));
  return WRITERS[language](buildModel(rules, { ...LOOSE_SCHEMAS, ...written }, definitions));
}
