import type { StationsScenario } from "../../schemas/generated/types.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { demand } from "../invalid.ts";
import { sum } from "../numbers.ts";
import { goodNamed, stow } from "../world/cargo.ts";
import { loadWorld } from "../world/load.ts";
import { allScenes, sceneOf } from "../world/ships.ts";
import { pack } from "./piles.ts";
import type { Stations } from "./state.ts";
import { wareOf } from "./wares.ts";

/** `inspect` lists every lot. */
const MAX_FULL_LOTS = 10_000;

function checkNames({ combat, goods, stations: { wares, hardpoints, cargo } }: StationsScenario): void {
  const { hulls } = combat.catalog;
  const described = wares.map(({ good }) => good);
  demandDistinct(described, "two wares name one good");
  for (const item of [...described, ...cargo.map((row) => row.item)]) {
    const isGood = goods.some(({ id }) => id === item);
    demand(isGood, `no good is named ${item}`);
  }
  for (const { good, hull } of wares)
    demand(!hull || hulls.some(({ id }) => id === hull.design), `the hull of ${good} is not in the catalog`);
  const known = hulls.flatMap((hull) => hull.hardpoints.map(({ id }) => `${hull.id}/${id}`));
  const typed = hardpoints.map(({ hull, hardpoint }) => `${hull}/${hardpoint}`);
  demandDistinct(typed, "a hardpoint has two types");
  for (const name of typed) demand(known.includes(name), `the catalog has no hardpoint ${name}`);
}

export function loadStations(scenario: StationsScenario): Stations {
  checkNames(scenario);
  const world: Stations = {
    ...loadWorld({ ...scenario, rules: "world" }),
    setup: scenario.stations,
    piles: [],
    hitches: [],
    eventCount: 0,
    kept: [],
    parked: [],
  };
  for (const { ship } of allScenes(world)) {
    for (const stack of ship.cargo)
      pack(world, ship, { ...stack, quality: goodNamed(world, stack.item).quality, condition: 1 });
  }
  for (const { entity, ...parcel } of world.setup.cargo) {
    const { ship } = sceneOf(world, entity);
    stow(ship, parcel.item, parcel.quantity);
    pack(world, ship, parcel);
  }
  const lots = sum(world.piles.map(({ item, quantity }) => quantity / wareOf(world, item).lotSize));
  demand(lots <= MAX_FULL_LOTS, `the cargo would fill more than ${MAX_FULL_LOTS} lots`);
  return world;
}
