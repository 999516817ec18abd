// The types that a game's schemas describe, in terms that each language has.
import { isObject } from "../wire/canonical.ts";
import { pascalCase } from "./names.ts";

export type Type =
  | { form: "any" }
  | { form: "null" }
  | Scalar
  | Enumeration
  | { form: "list" | "map"; of: Type }
  | Structure
  | Union
  /** Of members that differ in their JSON type. */
  | { form: "either"; members: Type[] };

export interface Scalar {
  form: "string" | "boolean" | "number" | "integer" | "unsigned";
  /** All that it may be, if the schema lists them. */
  values?: unknown[];
}

export interface Enumeration {
  form: "enumeration";
  name: string;
  description?: string;
  values: string[];
}

export interface Field {
  name: string;
  description?: string;
  type: Type;
  isRequired: boolean;
  /** What reading puts in its place. Nothing if it is `undefined`. */
  fallback?: unknown;
}

export interface Structure {
  form: "structure";
  name: string;
  description?: string;
  fields: Field[];
  /** What the schema says of members beyond the fields. */
  others: "refused" | "allowed" | "described";
  /** Of a variant: its union, and its value of the tag, which is not among the fields. */
  variantOf?: { union: Union; value: string };
}

/** Structures that one field, such as `kind`, tells apart. */
export interface Union {
  form: "union";
  name: string;
  description?: string;
  tag: string;
  variants: Structure[];
}

export type Named = Enumeration | Structure | Union;

export interface Model {
  rules: string;
  /** The rules as the start of a type's name. */
  prefix: string;
  /** Each union comes before its variants. */
  named: Named[];
}

export const ROLES = ["scenario", "command", "record", "state"] as const;
export type Role = (typeof ROLES)[number];

export function nameOfRoot({ prefix }: Pick<Model, "prefix">, role: Role): string {
  return prefix + pascalCase(role, "");
}

/** Whether the generated code can read a value as a type. */
export function fits(type: Type, value: unknown): boolean {
  switch (type.form) {
    case "any":
      return true;
    case "null":
      return value === null;
    case "either":
      return type.members.some((member) => fits(member, value));
    case "list":
      return Array.isArray(value) && value.every((element) => fits(type.of, element));
    case "map":
      return isObject(value) && Object.values(value).every((member) => fits(type.of, member));
    case "union":
      return (
        isObject(value) && type.variants.some((each) => each.variantOf!.value === value[type.tag] && fits(each, value))
      );
    case "structure":
      return (
        isObject(value) &&
        type.fields.every(({ name, type: inner, isRequired, fallback }) =>
          Object.hasOwn(value, name) ? fits(inner, value[name]) : !isRequired || fallback !== undefined,
        )
      );
    default:
      if (type.values) return (type.values as unknown[]).includes(value);
      return type.form === "integer" || type.form === "unsigned"
        ? Number.isSafeInteger(value)
        : typeof value === type.form;
  }
}

/** The fields that every variant has alike, such as `tick`. `spell` gives a type as a language writes it. */
export function commonFields({ variants }: Union, spell: (type: Type) => string): Field[] {
  const key = ({ name, type, isRequired, fallback }: Field): string =>
    JSON.stringify([name, spell(type), isRequired, [fallback ?? typeof fallback]]);
  const common = variants[0]!.fields.filter((field) =>
    variants.every(({ fields }) => fields.some((other) => key(other) === key(field))),
  );
  return common.map((field) => {
    const isDescribedAlike = variants.every(({ fields }) =>
      fields.some(({ description }) => description === field.description),
    );
    return isDescribedAlike ? field : { ...field, description: undefined };
  });
}

/** The one value of a required field that can have no other, such as a scenario's `rules`, or else its default. */
export function initialValue({ type, isRequired, fallback }: Field): unknown {
  return isRequired && "values" in type && type.values?.length === 1 ? type.values[0] : fallback;
}
