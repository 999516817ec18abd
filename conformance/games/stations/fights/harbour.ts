// The scenario of a generated fight: two stations, some ships, a hulk to salvage, and a hull for sale.
import type { Cell, StationsSetup, WorldWormhole } from "proofhouse/game";
import { covers, footprint } from "../../combat/formulas/grid.ts";
import type { Draft } from "../../combat/scripts/draft.ts";
import type { Dice } from "../../world/fights/dice.ts";
import { CARGO, cargoGoods, type Product, productOf, type Sort } from "../../world/fights/goods.ts";
import { HULLS, type Vessel, vesselOf } from "../../world/fights/ships.ts";
import type { HullDraft } from "../../world/scripts/index.ts";

/** A vessel with a hull design of its own. */
export interface Boat extends Vessel {
  hull: HullDraft;
  hardpoints: { hardpoint: string; type: string; position: Cell }[];
}

export interface Harbour {
  products: Product[];
  stations: Boat[];
  ships: Boat[];
  hulk: Boat;
  /** It is not in the scenario: its hull is for sale, and its parts are a loadout for that. */
  blueprint: Boat;
  wormhole: WorldWormhole;
  setup: Draft<StationsSetup>;
}

export const SHELL = "shell";

const SORTS: Sort[] = ["seat", "jet", "core", "bay", "gun", "plate", "cell", "berth", "hook"];
const SECOND_SORTS: Sort[] = ["bay", "plate", "hook"];
const SHIP_KIT: Sort[] = ["bay", "bay", "seat", "jet", "core", "gun", "cell"];
const EXTRAS: Sort[][] = [
  ["bay", "plate"],
  ["bay", "hook"],
  ["hook", "hook"],
];
const TYPES = ["heavy", "light"];
/** Their order by character code is neither that of an alphabet nor that of numbers. */
const IDS = ["port", "ada", "Bo", "10", "9", "_z", "Zed"];

function hardpointsOn({ of, shuffled, whole, chance }: Dice, { cells, free }: Vessel): HullDraft["hardpoints"] & {} {
  let open = chance(0.9) ? free : cells;
  return shuffled(open)
    .slice(0, whole(2, 4))
    .flatMap((position, index) => {
      const run = [0, 1, 2].slice(0, of([1, 2, 3, 3])).map((step) => ({ x: position.x + step, y: position.y }));
      const gap = run.findIndex((cell) => !covers(open, cell));
      const covered = gap < 0 ? run : run.slice(0, gap);
      open = open.filter((cell) => !covers(covered, cell));
      return covered.length > 0 ? [{ id: `slot ${index}`, position, shape: ["#".repeat(covered.length)] }] : [];
    });
}

function boatOf(dice: Dice, id: string, kit: Sort[], products: Product[]): Boat {
  const vessel = vesselOf(dice, id, kit, products, 8);
  const slots = hardpointsOn(dice, vessel);
  const hull = { ...HULLS.find((each) => each.id === vessel.entity.hull)!, id: `${id} hull`, hardpoints: slots };
  vessel.entity.hull = hull.id;
  vessel.entity.cargo = vessel.entity.cargo!.slice(0, 2);
  vessel.row.credits = dice.of([10 * dice.whole(0, 40), 10 * dice.whole(0, 200), 2 ** 24 + 1, 999_000_001]);
  const hardpoints = slots
    .filter(() => dice.chance(0.85))
    .map((slot, index) => ({
      hardpoint: slot.id!,
      type: TYPES[index % TYPES.length]!,
      position: slot.position as Cell,
    }));
  const covered = slots.flatMap(({ shape, position }) => footprint(shape!, position as Cell));
  const free = vessel.free.filter((cell) => !covers(covered, cell) || dice.chance(0.1));
  return { ...vessel, free, hull, hardpoints };
}

function stationOf(dice: Dice, id: string, products: Product[]): Boat {
  const station = boatOf(dice, id, ["berth", "berth", "bay", "bay"], products);
  const first = station.parts.findIndex(({ sort }) => sort === "bay");
  if (first >= 0)
    station.entity.items![first] = { id: "silo", design: "silo", position: station.parts[first]!.cells[0] };
  Object.assign(station.row, { mass: 2000 });
  Object.assign(station.entity, { velocity: dice.point(3) });
  return station;
}

function gradedCargo(dice: Dice, entity: string, items: string[], most: number): Draft<StationsSetup>["cargo"] & {} {
  const { of, between, whole } = dice;
  const share = (): number => of([1, 1, 0.5, between(0.05, 1)]);
  return items.flatMap((item) =>
    Array.from({ length: of([1, 1, 2, 2, 3]) }, () => ({
      entity,
      item,
      quantity: whole(1, most),
      quality: share(),
      condition: share(),
    })),
  );
}

