import { commonFields, type Field, initialValue, type Model, type Structure, type Type, type Union } from "./model.ts";
import { claimName, commentText, snakeCase } from "./names.ts";
import { PYTHON_SHAPES } from "./python-shapes.ts";

/** Python's keywords, the built-in types that annotations use, and what every class has already. */
const RESERVED_MEMBERS =
  `and as assert async await break class continue def del elif else except finally for from global
  if import in is lambda nonlocal not or pass raise return try while with yield
  bool dict float int list str extra from_json to_json`.split(/\s+/);

function literal(value: unknown): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, member]) => `${literal(key)}: ${literal(member)}`)
    .join(", ")}}`;
}

function spell(type: Type): string {
  switch (type.form) {
    case "any":
      return "Any";
    case "null":
      return "None";
    case "either":
      return type.members.map(spell).join(" | ");
    case "list":
      return `list[${spell(type.of)}]`;
    case "map":
      return `dict[str, ${spell(type.of)}]`;
    case "enumeration":
    case "structure":
    case "union":
      return type.name;
    case "number":
      return "float";
    default:
      if (type.values) return `Literal[${type.values.map(literal).join(", ")}]`;
      return { string: "str", boolean: "bool", integer: "int", unsigned: "int" }[type.form];
  }
}

function comment(description: string | undefined): string[] {
  return description ? [`#: ${commentText(description)}`] : [];
}

function declareField(field: Field, name: string): string[] {
  const type = spell(field.type);
  const initial = initialValue(field);
  let rest = field.isRequired ? "" : " | Absent = ABSENT";
  if (typeof initial === "object" && initial !== null) {
    rest = ` = _dataclasses.field(default_factory=lambda: _read(${type}, ${literal(initial)}, ""))`;
  } else if (initial !== undefined) rest = ` = ${literal(initial)}`;
  return [...comment(field.description), `${name}: ${type}${rest}`];
}

/** The attribute of each field, by its JSON key. */
function nameFields(fields: Field[], taken: Set<string>): Map<string, string> {
  return new Map(
    fields.map(({ name }) => [name, claimName(taken, snakeCase(name, "field"), `${snakeCase(name, "field")}_`)]),
  );
}

function declareClass({ name, description }: Structure | Union, base: string, body: string[]): string {
  const lines = [...(description ? [literal(commentText(description)), ""] : []), ...body];
  return [
    "@_dataclasses.dataclass(kw_only=True)",
    `class ${name}(${base}):`,
    ...lines.map((line) => line && `    ${line}`),
  ].join("\n");
}

function declareStructure(
  type: Structure,
  taken: Set<string>,
  inherited: Map<string, string>,
  first: string[],
): string {
  const own = type.fields.filter(({ name }) => !inherited.has(name));
  const names = new Map([...inherited, ...nameFields(own, taken)]);
  return declareClass(type, type.variantOf?.union.name ?? "JsonShape", [
    ...first,
    ...own.flatMap((field) => declareField(field, names.get(field.name)!)),
    `_keys = ${literal(Object.fromEntries([...names].map(([key, name]) => [name, key])))}`,
    ...(type.others === "refused" ? ["_refuses_others = True"] : []),
  ]);
}

function declareUnion(union: Union): string[] {
  const common = commonFields(union, spell);
  const taken = new Set(RESERVED_MEMBERS);
  const tag = claimName(taken, snakeCase(union.tag, "field"), "tag");
  const names = nameFields(common, taken);
  const base = declareClass(union, "JsonShape", [
    `${tag}: ClassVar[str]`,
    ...common.flatMap((field) => declareField(field, names.get(field.name)!)),
    `_tag = (${literal(union.tag)}, ${literal(tag)})`,
  ]);
  const variants = union.variants.map((variant) =>
    declareStructure(variant, new Set(taken), names, [`${tag} = ${literal(variant.variantOf!.value)}`]),
  );
  return [base, ...variants];
}

export function writePython({ named }: Model, heading: string): string {
  const declarations = named.flatMap((type) => {
    if (type.form === "union") return declareUnion(type);
    if (type.form === "structure")
      return type.variantOf ? [] : [declareStructure(type, new Set(RESERVED_MEMBERS), new Map(), [])];
    return [
      [...comment(type.description), `${type.name} = ${spell({ form: "string", values: type.values })}`].join("\n"),
    ];
  });
  return `# ${heading}${[PYTHON_SHAPES.trimEnd(), ...declarations].join("\n\n\n")}\n`;
}
