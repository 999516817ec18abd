// What the proofs of outfitting share.
import type { Catalog, EntityView } from "proofhouse/game";
import type { Draft } from "../../scripts/draft.ts";
import { fight, inspected, place, ship, type CombatPlay, type HullDraft } from "../../scripts/index.ts";

/** Two hardpoints at the bow, and room for two cells of anything else. */
export const GUNBOAT: HullDraft = {
  id: "gunboat",
  shape: [".##", "###"],
  hardpoints: [
    { id: "port", position: { x: 0, y: 1 } },
    { id: "starboard", position: { x: 1, y: 1 }, shape: ["##"] },
  ],
};

/** One ship for each seed, in that order, each with a loadout drawn from these designs. */
export function outfit(hull: HullDraft, items: Draft<Catalog["items"]>, seeds: string[]): CombatPlay {
  const ships = seeds.map((loadoutSeed, index) =>
    ship(`ship-${100 + index}`, { hull, loadoutSeed, position: place(20, 150) }),
  );
  return inspected(fight({ ships, catalog: { items }, ticks: 1 }));
}

export function designsOf({ items }: EntityView, kind: string): string[] {
  return items.filter((item) => item.kind === kind).map(({ design }) => design);
}
