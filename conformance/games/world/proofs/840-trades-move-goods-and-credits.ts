import { defineProof } from "proofhouse/game";
import { bay, order, port, PORT, raider, RAIDER, world } from "../scripts/index.ts";
import { expectPublished, expectShip } from "../expect.ts";

const market = world([raider([bay({ room: 8 })], { credits: 100 }), port({ cargo: [{ item: "ore", quantity: 4 }] })], {
  goods: [{ id: "ore", size: 2, buyPrice: 25, sellPrice: 15 }],
  commands: [
    order(1, "dock", { station: PORT }),
    order(2, "buy", { item: "ore", quantity: 4 }),
    order(3, "sell", { item: "ore", quantity: 3 }),
  ],
});
const owning = (credits: number, quantity: number): object => ({
  credits,
  cargo: quantity === 0 ? [] : [{ item: "ore", quantity }],
});

export default defineProof({
  number: 840,
  name: "TradesMoveGoodsAndCredits",
  profiles: ["world"],
  claim: "A trade moves a whole lot one way and its price the other, down to the last credit and the last room.",
  rule: "docs/rules/world-trade.md#trade",
  scripts: { market },
  check({ market }) {
    const deal = { entity: RAIDER, station: PORT, item: "ore" };
    expectPublished(market, "world.traded", [
      {
        ...deal,
        tick: 2,
        side: "buy",
        quantity: 4,
        price: 100,
        holdings: owning(0, 4),
        stationHoldings: owning(1000, 0),
      },
      {
        ...deal,
        tick: 3,
        side: "sell",
        quantity: 3,
        price: 45,
        holdings: owning(45, 1),
        stationHoldings: owning(955, 3),
      },
    ]);
    expectShip(market, owning(45, 1));
    expectShip(market, owning(955, 3), 5, PORT);
  },
});
