import { InputError } from "../messages/input-error.ts";
import type { Keywords, Schema } from "../schema/dialects.ts";
import { type Definitions, fieldsOf, JSON_TYPES, jsonTypeOf } from "../schema/shape.ts";
import {
  type Case,
  casesOf,
  conditionalParts,
  isShaping,
  schemasOfField,
  settleConditions,
  testedValues,
  typesIn,
  valuesIn,
} from "./cases.ts";
import {
  type Field,
  fits,
  type Model,
  type Named,
  nameOfRoot,
  type Role,
  ROLES,
  type Scalar,
  type Structure,
  type Type,
  type Union,
} from "./model.ts";
import { claimName, pascalCase } from "./names.ts";

/** What the code around the types uses, in any of the languages. */
const RESERVED_NAMES =
  `Absent Any ClassVar Codec False Fields Games JsonShape JsonText Literal None Optional System True
  Makers Misfit ValueError Variants Wire`.split(/\s+/);
const ANY: Type = { form: "any" };

function isString(value: unknown): value is string {
  return typeof value === "string";
}

function descriptionIn(parts: Case): string | undefined {
  return parts.map(({ description }) => description).find(isString);
}

/** The parts that all the cases have, outermost first. */
function sharedParts(cases: readonly Case[]): Case {
  return cases[0]!.filter((part) => cases.every((parts) => parts.includes(part)));
}

function numberOf(cases: readonly Case[], values: unknown[] | undefined): Scalar {
  const isWhole = (parts: Case): boolean =>
    valuesIn(parts)?.every((value) => typeof value !== "number" || Number.isInteger(value)) ??
    parts.some(({ type }) => [type].flat().includes("integer") && ![type].flat().includes("number"));
  if (!cases.every(isWhole)) return { form: "number", values };
  const isUnsigned = cases.every((parts) => parts.some(({ minimum }) => (minimum as number) >= 0));
  const isLarge = cases.flat().some(({ maximum }) => (maximum as number) > 2 ** 63);
  return { form: isUnsigned && isLarge ? "unsigned" : "integer", values };
}

class ModelBuilder {
  readonly named: Named[] = [];
  readonly #definitions: Definitions;
  readonly #definitionNames: Map<Schema, string>;
  readonly #taken: Set<string>;
  readonly #partNumbers = new Map<Keywords, number>();
  readonly #known = new Map<string, Type>();

  constructor(definitions: Definitions, rootNames: string[]) {
    this.#definitions = definitions;
    this.#definitionNames = new Map([...definitions].map(([name, schema]) => [schema, name]));
    this.#taken = new Set([...RESERVED_NAMES, ...rootNames]);
  }

  addRoot(schema: Schema, name: string, role: Role): void {
    const cases = casesOf([schema], this.#definitions).filter((parts) => typesIn(parts)?.includes("object") ?? true);
    if (cases.length === 0) throw new InputError(`the ${role} schema allows no object, and a ${role} is always one`);
    const hasKinds = role === "record" || role === "command";
    this.#addObject(cases, name, pascalCase(role, ""), hasKinds);
  }

  /** Equal for cases that give the same type. */
  #keyOf(jsonType: string, cases: readonly Case[]): string {
    const numbered = (part: Keywords): number => {
      if (!this.#partNumbers.has(part)) this.#partNumbers.set(part, this.#partNumbers.size);
      return this.#partNumbers.get(part)!;
    };
    const keys = cases.map((parts) =>
      parts
        .filter((part) => isShaping(part) || "if" in part)
        .map(numbered)
        .sort()
        .join(),
    );
    return [jsonType, ...new Set(keys.sort())].join(" ");
  }

  #nameOfPart(part: Keywords): string | undefined {
    const title = isString(part.title) && /^\p{Lu}[\p{L}\d]*$/u.test(part.title) ? part.title : undefined;
    const definition = this.#definitionNames.get(part);
    // A title on a field mostly repeats the field's name.
    return definition === undefined ? (part.properties ? title : undefined) : (title ?? pascalCase(definition, "Type"));
  }

  /** The name of the definition that the cases come from, if they add nothing to it. */
  #claim(cases: readonly Case[], hint: string): string {
    const shaping = cases.flat().filter(isShaping);
    const own = sharedParts(cases).find((part) => {
      const inner = this.#nameOfPart(part) !== undefined && new Set(casesOf([part], this.#definitions).flat());
      return inner && shaping.every((each) => inner.has(each));
    });
    return claimName(this.#taken, ...(own ? [this.#nameOfPart(own)!] : []), hint);
  }

