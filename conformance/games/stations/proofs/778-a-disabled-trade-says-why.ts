import { type AnyCommand, defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { actionsIn, expectOnlyRefusals } from "../expect.ts";
import { bay, docks, port, raider, service, stations } from "../scripts.ts";

const look = (tick: number, item: string, quantity: number): AnyCommand => service(tick, "browse", { item, quantity });
const stacks = (ore: number, gems: number, hay: number): { item: string; quantity: number }[] =>
  Object.entries({ ore, gems, hay }).map(([item, quantity]) => ({ item, quantity }));
const market = stations(
  [raider([bay({ room: 12 })], { credits: 100, cargo: stacks(2, 1, 1) }), port({ cargo: stacks(3, 1, 1) })],
  {
    goods: [
      { id: "ore", size: 1, buyPrice: 25, sellPrice: 10 },
      { id: "gems", size: 0, buyPrice: 101, sellPrice: 901 },
      { id: "hay", size: 6 },
    ],
    commands: [
      docks(0),
      look(1, "ore", 2),
      look(1, "ore", 3),
      look(1, "ore", 4),
      look(1, "gems", 1),
      look(1, "hay", 1),
    ],
    inspectAt: [1, 2],
    ticks: 2,
  },
);

export default defineProof({
  number: 778,
  name: "ADisabledTradeSaysWhy",
  profiles: ["stations"],
  claim: "Before any order, a client is told whether it could buy or sell a quantity, or what is lacking.",
  rule: "docs/rules/stations.md#actions-on-offer",
  scripts: { market },
  check({ market }) {
    const trades = expectRecords(market, "stations.offered").map((answer) => actionsIn(answer, "buy", "sell"));
    expectMatch(`${market.label}: trades`, trades, [
      ["buy: on offer", "sell: on offer"],
      ["buy: on offer", "sell: no-stock"],
      ["buy: no-stock", "sell: no-stock"],
      ["buy: no-credits", "sell: no-credits"],
      ["buy: no-room", "sell: on offer"],
    ]);
    expectOnlyRefusals(market, []);
  },
});
