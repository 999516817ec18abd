import type { EquipmentShipView, EquipmentState } from "../../schemas/generated/types.ts";
import { publish, publishEach } from "../numbers.ts";
import { inspectWorld } from "../world/inspect.ts";
import { allScenes } from "../world/ships.ts";
import { devicesOf } from "./controls.ts";
import type { RiggedScene, RiggedShip, RiggedWorld } from "./state.ts";

function viewSources(sources: NonNullable<RiggedShip["sources"]>): EquipmentShipView["sources"] {
  const levels = Object.entries(sources).map(([name, { level }]) => [name, publish(level)]);
  return Object.fromEntries(levels);
}

function viewStats({ items }: RiggedShip): EquipmentShipView["stats"] {
  return items.flatMap(({ id, recipes = [] }) =>
    recipes.map(({ stat, value }) => ({ item: id, stat, value: publish(value) })),
  );
}

function viewShip({ world, ship }: RiggedScene): EquipmentShipView {
  return {
    id: ship.id,
    devices: devicesOf(ship).map(({ id, device: { running, level, push, turnDegrees } }) => ({
      item: id,
      running,
      push: publishEach(push),
      ...publishEach({ level, turnDegrees }),
    })),
    throttles: ship.items.flatMap(({ id, throttle }) =>
      throttle === undefined ? [] : [{ item: id, value: publish(throttle) }],
    ),
    ...(ship.helm !== undefined && { helm: publish(ship.helm) }),
    ...(ship.sources && { sources: viewSources(ship.sources) }),
    ...(world.equipment.recipes && { stats: viewStats(ship) }),
  };
}

export function inspectEquipment(world: RiggedWorld, tick: number): EquipmentState {
  const ships = (allScenes(world) as RiggedScene[]).map(viewShip);
  const deposits = world.equipment.deposits.map(({ id, quantity }) => ({ id, quantity }));
  return { ...inspectWorld(world, tick), equipment: { ships, deposits } };
}
