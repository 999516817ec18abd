// A union tries every branch, which is slow, and when all fail it cannot say which was meant. So it is rewritten, with
// the same meaning, to try only the branches that a value's type and `kind` leave open.
import { type Keywords, mapSubschemas, type Schema } from "./dialects.ts";
import { type Definitions, findTag, JSON_TYPES, partsOf, typesOf, valuesOfField } from "./shape.ts";

type Union = "oneOf" | "anyOf";

/** A branch as it was written, and with the unions inside it rewritten. */
interface Branch {
  written: Schema;
  rewritten: Schema;
}

function plainUnion(union: Union, branches: Branch[]): Schema {
  return branches.length === 1 ? branches[0]!.rewritten : { [union]: branches.map(({ rewritten }) => rewritten) };
}

/** Gathers the keys that leave the same branches open. A key that leaves none is dropped. */
function groupKeys<Key>(keys: readonly Key[], branches: Branch[], allowed: (readonly Key[])[]): [Key[], Branch[]][] {
  const groups = new Map<string, [Key[], Branch[]]>();
  for (const key of keys) {
    const isOpen = allowed.map((list) => list.includes(key));
    if (!groups.has(isOpen.join())) groups.set(isOpen.join(), [[], branches.filter((_, index) => isOpen[index])]);
    groups.get(isOpen.join())![0].push(key);
  }
  return [...groups.values()].filter(([, open]) => open.length > 0);
}

// oxlint-disable-next-line unicorn/no-thenable -- it is a keyword of JSON Schema.
const choose = (test: Schema, yes: Schema, no: Schema): Schema => ({ if: test, then: yes, else: no });

/** Halves the choices at each step, so that a game with hundreds of kinds nests no deeper than a few. */
function chooseByTag(tag: string, choices: [values: unknown[], schema: Schema][]): Schema {
  if (choices.length === 1) return choices[0]![1];
  const [first, second] = [choices.slice(0, choices.length >> 1), choices.slice(choices.length >> 1)];
  const test = { properties: { [tag]: { enum: first.flatMap(([values]) => values) } } };
  return choose(test, chooseByTag(tag, first), chooseByTag(tag, second));
}

function unionOfObjects(union: Union, branches: Branch[], definitions: Definitions): Schema {
  const schemas = branches.map(({ written }) => written);
  const tag = findTag(schemas, definitions);
  if (tag === undefined) return plainUnion(union, branches);
  const allowed = schemas.map((schema) => valuesOfField(schema, tag, definitions)!);
  const values = [...new Set(allowed.flat())];
  const choices = groupKeys(values, branches, allowed).map(([keys, open]): [unknown[], Schema] => [
    keys,
    // Kinds that every branch takes cannot be told apart by this tag.
    open.length === branches.length ? plainUnion(union, open) : unionOfObjects(union, open, definitions),
  ]);
  const isKnown = { properties: { [tag]: { enum: values } } };
  const hasTag = { required: [tag] };
  const requiresTag = (schema: Schema): boolean =>
    partsOf(schema, definitions).some(({ required }) => (required as string[] | undefined)?.includes(tag));
  const tagged = choose(isKnown, chooseByTag(tag, choices), isKnown);
  return choose(hasTag, tagged, schemas.every(requiresTag) ? hasTag : plainUnion(union, branches));
}

function unionByType(union: Union, branches: Branch[], definitions: Definitions): Schema {
  const allowed = branches.map(({ written }) => typesOf(written, definitions));
  const objects = groupKeys(["object"], branches, allowed);
  const others = groupKeys(JSON_TYPES.slice(1), branches, allowed);
  const types = [...objects, ...others].flatMap(([keys]) => keys);
  let schema: Schema = types.length > 0 && { type: types };
  for (const [type, open] of others) schema = choose({ type }, plainUnion(union, open), schema);
  for (const [type, open] of objects) schema = choose({ type }, unionOfObjects(union, open, definitions), schema);
  return schema;
}

/** The same schema, with each union in it rewritten. */
export function withDispatch(schema: Schema, definitions: Definitions): Schema {
  if (typeof schema === "boolean") return schema;
  const copy: Keywords = mapSubschemas(schema, (inner) => withDispatch(inner, definitions));
  for (const union of ["oneOf", "anyOf"] as const) {
    const rewritten = copy[union] as Schema[] | undefined;
    if (!rewritten) continue;
    const branches = (schema[union] as Schema[]).map((written, index) => ({ written, rewritten: rewritten[index]! }));
    copy.allOf = [...((copy.allOf as Schema[] | undefined) ?? []), unionByType(union, branches, definitions)];
    delete copy[union];
  }
  return copy;
}
