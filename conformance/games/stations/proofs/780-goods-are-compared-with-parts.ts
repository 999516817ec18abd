import { defineProof, expectMatch, expectRecords, expectRising, type StationsLot } from "proofhouse/game";
import { shipAt } from "../expect.ts";
import {
  bay,
  cockpit,
  docks,
  fitting,
  gear,
  order,
  other,
  port,
  PORT,
  raider,
  RAIDER,
  reactor,
  service,
  stations,
  thruster,
  weapon,
} from "../scripts.ts";

const old = thruster({ id: "old", thrust: 400, durability: 40, good: { quality: 0.5, worstShare: 0.25 } });
const parts = [bay(), cockpit(), reactor(), old, weapon(), gear()];
const jets = (entity: string, quality: number, condition: number = 1) => ({ entity, item: "jet", quality, condition });
const shop = stations([raider(parts, { cargo: [{ item: "ore", quantity: 1 }] }), port(), other("rival", 90)], {
  combat: { catalog: { items: [{ kind: "gear", id: "jet" }] } },
  goods: [{ id: "jet", worstShare: 0.2, role: { kind: "thruster", thrust: 1000 } }],
  cargo: [{ ...jets(RAIDER, 0.75, 0.5), quantity: 2 }, jets(PORT, 0.75), jets(PORT, 0.25), jets("rival", 1)],
  commands: [
    order(0, "stage.item", { item: "old", wear: 10 }),
    service(0, "browse", { item: "jet" }),
    docks(0),
    service(0, "transfer", { item: "jet", from: "bay" }),
    service(0, "browse", { item: "jet" }),
    service(0, "browse", { item: "ore" }),
    service(0, "browse", { item: "raider.gear" }),
    order(0, "stage.item", { entity: PORT, item: "facility", enabled: false }),
    service(0, "browse", { item: "jet" }),
    order(0, "stage.item", { entity: PORT, item: "facility", enabled: true }),
    order(0, "fit", { fitting: fitting("new", "jet", 2, 5) }),
    order(0, "undock"),
  ],
  ticks: 2,
});

function rank({ condition, quality, owner }: StationsLot): number {
  return 8 * condition + 2 * quality + Number(owner !== null);
}

export default defineProof({
  number: 780,
  name: "GoodsAreComparedWithParts",
  profiles: ["stations"],
  claim: "A good's lots within reach, and the ship's parts of its sort, each show the stat that their grade gives.",
  rule: "docs/rules/stations.md#comparing",
  scripts: { shop },
  check({ shop }) {
    const [outside, inside, ore, plain, shut] = expectRecords(shop, "stations.offered", 5);
    const worn = { entity: RAIDER, owner: null, quality: 0.75, condition: 0.5 };
    expectMatch(`${shop.label}: lots in space`, outside!.lots, [{ ...worn, quantity: 2 }]);
    expectMatch(`${shop.label}: lots at a station that does not serve`, shut!.lots, [{ ...worn, quantity: 1 }]);
    const lots = inside!.lots.toSorted((a, b) => rank(a) - rank(b));
    const rating = lots[0]?.rating ?? 0;
    expectMatch(`${shop.label}: lots in dock`, lots, [
      { ...worn, quantity: 1 },
      { ...worn, entity: PORT, owner: "pilot", rating },
      { entity: PORT, owner: null, quality: 0.25, rating: 400 },
      { entity: PORT, owner: null, quality: 0.75, rating: 800 },
    ]);
    expectRising(`${shop.label}: ratings of nothing, a worn jet and a whole one`, [0, rating, 800]);
    const valueOf = (id: string): number | undefined => shipAt(shop).ratings.find(({ item }) => item === id)?.value;
    expectMatch(`${shop.label}: stat of the worn jet, once fitted`, valueOf("new"), rating);
    const fitted = { id: "old", item: "raider.old", quality: 0.5, condition: 0.75, rating: valueOf("old") };
    expectMatch(`${shop.label}: parts`, inside!.parts, [fitted]);
    expectMatch(`${shop.label}: a good that is no design`, ore, { lots: [{ item: "ore", rating: null }], parts: [] });
    expectMatch(`${shop.label}: gear with no role`, plain, { lots: [], parts: [{ id: "gear", rating: null }] });
  },
});
