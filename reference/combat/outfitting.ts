import type { Cell, Fitting, ItemDesign } from "../../schemas/generated/types.ts";
import { pick, rollFor } from "./dice.ts";
import { footprint } from "./hulls.ts";
import type { Hull } from "./state.ts";

/** The targeting system comes first, so that nothing else can take its room. */
const INTERIOR_KINDS = ["targeting", "cockpit", "capacitor", "shield"] as const;

/** Equipment drawn from the catalog by a seed: a weapon on each hardpoint, then one item of each interior kind. */
export function outfit(hull: Hull, catalog: ItemDesign[], seed: string): Fitting[] {
  const fittings: Fitting[] = [];

  /** Fits one design of a kind at the first of these positions where it has room, and takes that room. */
  function draw(kind: ItemDesign["kind"], id: string, positions: Cell[], room: Set<number>): void {
    const choices = catalog
      .filter((design) => design.kind === kind)
      .flatMap((design) => {
        const place = (position: Cell): number[] | null => footprint(hull, design.shape, position, "none");
        const position = positions.find((each) => place(each)?.every((cell) => room.has(cell)));
        return position ? [{ design: design.id, position, cells: place(position)! }] : [];
      });
    if (choices.length === 0) return;
    const { design, position, cells } = pick(
      choices,
      rollFor(seed, { id, attacker: "", weapon: "", target: "" }, "outfit"),
    );
    for (const cell of cells) room.delete(cell);
    fittings.push({ id, design, position, rotation: "none" });
  }

  const interior = new Set(hull.cells.keys());
  for (const hardpoint of hull.hardpoints) {
    for (const cell of hardpoint.cells) interior.delete(cell);
    draw("weapon", `weapon-${hardpoint.id}`, [hardpoint.position], new Set(hardpoint.cells));
  }
  const armed = fittings.length > 0;
  const everywhere = hull.grid.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  for (const kind of INTERIOR_KINDS) {
    if (armed || kind !== "targeting") draw(kind, kind, everywhere, interior);
  }
  return fittings;
}
