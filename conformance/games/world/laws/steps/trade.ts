import { hasRoom, heldBy, holdingsFault, stow } from "./cargo.ts";
import { servingStation } from "./docking.ts";
import { mismatch, topic, type Topic } from "./faults.ts";
import type { OrderOfKind, OrderRule } from "./order.ts";
import { note, type Ship, type World } from "./world.ts";

export const TRADING: Topic = topic(
  "trades-are-whole-or-nothing",
  "A trade is made exactly when there are a station, stock, credits and room, and then at the good's price.",
);
const NEEDS = TRADING.cite(
  "world-trade#trade",
  "The station must serve (no-facility). The seller must hold the lot (no-stock). The buyer must have the price (no-credits) and room (no-room).",
);
const PRICED = TRADING.cite(
  "world-trade#trade",
  "In a buy, the ship is the buyer and the price is buyPrice × quantity. In a sell, the station is the buyer and the price is sellPrice × quantity.",
);
const EXCHANGED = TRADING.cite(
  "world-trade#trade",
  "Only then does the price go one way and the lot the other. world.traded gives the holdings of both.",
);

function termsOf(
  world: World,
  ship: Ship,
  station: Ship,
  { kind, item, quantity }: OrderOfKind<"buy" | "sell">,
): { buyer: Ship; seller: Ship; price: number } {
  const price = (world.goods.get(item)?.[`${kind}Price`] ?? 0) * quantity;
  return kind === "buy" ? { buyer: ship, seller: station, price } : { buyer: station, seller: ship, price };
}

export const TRADE: OrderRule<"buy" | "sell", "world.traded"> = {
  rule: NEEDS,
  place: "dock",
  answers: ["world.traded"],
  reasons(world, ship, order) {
    const station = servingStation(world, ship);
    if (!station) return { "no-facility": true, "no-stock": undefined, "no-credits": undefined, "no-room": undefined };
    const { buyer, seller, price } = termsOf(world, ship, station, order);
    return {
      "no-stock": heldBy(seller, order.item) < order.quantity,
      "no-credits": buyer.credits < price,
      "no-room": !hasRoom(world, buyer, order.item, order.quantity),
    };
  },
  follow(world, ship, order, answer) {
    const { kind: side, item, quantity } = order;
    const station = servingStation(world, ship)!;
    const { buyer, seller, price } = termsOf(world, ship, station, order);
    buyer.credits -= price;
    seller.credits += price;
    stow(buyer, item, quantity);
    stow(seller, item, -quantity);
    note(
      world,
      mismatch(PRICED, `the trade of ${ship.id}`, answer, [{ station: station.id, side, item, quantity, price }]),
      holdingsFault(EXCHANGED, ship, answer.holdings),
      holdingsFault(EXCHANGED, station, answer.stationHoldings),
    );
  },
};
