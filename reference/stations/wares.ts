import type { ItemDesign, StationsWare } from "../../schemas/generated/types.ts";
import { sum } from "../numbers.ts";
import { goodNamed } from "../world/cargo.ts";
import type { Parcel, Stations } from "./state.ts";

export function wareOf(world: Stations, item: string): Omit<StationsWare, "good"> {
  return world.setup.wares.find(({ good }) => good === item) ?? { lotSize: Infinity };
}

export function designOf(world: Stations, item: string): ItemDesign | undefined {
  return world.designs.find(({ id }) => id === item);
}

export function unitPrice(world: Stations, side: "buy" | "sell", { item, quality, condition }: Parcel): number {
  return Math.floor(goodNamed(world, item)[`${side}Price`] * quality * condition + 0.5);
}

export function priceOf(world: Stations, side: "buy" | "sell", parcels: Parcel[]): number {
  return sum(parcels.map((parcel) => unitPrice(world, side, parcel) * parcel.quantity));
}
