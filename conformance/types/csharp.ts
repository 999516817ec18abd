import { CSHARP_JSON_TEXT } from "./csharp-json-text.ts";
import { CSHARP_SHAPES } from "./csharp-shapes.ts";
import {
  commonFields,
  type Enumeration,
  type Field,
  initialValue,
  type Model,
  type Structure,
  type Type,
  type Union,
} from "./model.ts";
import { claimName, commentText, pascalCase } from "./names.ts";

/** What every class has or refers to already. */
const RESERVED_MEMBERS = `Codec Equals Extra Finalize GetHashCode GetType JsonText MemberwiseClone Parse Read
  ReferenceEquals Sync ToJson ToString Variants`.split(/\s+/);

interface Spelling {
  name: string;
  /** The expression that reads and writes it. */
  codec: string;
  isValueType?: boolean;
  takesNull?: boolean;
}

const ANY: Spelling = { name: "object", codec: "Codec.Any", takesNull: true };

/** In ASCII, so that it survives any code page. */
function quote(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function orNull({ name, codec, isValueType }: Spelling): Spelling {
  if (isValueType) return { name: `${name}?`, codec: `Codec.Nullable(${codec})`, takesNull: true };
  return { name, codec: `Codec.OrNull(${codec})`, takesNull: true };
}

function spell(type: Type): Spelling {
  switch (type.form) {
    case "any":
    case "null":
      return ANY;
    case "either": {
      const [only, another] = type.members.filter(({ form }) => form !== "null");
      return another ? ANY : orNull(spell(only!));
    }
    case "string":
      return {
        name: "string",
        codec: type.values ? `Codec.Exactly(${quote(String(type.values[0]))})` : "Codec.String",
      };
    case "boolean":
      return { name: "bool", codec: "Codec.Bool", isValueType: true };
    case "number":
      return { name: "double", codec: "Codec.Double", isValueType: true };
    case "integer":
      return { name: "long", codec: "Codec.Long", isValueType: true };
    case "unsigned":
      return { name: "ulong", codec: "Codec.ULong", isValueType: true };
    case "enumeration":
      return {
        name: type.name,
        codec: `Codec.Enum<${type.name}>(${type.values.map(quote).join(", ")})`,
        isValueType: true,
      };
    case "list":
      return { name: `List<${spell(type.of).name}>`, codec: `Codec.List(${spell(type.of).codec})` };
    case "map":
      return { name: `Dictionary<string, ${spell(type.of).name}>`, codec: `Codec.Map(${spell(type.of).codec})` };
    case "structure":
      return { name: type.name, codec: `Codec.Object<${type.name}>()` };
    case "union":
      return { name: type.name, codec: `Codec.Union(Variants.Of${type.name})` };
  }
}

function indent(lines: string[]): string[] {
  return lines.map((line) => line && `    ${line}`);
}

function block(head: string, lines: string[]): string[] {
  return [head, "{", ...indent(lines), "}"];
}

function summary(description: string | undefined): string[] {
  if (!description) return [];
  return [
    `/// <summary>${commentText(description).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</summary>`,
  ];
}

/** A field's declaration, and the statement that reads and writes it. */
function memberOf(field: Field, member: string): [declaration: string[], sync: string] {
  const plain = spell(field.type);
  const initial = initialValue(field);
  const { codec } = plain;
  let { name } = plain;
  let verb = field.fallback === undefined ? "Required" : "Defaulted";
  let start = initial === undefined ? "" : ` = ${codec}.Parse(${quote(JSON.stringify(initial))})`;
  if (initial === undefined && field.isRequired && ["list", "map"].includes(field.type.form))
    start = ` = new ${name}()`;
  if (initial === undefined && !field.isRequired) {
    verb = plain.takesNull ? "OptionalOrNull" : "Optional";
    name = plain.takesNull ? `Optional<${name}>` : orNull(plain).name;
  }
  return [
    [...summary(field.description), `public ${name} ${member}${start};`],
    `fields.${verb}(${quote(field.name)}, ref ${member}, ${codec});`,
  ];
}

function membersOf(fields: Field[], taken: Set<string>, first: string[], last: string[]): string[] {
  const members = fields.map((field) => {
    const name = pascalCase(field.name, "Field");
    return memberOf(field, claimName(taken, name, `${name}Value`));
  });
  const sync = block("internal override void Sync(Fields fields)", [
    ...first,
    ...members.map(([, statement]) => statement),
    ...last,
  ]);
  return [...members.flatMap(([declaration]) => declaration), ...(fields.length > 0 ? [""] : []), ...sync];
}

function readersOf(type: Structure | Union): string[] {
  const { name, codec } = spell(type);
  return [
    "",
    `public static ${name} Read(IDictionary<string, object> json) => ${codec}.Read(json);`,
    `public static ${name} Parse(string text) => ${codec}.Parse(text);`,
  ];
}

function closing({ others }: Structure): string[] {
  return others === "refused" ? ["fields.RefuseOthers();"] : [];
}

function declareEnumeration({ name, description, values }: Enumeration): string[] {
  const taken = new Set([name]);
  return [
    ...summary(description),
    ...block(
      `public enum ${name}`,
      values.map((value) => `${claimName(taken, pascalCase(value, "Value"))},`),
    ),
  ];
}

function declareStructure(type: Structure): string[] {
  const members = membersOf(type.fields, new Set([...RESERVED_MEMBERS, type.name]), [], closing(type));
  return [
    ...summary(type.description),
    ...block(`public sealed partial class ${type.name} : JsonShape`, [...members, ...readersOf(type)]),
  ];
}

function declareUnion(union: Union): string[] {
  const common = commonFields(union, (type) => spell(type).codec);
  const taken = new Set([...RESERVED_MEMBERS, union.name, ...union.variants.map(({ name }) => name)]);
  const tag = claimName(taken, pascalCase(union.tag, "Field"), "Tag");
  const shared = membersOf(common, taken, [`fields.Tag(${quote(union.tag)}, ${tag});`], []);
  const variants = union.variants.flatMap((variant) => {
    const own = variant.fields.filter(({ name }) => !common.some((field) => field.name === name));
    const free = new Set(
      [...taken].filter((name) => name === variant.name || !union.variants.some((other) => other.name === name)),
    );
    const members = [
      `public override string ${tag} => ${quote(variant.variantOf!.value)};`,
      ...membersOf(own, free, ["base.Sync(fields);"], closing(variant)),
    ];
    return [
      "",
      ...summary(variant.description),
      ...block(`public sealed partial class ${variant.name} : ${union.name}`, members),
    ];
  });
  const members = [`public abstract string ${tag} { get; }`, ...shared, ...readersOf(union)];
  return [
    ...summary(union.description),
    ...block(`public abstract partial class ${union.name} : JsonShape`, members),
    ...variants,
  ];
}

function declareVariants({ name, tag, variants }: Union): string[] {
  const makers = variants.map((variant) => `{ ${quote(variant.variantOf!.value)}, () => new ${variant.name}() },`);
  return block(`public static readonly Makers<${name}> Of${name} = new Makers<${name}>(${quote(tag)})`, makers).with(
    -1,
    "};",
  );
}

export function writeCSharp({ prefix, named }: Model, heading: string): string {
  const namespace = `${prefix}Types`;
  const declarations = named.flatMap((type) => {
    if (type.form === "enumeration") return ["", ...declareEnumeration(type)];
    if (type.form === "union") return ["", ...declareUnion(type)];
    return type.variantOf ? [] : ["", ...declareStructure(type)];
  });
  const unions = named.filter((type) => type.form === "union");
  const variants = block("static class Variants", unions.flatMap(declareVariants));
  const imports = (...names: string[]): string[] => names.map((name) => `using global::${name};`);
  return [
    // The tag turns off the warnings of nullable references, for which Mono's compiler has no directive.
    `// <auto-generated>${heading}</auto-generated>`,
    "#pragma warning disable 1591",
    ...block(`namespace ${namespace}`, [
      ...imports("System.Collections.Generic", `${namespace}.Wire`),
      ...declarations,
      "",
      ...variants,
    ]),
    "",
    ...block(`namespace ${namespace}.Wire`, [
      ...imports("System", "System.Collections", "System.Collections.Generic", "System.Globalization", "System.Text"),
      ...`${CSHARP_SHAPES}${CSHARP_JSON_TEXT}`.trimEnd().split("\n"),
    ]),
    "",
  ].join("\n");
}
