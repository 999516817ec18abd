// Ships for world scripts: combat's, with a good for each part and a row of their own.
import type { WorldGood, WorldRole, WorldShip } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import { gear, ship, type Part, type PartOptions, type Ship, type ShipOptions } from "../../combat/scripts/ships.ts";

export type GoodDraft = Draft<WorldGood>;
export type CraftPart = Part & { good?: GoodDraft };

export type CraftOptions = Omit<ShipOptions, "parts"> & Draft<Omit<WorldShip, "entity">> & { parts?: CraftPart[] };

export interface Craft extends Ship {
  row: Draft<WorldShip>;
  goods: GoodDraft[];
}

/** A role's stats, then the gear's own options, and the rest of its good under `good`. */
type RoleOptions<Of extends WorldRole["kind"]> = Draft<Omit<Extract<WorldRole, { kind: Of }>, "kind">> &
  PartOptions<"gear"> & { good?: GoodDraft };

function roleOf<Of extends WorldRole["kind"]>(kind: Of): (options?: RoleOptions<Of>) => CraftPart {
  return (options) => {
    const { id = kind, shape, durability, at, rotation, good, ...stats } = options ?? ({} as RoleOptions<Of>);
    return {
      ...gear({ id, shape, durability, at, rotation }),
      good: { ...good, role: { kind, ...stats } } as GoodDraft,
    };
  };
}

export const thruster = roleOf("thruster");
export const reactor = roleOf("reactor");
export const radiator = roleOf("radiator");
export const sensor = roleOf("sensor");
export const tractor = roleOf("tractor");
export const bay = roleOf("bay");
export const facility = roleOf("facility");

/** A part's design and its good are both named `ship.part`. */
export function craft(id: string, { parts = [], zone, mass, crossSection, credits, ...options }: CraftOptions): Craft {
  return {
    ...ship(id, { ...options, parts: parts.map(({ good: _good, ...part }) => part as Part) }),
    row: { entity: id, zone, mass, crossSection, credits },
    goods: parts.map((part) => ({ ...part.good, id: `${id}.${part.id}` })),
  };
}