function productsOf(dice: Dice): Product[] {
  const products = [...SORTS, ...SECOND_SORTS].map((sort, index) => productOf(dice, sort, `${sort} ${index}`));
  for (const { sort, design, good } of products) {
    Object.assign(good, { buyPrice: dice.of([0, 30, 120, 250]), sellPrice: dice.of([20, 100, 170]) });
    if (design.kind === "weapon")
      Object.assign(design, {
        family: { kind: "instant" },
        maxRange: 300,
        energy: 0,
        magazine: { size: dice.whole(1, 2), ammunition: "darts", reloadSeconds: 0 },
        cooldownSeconds: 0,
      });
    design.durability = dice.of([40, 50]);
    if (sort === "plate" || sort === "gun") design.shape = dice.of([["#"], ["#"], ["##"]]);
    if (sort === "hook" && dice.chance(0.5)) Object.assign(good.role!, { energy: 0 });
    if (sort === "bay")
      Object.assign(good.role!, { room: dice.of([dice.whole(4, 12), dice.whole(10, 40), dice.whole(20, 40)]) });
  }
  // A build may pull with any share of its reach, so a beam that should not count shows only if it is far the stronger.
  const [winch, line] = products.filter(({ sort }) => sort === "hook");
  Object.assign(winch!.good.role!, { range: dice.of([15, 25]), pull: dice.between(300, 900) });
  Object.assign(line!.good.role!, { range: dice.of([40, 60]), pull: dice.between(10, 40) });
  return products;
}

export function harbourOf(dice: Dice): Harbour {
  const { of, whole, chance, shuffled, point, between } = dice;
  const products = productsOf(dice);
  const [portId, depotId, hulkId, ...shipIds] = shuffled(IDS) as [string, string, string, ...string[]];
  const stations = [portId, depotId].map((id) => stationOf(dice, id, products));
  const ships = shipIds.slice(0, 2).map((id) => boatOf(dice, id, [...SHIP_KIT, ...of(EXTRAS)], products));
  if (chance(0.7)) ships[1]!.entity.owner = ships[0]!.entity.owner;
  const hulk = boatOf(dice, hulkId, ["plate", "bay"], products);
  hulk.entity.position = { x: 300, z: 0 };
  const blueprint = boatOf(dice, "new", ["seat", "jet", "core", "bay"], products);
  const designs = products.filter(({ sort }) => sort !== "berth").map(({ good }) => good.id);
  const typed = products.filter(({ sort }) => (sort === "gun" || sort === "plate") && chance(0.7));
  const setup = {
    wares: [
      ...CARGO.map((good) => ({ good, lotSize: good === "gems" ? 3000 : of([1, 2, 3, 5, undefined]) })),
      ...typed.map(({ good }) => ({ good: good.id, hardpointType: of(TYPES), lotSize: of([1, undefined]) })),
      { good: SHELL, hull: { design: blueprint.hull.id, mass: between(20, 200), crossSection: between(0, 12) } },
    ],
    hardpoints: [...ships, blueprint].flatMap(({ hull, hardpoints }) =>
      hardpoints.map(({ hardpoint, type }) => ({ hull: hull.id, hardpoint, type })),
    ),
    cargo: [
      ...gradedCargo(dice, portId, [SHELL, ...designs], 3),
      ...gradedCargo(dice, portId, ["ore", "darts", "tonic"], 6),
      ...gradedCargo(dice, depotId, ["ore"], 6),
      ...[...ships, hulk].flatMap(({ id }) => gradedCargo(dice, id, of([["ore"], ["darts"], ["darts", "ore"]]), 2)),
    ],
    towFee: 10 * whole(0, 20),
    keptEvents: of([undefined, 1, 4, 12]),
  };
  const wormhole = {
    position: { x: whole(-30, 30), z: whole(20, 40) },
    radius: of([15, 25]),
    to: "deep",
    exit: point(12),
  };
  return { products, stations, ships, hulk, blueprint, wormhole, setup };
}

export function scenarioOf(
  dice: Dice,
  { products, stations, ships, hulk, blueprint, wormhole, setup }: Harbour,
): object {
  const { of, whole, between, shuffled, chance } = dice;
  const boats = [...stations, ...ships, hulk];
  const goods = cargoGoods(dice);
  for (const good of goods)
    if (good.id === "ore") Object.assign(good, { size: whole(2, 3), buyPrice: 100, quality: of([1, 0.8]) });
  const silo = { id: "silo", role: { kind: "bay", room: of([160, 400, 400, 400]) } };
  const combat = {
    rules: "combat",
    seed: `stations-${whole(0, 999)}`,
    tickRate: of([20, 30, 50, 60]),
    information: 0.9,
    settings: {
      arcDegrees: 360,
      dropChance: 0.7,
      pickupSpeed: of([0, 0, 10]),
      pickupLifetimeSeconds: of([0.14, 1, 1]),
    },
    catalog: {
      hulls: [...boats, blueprint].map(({ hull }) => hull),
      items: [...products.map(({ design }) => design), { kind: "gear", id: silo.id }],
    },
    entities: shuffled(boats).map(({ entity }) => entity),
  };
  return {
    rules: "stations",
    combat,
    settings: { dragPerSecond: between(0, 3), tractorRampPerSecond: of([2, 15, 100]) },
    zones: [
      { id: "home", wormholes: [wormhole] },
      { id: "deep", wormholes: [{ ...wormhole, to: "home" }] },
    ],
    goods: [...goods, ...products.map(({ good }) => good), silo, { id: SHELL, size: 0, buyPrice: of([150, 900]) }],
    ships: boats.map(({ row }) => (row === stations[1]!.row && chance(0.3) ? { ...row, zone: "deep" } : row)),
    stations: setup,
  };
}