  #typeOf(cases: readonly Case[], hint: string): Type {
    const types = cases.map(typesIn);
    if (cases.length === 0 || types.includes(undefined)) return ANY;
    const members = JSON_TYPES.flatMap((jsonType) => {
      const ofType = cases.filter((_, index) => types[index]!.includes(jsonType));
      return ofType.length === 0 ? [] : [this.#memberOf(jsonType, ofType, hint)];
    });
    if (members.length === 0 || members.includes(ANY)) return ANY;
    return members.length === 1 ? members[0]! : { form: "either", members };
  }

  #memberOf(jsonType: string, cases: readonly Case[], hint: string): Type {
    const key = this.#keyOf(jsonType, cases);
    if (!this.#known.has(key)) {
      // A list or a map that holds itself has no name to refer to.
      this.#known.set(key, ANY);
      this.#known.set(key, this.#newMember(jsonType, cases, hint));
    }
    return this.#known.get(key)!;
  }

  #newMember(jsonType: string, cases: readonly Case[], hint: string): Type {
    const lists = cases.map(valuesIn);
    const values = lists.includes(undefined)
      ? undefined
      : [...new Set(lists.flat())].filter((value) => jsonTypeOf(value) === jsonType);
    switch (jsonType) {
      case "null":
        return { form: "null" };
      case "boolean":
        return { form: "boolean", values };
      case "number":
        return numberOf(cases, values);
      case "string": {
        if (!values || values.length < 2) return { form: "string", values };
        const description = descriptionIn(sharedParts(cases).filter((part) => this.#definitionNames.has(part)));
        this.named.push({
          form: "enumeration",
          name: this.#claim(cases, hint),
          description,
          values: values as string[],
        });
        return this.named.at(-1)!;
      }
      case "array":
        return {
          form: "list",
          of: this.#typeOf(
            cases.flatMap((parts) => this.#elementCases(parts)),
            `${hint}Item`,
          ),
        };
      default:
        if (cases.some((parts) => this.#fieldNames(parts, undefined).length > 0)) {
          return this.#addObject(cases, this.#claim(cases, hint), undefined, false);
        }
        return {
          form: "map",
          of: this.#typeOf(
            cases.flatMap((parts) => this.#otherMemberCases(parts)),
            `${hint}Value`,
          ),
        };
    }
  }

  #elementCases(parts: Case): Case[] {
    const prefix = parts.flatMap(({ prefixItems }) => (prefixItems as Schema[] | undefined) ?? []);
    const rest = parts.map(({ items }) => (items ?? true) as Schema);
    const endsWithPrefix = prefix.length > 0 && parts.some(({ maxItems }) => (maxItems as number) <= prefix.length);
    return [...prefix.map((schema) => [schema]), ...(endsWithPrefix ? [] : [rest])].flatMap((schemas) =>
      casesOf(schemas, this.#definitions),
    );
  }

  #otherMemberCases(parts: Case): Case[] {
    const patterned = parts.flatMap(({ patternProperties }) =>
      Object.values((patternProperties ?? {}) as Record<string, Schema>),
    );
    const rest = parts.map((part) => (part.additionalProperties ?? part.unevaluatedProperties ?? true) as Schema);
    return [...patterned.map((schema) => [schema]), rest].flatMap((schemas) => casesOf(schemas, this.#definitions));
  }

  #fieldNames(parts: Case, tag: string | undefined): string[] {
    const described = [...parts, ...conditionalParts(parts, tag, this.#definitions)].flatMap(fieldsOf);
    return [...described.map(([name]) => name), ...parts.flatMap(({ required }) => (required as string[]) ?? [])];
  }

  /** The strings that a field may be in a case: those that it lists, or else those that its `if`s test for. */
  #tagValues(parts: Case, field: string): string[] | undefined {
    const lists = casesOf(schemasOfField(parts, field), this.#definitions).map(valuesIn);
    const tested = field === "kind" ? testedValues(parts, field, this.#definitions) : [];
    const values = lists.includes(undefined) ? tested : lists.flat();
    return values.length > 0 && values.every(isString) ? values : undefined;
  }

  #findTag(cases: readonly Case[], hasKinds: boolean): string | undefined {
    return [...new Set(["kind", ...this.#fieldNames(cases[0]!, undefined)])].find((field) => {
      const lists = cases.map((parts) => this.#tagValues(parts, field));
      if (!lists.every((list) => list !== undefined)) return false;
      if (lists.flat().some((value) => !lists.every((list) => list.includes(value)))) return true;
      if (field !== "kind" || lists[0]!.length === 1) return false;
      return hasKinds || testedValues(cases[0]!, field, this.#definitions).length > 0;
    });
  }

  /** `suffix` ends the name of a variant that has none of its own. */
  #addObject(cases: readonly Case[], name: string, suffix: string | undefined, hasKinds: boolean): Type {
    const tag = this.#findTag(cases, hasKinds);
    const shared = sharedParts(cases);
    const description = descriptionIn(shared.filter((part) => this.#definitionNames.has(part)));
    const type: Structure | Union =
      tag === undefined
        ? { form: "structure", name, description, fields: [], others: "allowed" }
        : { form: "union", name, description, tag, variants: [] };
    this.named.push(type);
    this.#known.set(this.#keyOf("object", cases), type);
    if (type.form === "structure") this.#fill(type, cases);
    else this.#addVariants(type, cases, suffix ?? name);
    return type;
  }

  #addVariants(union: Union, cases: readonly Case[], suffix: string): void {
    const allowed = cases.map((parts) => this.#tagValues(parts, union.tag)!);
    const groups = [...new Set(allowed.flat())].flatMap((value): [string, Case[]][] => {
      const open = cases.filter((_, index) => allowed[index]!.includes(value));
      const settled = open.flatMap((parts) => settleConditions(parts, union.tag, value, this.#definitions));
      return settled.length > 0 ? [[value, settled]] : [];
    });
    for (const [value, group] of groups) {
      const elsewhere = new Set(groups.flatMap(([other, others]) => (other === value ? [] : others.flat())));
      const own = sharedParts(group).filter((part) => !elsewhere.has(part));
      const written = own
        .map((part) => this.#nameOfPart(part))
        .filter(isString)
        .slice(0, 1);
      const name = claimName(this.#taken, ...written, pascalCase(value, "Kind") + suffix);
      const variant: Structure = {
        form: "structure",
        name,
        description: descriptionIn(own),
        fields: [],
        others: "allowed",
        variantOf: { union, value },
      };
      this.named.push(variant);
      union.variants.push(variant);
      this.#fill(variant, group);
    }
  }

  #fill(structure: Structure, cases: readonly Case[]): void {
    const tag = structure.variantOf?.union.tag;
    for (const name of new Set(cases.flatMap((parts) => this.#fieldNames(parts, tag)))) {
      const field = name === tag ? undefined : this.#fieldOf(name, cases, structure);
      if (field) structure.fields.push(field);
    }
    const others = cases.flatMap((parts) => this.#otherMemberCases(parts));
    if (others.length === 0) structure.others = "refused";
    else if (others.some((parts) => parts.length > 0) || structure.fields.length + Number(tag !== undefined) === 0)
      structure.others = "described";
  }

  #fieldOf(name: string, cases: readonly Case[], owner: Structure): Field | undefined {
    const tag = owner.variantOf?.union.tag;
    const requires = (parts: Case): boolean =>
      parts.some(({ required }) => (required as string[] | undefined)?.includes(name));
    const fieldCases = cases.flatMap((parts) => {
      const always = schemasOfField(parts, name);
      const sometimes = schemasOfField(conditionalParts(parts, tag, this.#definitions), name).map((schema) => [schema]);
      const ways = always.length > 0 || (requires(parts) && sometimes.length === 0) ? [always] : sometimes;
      return ways.flatMap((schemas) => casesOf(schemas, this.#definitions));
    });
    if (fieldCases.length === 0) return undefined;
    const fallbacks = fieldCases.map((parts) => parts.find((part) => "default" in part)?.default);
    const hasOneFallback =
      cases.every((parts) => schemasOfField(parts, name).length > 0) &&
      new Set(fallbacks.map((each) => JSON.stringify(each))).size === 1;
    return {
      name,
      description: descriptionIn(fieldCases[0]!),
      type: this.#typeOf(fieldCases, owner.name + pascalCase(name, "Field")),
      isRequired: cases.every(requires),
      fallback: hasOneFallback ? fallbacks[0] : undefined,
    };
  }
}

export function buildModel(rules: string, roots: Record<Role, Schema>, definitions: Definitions): Model {
  const prefix = pascalCase(rules, "Game");
  const builder = new ModelBuilder(
    definitions,
    ROLES.map((role) => nameOfRoot({ prefix }, role)),
  );
  for (const role of ROLES) builder.addRoot(roots[role], nameOfRoot({ prefix }, role), role);
  // Generators write `"default": null` on fields that cannot be null.
  for (const field of builder.named.flatMap((type) => (type.form === "structure" ? type.fields : []))) {
    if (field.fallback !== undefined && !fits(field.type, field.fallback)) field.fallback = undefined;
  }
  return { rules, prefix, named: builder.named };
}
