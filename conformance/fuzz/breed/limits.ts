// What a game's schemas say of one value in a script.
import type { Game } from "../../game/game.ts";
import type { Bundle } from "../../schema/bundle.ts";
import type { Keywords, Schema } from "../../schema/dialects.ts";
import { partsOf, valuesOfField } from "../../schema/shape.ts";
import { type Holder, isScalar, type Site, tagKeyOf } from "./sites.ts";

export interface Limits {
  /** Its least and its greatest number. */
  bounds: number[];
  /** The values that it lists. */
  listed: unknown[];
}

const BOUND_KEYWORDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];

/** The parts of a schema, and of each branch of its unions that the value's tag does not rule out. */
function partsFor(value: unknown, schema: Schema, { definitions }: Bundle): Keywords[] {
  const tagKey = tagKeyOf(value);
  const fits = (branch: Schema): boolean =>
    tagKey === undefined || (valuesOfField(branch, tagKey, definitions)?.includes((value as Holder)[tagKey]) ?? true);
  const parts = new Set(partsOf(schema, definitions));
  for (const { oneOf = [], anyOf = [] } of parts) {
    for (const branch of [...(oneOf as Schema[]), ...(anyOf as Schema[])].filter(fits))
      for (const part of partsOf(branch, definitions)) parts.add(part);
  }
  return [...parts];
}

function partsAt({ parent, key, value }: Site, bundle: Bundle): Keywords[] {
  if (!parent) return partsFor(value, bundle.roots[0]!, bundle);
  return partsAt(parent, bundle).flatMap((part) => {
    const [named, others] =
      typeof key === "number" ? [part.prefixItems, part.items] : [part.properties, part.additionalProperties];
    return partsFor(value, ((named as Holder | undefined)?.[key] ?? others ?? true) as Schema, bundle);
  });
}

export async function loadLimits({ schemas }: Pick<Game, "schemas">): Promise<(site: Site) => Limits> {
  const load = async (path?: string): Promise<Bundle | undefined> =>
    path === undefined ? undefined : (await import("../../schema/bundle.ts")).bundleSchemas([path]);
  const [scenario, command] = [await load(schemas.scenario?.path), await load(schemas.command?.path)];
  return (site) => {
    const bundle = site.isInCommand ? command : scenario;
    const parts = bundle && site.key !== tagKeyOf(site.holder) ? partsAt(site, bundle) : [];
    return {
      bounds: parts.flatMap((part) => BOUND_KEYWORDS.map((each) => part[each]).filter((n) => typeof n === "number")),
      listed: parts.flatMap((part) => (part.enum as unknown[] | undefined) ?? []).filter(isScalar),
    };
  };
}
