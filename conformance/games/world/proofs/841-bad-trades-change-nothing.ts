import { type AnyCommand, defineProof } from "proofhouse/game";
import { bay, order, port, PORT, raider, world, wreck, type WorldPlay } from "../scripts/index.ts";
import { expectOnlyRefusals, expectRefusals } from "../expect.ts";

const stack = (item: string, quantity: number): { item: string; quantity: number } => ({ item, quantity });
const trader = raider([bay({ room: 11 })], { credits: 99, cargo: [stack("gem", 2), stack("salt", 4)] });
const haggle = (commands: AnyCommand[]): WorldPlay =>
  world([trader, port({ cargo: [stack("ore", 29)] })], {
    goods: [{ id: "ore", size: 2, buyPrice: 25 }, { id: "gem", sellPrice: 451 }, { id: "salt" }],
    commands: [order(1, "dock", { station: PORT }), ...commands],
    inspectAt: [2, 4],
  });
const buys = [stack("ore", 30), stack("nothing", 1), stack("ore", 4), stack("ore", 3)].map((lot) =>
  order(2, "buy", lot),
);
const sales = [stack("gem", 3), stack("gem", 2), stack("salt", 3)].map((lot) => order(2, "sell", lot));
const services = [
  order(2, "buy", { item: "ore" }),
  order(2, "fit", { fitting: { id: "new", design: "gem", position: { x: 2, y: 3 } } }),
  order(2, "unfit", { item: "bay" }),
];

export default defineProof({
  number: 841,
  name: "BadTradesChangeNothing",
  profiles: ["world"],
  claim: "A trade without stock, credits, room or a working station is refused for that reason, and changes nothing.",
  rule: "docs/rules/world-trade.md#trade",
  scripts: { buying: haggle(buys), selling: haggle(sales), ruined: haggle([wreck(1, PORT), ...services]) },
  check({ buying, selling, ruined }) {
    expectOnlyRefusals(buying, ["no-stock", "no-stock", "no-credits", "no-room"]);
    expectOnlyRefusals(selling, ["no-stock", "no-credits", "no-room"]);
    expectRefusals(
      ruined,
      services.map(() => "no-facility"),
    );
  },
});
