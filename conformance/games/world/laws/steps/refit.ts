import type { Fitting } from "proofhouse/game";
import { hasRoom, heldBy, holdingsFault, stow } from "./cargo.ts";
import { servingStation } from "./docking.ts";
import { fault, mismatch, topic, type Topic } from "./faults.ts";
import type { OrderRule } from "./order.ts";
import { partOf } from "./start.ts";
import { note, type Part, partNamed, rerate, type Ship, type World } from "./world.ts";

export const REFITS: Topic = topic(
  "refits-move-one-part",
  "A legal refit moves one part between the cargo and the hull, and any other is refused.",
);
const LEGAL = REFITS.cite(
  "world-trade#refits",
  "fit needs one of the design in cargo (no-stock). It is an illegal-fit if that good is no design of the catalog, or if its footprint leaves the hull or overlaps a part. It is also one if the ship has, or ever had, a part with its id.",
);
const FITTED = REFITS.cite(
  "world-trade#refits",
  "A legal fit takes one from the cargo. The part comes last in equipment order, whole and switched on.",
);
const UNFITTED = REFITS.cite(
  "world-trade#refits",
  "unfit needs a part with that id (not-fitted). A destroyed part is scrapped. Any other becomes one of its good in the cargo. The ship must have room for it once the part is off (no-room)",
);

export function isLegal(world: World, ship: Ship, fitting: Fitting): boolean {
  if (!world.designs.has(fitting.design) || ship.usedIds.has(fitting.id)) return false;
  const taken = ship.parts.flatMap(({ cells }) => cells);
  return partOf(world, ship, fitting).cells.every((cell) => cell >= 0 && !taken.includes(cell));
}

export function install(world: World, ship: Ship, fitting: Fitting): Part {
  const part = partOf(world, ship, fitting);
  part.after = ship.after.items.find(({ id }) => id === part.id);
  ship.parts.push(part);
  ship.usedIds.add(part.id);
  rerate(ship, part);
  // How full a new capacitor is binds only at parity.
  if (part.design.kind === "capacitor") ship.marks.add("unsure");
  return part;
}

export const FIT: OrderRule<"fit", "world.fitted"> = {
  rule: LEGAL,
  place: "dock",
  answers: ["world.fitted"],
  reasons: (world, ship, { fitting }) => ({
    "no-facility": !servingStation(world, ship),
    "no-stock": heldBy(ship, fitting.design) === 0,
    "illegal-fit": !isLegal(world, ship, fitting),
  }),
  follow(world, ship, { fitting }, answer) {
    const part = install(world, ship, fitting);
    stow(ship, fitting.design, -1);
    note(
      world,
      mismatch(FITTED, `the refit of ${ship.id}`, answer, [{ item: part.id, design: fitting.design }]),
      holdingsFault(FITTED, ship, answer.holdings),
    );
  },
};

export const UNFIT: OrderRule<"unfit", "world.unfitted"> = {
  rule: UNFITTED,
  place: "dock",
  answers: ["world.unfitted"],
  reasons(world, ship, { item }) {
    const part = ship.parts.find(({ id }) => id === item);
    const isFull = part !== undefined && !hasRoom(world, ship, part.design.id, 1, part);
    return {
      "no-facility": !servingStation(world, ship),
      "not-fitted": !part,
      "no-room": isFull && (part.isWrecked ? undefined : true),
    };
  },
  follow(world, ship, { item }, answer) {
    const part = partNamed(ship, item);
    const design = part.design.id;
    const isCrammed = !answer.scrapped && !hasRoom(world, ship, design, 1, part);
    ship.parts = ship.parts.filter((each) => each !== part);
    if (!answer.scrapped) stow(ship, design, 1);
    rerate(ship, part);
    note(
      world,
      mismatch(UNFITTED, `the refit of ${ship.id}`, answer, [{ item, design, scrapped: part.isWrecked && undefined }]),
      isCrammed && fault(UNFITTED, `${ship.id} stows ${item}, for which it has no room`),
      holdingsFault(UNFITTED, ship, answer.holdings),
    );
  },
};
