import type { StationsLot, StationsState } from "../../schemas/generated/types.ts";
import { publish, publishEach } from "../numbers.ts";
import { inspectWorld } from "../world/inspect.ts";
import { allScenes, sceneOf } from "../world/ships.ts";
import type { Pile, Stations } from "./state.ts";
import { unitPrice, wareOf } from "./wares.ts";

export function lotsOf(world: Stations, pile: Pile): StationsLot[] {
  const { lotSize } = wareOf(world, pile.item);
  const grade = { quality: publish(pile.quality), condition: publish(pile.condition) };
  const prices = { buyPrice: unitPrice(world, "buy", pile), sellPrice: unitPrice(world, "sell", pile) };
  const { entity, owner, bay, item } = pile;
  const lots: StationsLot[] = [];
  for (let left = pile.quantity; left > 0; left -= lotSize)
    lots.push({ entity, owner, bay, item, ...grade, ...prices, quantity: Math.min(left, lotSize) });
  return lots;
}

export function inspectStations(world: Stations, tick: number): StationsState {
  const piles = world.piles.filter(({ entity }) => sceneOf(world, entity).ship.status !== "destroyed");
  const ships = allScenes(world).map(({ ship }) => ({
    id: ship.id,
    parked: world.parked.includes(ship.id),
    parts: ship.items.map(({ id, good }) => ({ id, quality: publish(good.quality) })),
  }));
  const lots = piles.flatMap((pile) => lotsOf(world, pile));
  const hitches = world.hitches.map((hitch) => ({ ...hitch, pull: publishEach(hitch.pull) }));
  return { ...inspectWorld(world, tick), stations: { lots, ships, ...(hitches.length > 0 && { hitches }) } };
}
