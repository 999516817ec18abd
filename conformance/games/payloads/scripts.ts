// Scripts in which the raider's cannon is a launcher.
import type { GivenVector, PayloadsDesign, PayloadsSpec, Play } from "proofhouse/game";
import type { Draft } from "../combat/scripts/draft.ts";
import {
  duel,
  type DuelOptions,
  type HullDraft,
  type Part,
  type PartOptions,
  QUARRY_POSITION,
  RAIDER_POSITION,
  type Ship,
  ship,
  targeting,
  weapon,
} from "../combat/scripts/index.ts";

export type * from "./shapes.ts";

export type PayloadsPlay = Play<"payloads">;
export type BodyOptions = Draft<Omit<PayloadsDesign, "id" | "hull" | "items">> & { hull?: HullDraft; parts?: Part[] };

/** Four cells with no armor, which one ordinary hit destroys. */
export const DART: HullDraft = { id: "dart", shape: ["##", "##"], durability: 10, armor: 0 };
/** The first body that the raider's cannon launches. */
export const BODY = "raider#cannon#1";
/** The tick in which the body of a plain `sortie` touches the quarry, 10 short of its centre. */
export const STRIKE_TICK = 8;

/** A design of body, with the hull and the item designs that the catalog needs for it. */
export function bodyDesign(
  id: string,
  { hull = DART, parts = [], ...design }: BodyOptions,
): Omit<Ship, "entity"> & { design: Draft<PayloadsDesign> & { id: string } } {
  const { entity, designs } = ship(id, { hull, parts });
  return { design: { id, hull: hull.id, items: entity.items, ...design }, hull, designs };
}

/** A vector with these parts along the line from the raider to the quarry, and to starboard of it. */
export function lane(ahead: number, aside: number = 0): GivenVector {
  return { x: (4 * ahead + 3 * aside) / 5, z: (3 * ahead - 4 * aside) / 5 };
}

/** The point that far from the raider. The quarry is 150 ahead. */
export function downrange(ahead: number, aside: number = 0): GivenVector {
  const { x, z } = lane(ahead, aside);
  return { x: RAIDER_POSITION.x + x, z: RAIDER_POSITION.z + z };
}

export interface SortieOptions extends DuelOptions {
  /** Its `parts` come after the warhead and the seeker. */
  body?: BodyOptions;
  /** Its damage is 40 by default. */
  warhead?: PartOptions<"weapon">;
  /** By default every strike hits. */
  seeker?: PartOptions<"targeting">;
  /** Adds a design named `part`, which by default has the same hull, items and warhead as the body. */
  part?: Omit<BodyOptions, "hull" | "parts">;
  /** Replaces members of the scenario's `payloads`, in which the design is named `missile`. */
  payloads?: Draft<PayloadsSpec>;
}

/** A duel in which the raider launches one body at tick 3. By default it flies straight at the quarry, 28 a tick. */
export function sortie(options: SortieOptions = {}): PayloadsPlay {
  const { body, warhead, seeker, part, payloads, raider, quarry, catalog, ...rest } = options;
  const parts = [
    weapon({ id: "warhead", damage: 40, ...warhead }),
    targeting({ id: "seeker", accuracy: 1, ...seeker }),
    ...(body?.parts ?? []),
  ];
  const missile = bodyDesign("missile", { launchSpeed: 896, contactRadius: 12, warhead: "warhead", ...body, parts });
  const { script, ...play } = duel({
    ticks: STRIKE_TICK + 2,
    ...rest,
    raider: { facing: lane(5), ...raider },
    quarry: { position: QUARRY_POSITION, ...quarry },
    catalog: {
      hulls: [missile.hull, ...(catalog?.hulls ?? [])],
      items: [...missile.designs, ...(catalog?.items ?? [])],
    },
  });
  const { hull, items } = missile.design;
  const designs = [missile.design, ...(part ? [{ id: "part", hull, items, warhead: "warhead", ...part }] : [])];
  const spec = { designs, launchers: [{ weapon: "raider.cannon", design: "missile" }], ...payloads };
  return { ...play, script: { ...script, scenario: { ...script.scenario, rules: "payloads", payloads: spec } } };
}

/** A `sortie` that is inspected after every tick. */
export function watched(options: SortieOptions = {}): PayloadsPlay {
  return { ...sortie(options), inspectAt: "every-tick" };
}
