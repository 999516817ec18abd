import type { GunneryDesignSpec, GunneryScenario } from "../../schemas/generated/types.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { demand } from "../invalid.ts";
import type { Gunnery } from "./state.ts";

export function demandDesigns({ catalog, gunnery }: GunneryScenario): void {
  const named = gunnery.designs?.map(({ design }) => design) ?? [];
  demandDistinct(named, "gunnery lists a design twice");
  for (const name of named)
    demand(
      catalog.items.some(({ id }) => id === name),
      `no item design is named ${name}`,
    );
}

export function designRow({ gunnery }: Gunnery, id: string): Partial<GunneryDesignSpec> {
  return gunnery.designs?.find(({ design }) => design === id) ?? {};
}
