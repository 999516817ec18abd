import { defineProof, expectMatch } from "proofhouse/game";
import { other, port, PORT, raider, RAIDER, world } from "../scripts/index.ts";

const cargo = [{ item: "ore", quantity: 3 }];
const crafts = [
  raider([], { credits: 70, cargo, contacts: [{ about: "dim", information: 0.05 }] }),
  other("far", 150, { zone: "deep" }),
  other("dim", 150),
  port(),
];

export default defineProof({
  number: 851,
  name: "EveryShipEnters",
  profiles: ["world"],
  claim: "Tick 0 opens with each entity's zone, holdings and contacts, in id order, and no later tick does.",
  rule: "docs/rules/world.md#the-tick",
  scripts: { opening: world(crafts, { zones: [{ id: "home" }, { id: "deep" }] }) },
  check({ opening }) {
    expectMatch(`${opening.label}: records`, opening.records, [
      { kind: "world.entered", tick: 0, entity: "dim", zone: "home", contacts: [PORT, RAIDER] },
      { entity: "far", zone: "deep", contacts: [] },
      { entity: PORT },
      { entity: RAIDER, holdings: { credits: 70, cargo }, contacts: [PORT] },
    ]);
  },
});
