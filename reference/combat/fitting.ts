import type { Fitting, ItemDesign } from "../../schemas/generated/types.ts";
import { demand } from "../invalid.ts";
import { footprint } from "./hulls.ts";
import type { Hull, Item } from "./state.ts";

/** A new item of this design, placed on a hull. */
export function fit(hull: Hull, design: ItemDesign, { id, position, rotation }: Fitting): Item {
  const cells = footprint(hull, design.shape, position, rotation);
  demand(cells, `item ${id} is off hull ${hull.id}`);
  const hardpoint = hull.hardpoints.find((each) => each.cells.includes(cells[0]!));
  const fitted = {
    id,
    cells,
    rotation,
    hardpointArcDegrees: hardpoint?.arcDegrees ?? null,
    durability: design.durability,
    enabled: true,
    power: 1,
    heat: 0,
  };
  switch (design.kind) {
    case "weapon":
      return {
        kind: design.kind,
        stats: { ...design },
        ...fitted,
        shotsFired: 0,
        readyTick: 0,
        rounds: design.magazine?.size ?? null,
        reloadedTick: null,
        lock: 0,
        lockedTicks: 0,
        chargeAttempts: 0,
        activity: null,
      };
    case "capacitor":
      return { kind: design.kind, stats: { ...design }, ...fitted, charge: design.capacity };
    default:
      return { kind: design.kind, stats: { ...design }, ...fitted } as Item;
  }
}
