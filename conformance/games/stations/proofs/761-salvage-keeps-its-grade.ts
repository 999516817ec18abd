import { defineProof, expectMatch, stateAt } from "proofhouse/game";
import { expectLots, expectPublished } from "../expect.ts";
import {
  bay,
  docks,
  fitting,
  gear,
  order,
  other,
  place,
  port,
  raider,
  RAIDER,
  SPACEWORTHY,
  stations,
  wreck,
} from "../scripts.ts";

const hulk = other("hulk", 90, {
  parts: [gear({ id: "hatch" }), { ...gear({ durability: 40 }), good: { quality: 0.5 } }],
});
const field = stations([raider([bay({ id: "aft", room: 5 }), bay({ id: "fore", room: 5 })]), hulk], {
  combat: { settings: { dropChance: 1, pickupSpeed: 0 } },
  goods: [
    { id: "ore", size: 0 },
    { id: "beam", size: 6 },
  ],
  cargo: [
    { entity: "hulk", item: "beam" },
    { entity: "hulk", item: "ore", quantity: 2, quality: 0.25 },
    { entity: "hulk", item: "ore", condition: 0.5 },
  ],
  commands: [
    order(1, "stage.item", { entity: "hulk", item: "gear", wear: 10 }),
    wreck(1, "hulk"),
    order(2, "stage.move", { position: place(20, 90) }),
  ],
});

/** The wreck's spare is worse than its good. */
const refitted = stations(
  [raider([bay({ room: 60 })]), other("hulk", 15, { parts: [bay(), gear(), ...SPACEWORTHY] }), port()],
  {
    combat: { settings: { dropChance: 1, pickupSpeed: 0 } },
    cargo: [{ entity: "hulk", item: "hulk.gear", quality: 0.25, condition: 0.5 }],
    commands: [
      docks(0, "hulk"),
      order(0, "fit", { entity: "hulk", fitting: fitting("spare", "hulk.gear", 2, 3) }),
      order(1, "undock", { entity: "hulk" }),
      order(1, "stage.move", { entity: "hulk", position: place(20, 90) }),
      wreck(2, "hulk"),
      order(3, "stage.move", { position: place(20, 90) }),
    ],
  },
);

export default defineProof({
  number: 761,
  name: "SalvageKeepsItsGrade",
  profiles: ["stations"],
  claim: "What is scooped has the grade that it had aboard the wreck, and a pickup that fits no bay stays adrift.",
  rule: "docs/rules/stations.md#salvage",
  scripts: { field, refitted },
  check({ field, refitted }) {
    expectPublished(field, "world.stored", [{ entity: RAIDER }, { entity: RAIDER }, { entity: RAIDER }]);
    expectLots(field, { item: "hulk.gear" }, [{ entity: RAIDER, quantity: 1, quality: 0.5, condition: 0.75 }]);
    expectLots(field, { item: "ore", quality: 1 }, [{ entity: RAIDER, quantity: 1, condition: 0.5 }]);
    expectLots(field, { item: "ore", condition: 1 }, [{ entity: RAIDER, quantity: 2, quality: 0.25 }]);
    expectLots(field, { item: "beam" }, []);
    const adrift = stateAt(field).zones[0]?.pickups;
    expectMatch(`${field.label}: the number of pickups adrift`, adrift?.length, 1);
    expectLots(refitted, { entity: RAIDER, item: "hulk.gear" }, [
      { quantity: 1, quality: 1, condition: 1 },
      { quantity: 1, quality: 0.25, condition: 0.5 },
    ]);
  },
});
