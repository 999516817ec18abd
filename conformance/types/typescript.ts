import { compile, type JSONSchema } from "json-schema-to-typescript";
import { type Model, type Named, nameOfRoot, ROLES, type Type } from "./model.ts";
import { commentText } from "./names.ts";

/** Stands for the name of each type while the generator writes it. */
const PLACEHOLDER = "Placeholder";

function described(schema: JSONSchema, description: string | undefined): JSONSchema {
  return description ? { ...schema, description: commentText(description) } : schema;
}

function schemaOf(type: Type): JSONSchema {
  switch (type.form) {
    case "any":
      return { tsType: "unknown" };
    case "null":
      return { type: "null" };
    case "either":
      return { anyOf: type.members.map(schemaOf) };
    case "list":
      return { type: "array", items: schemaOf(type.of) };
    case "map":
      return { type: "object", additionalProperties: schemaOf(type.of) };
    case "enumeration":
    case "structure":
    case "union":
      return { tsType: type.name };
    default:
      if (type.values) return { enum: type.values as string[] };
      return { type: type.form === "unsigned" ? "integer" : type.form };
  }
}

function definitionOf(type: Named): JSONSchema {
  if (type.form === "enumeration") return { enum: type.values };
  if (type.form === "union") return { anyOf: type.variants.map(schemaOf) };
  const fields = type.fields.map(({ name, description, type: inner }) => [
    name,
    described(schemaOf(inner), description),
  ]);
  const required = type.fields.filter(({ isRequired }) => isRequired).map(({ name }) => name);
  if (type.variantOf) {
    fields.unshift([type.variantOf.union.tag, { enum: [type.variantOf.value] }]);
    required.push(type.variantOf.union.tag);
  }
  // Where the schema merely allows other members, so would a type allow every misspelt field.
  return {
    type: "object",
    properties: Object.fromEntries(fields),
    required,
    additionalProperties: type.others === "described",
  };
}

export async function writeTypeScript(model: Model, heading: string): Promise<string> {
  const options = { bannerComment: "", style: { printWidth: 120 } };
  const declarations: string[] = [];
  for (const type of model.named) {
    // The generator would respell a name, such as one with a digit in it, and the other types refer to this one.
    const text = await compile(described(definitionOf(type), type.description), PLACEHOLDER, options);
    declarations.push(text.replace(new RegExp(`^(export \\w+) ${PLACEHOLDER}`, "m"), `$1 ${type.name}`));
  }
  const members = ROLES.map((role) => `${role}: ${nameOfRoot(model, role)}`).join("; ");
  const excuse = "// @ts-ignore: for a built-in game, the library has this entry already, and keeps its own.";
  const game = `    ${excuse}\n    ${JSON.stringify(model.rules)}: { ${members} };`;
  return [
    `// ${heading}\n// A module can be added to only once it is imported.\nimport type {} from "proofhouse";\n`,
    ...declarations,
    `declare module "proofhouse" {\n  interface Games {\n${game}\n  }\n}\n`,
  ].join("\n");
}
