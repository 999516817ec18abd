import { defineProof } from "proofhouse/game";
import {
  capacitor,
  gear,
  heading,
  order,
  other,
  place,
  QUARRY,
  raider,
  RAIDER,
  RAIDER_POSITION,
  world,
} from "../scripts/index.ts";
import { expectPublished, expectRefusals } from "../expect.ts";

const WORMHOLE = { position: place(-70, 800), to: "deep" };
const scout = raider([capacitor({ capacity: 70 }), gear()], { target: QUARRY, cargo: [{ item: "ore", quantity: 2 }] });
const look = world([scout, other(QUARRY, 150)], {
  zones: [{ id: "home", wormholes: [{ ...WORMHOLE, exit: RAIDER_POSITION }] }, { id: "deep" }],
  commands: [
    order(1, "stage.item", { item: "gear", enabled: false }),
    order(1, "stage.damage", { damage: 30, cell: { x: 2, y: 4 } }),
    ...(["pilot", "tactical", "commander"] as const).map((view) => order(2, "view", { view })),
  ],
});

export default defineProof({
  number: 846,
  name: "ViewsCarryTheirFacts",
  profiles: ["world"],
  claim: "The pilot's display gives the ship's own condition, and the maps give its zone's wormholes and its chart.",
  rule: "docs/rules/world-views.md#channels",
  scripts: { look },
  check({ look }) {
    const geometry = [{ entity: QUARRY, hull: "picket", position: place(20, 150), facing: heading(145) }];
    const hud = { hull: 4976, energy: 70, offline: ["gear"], target: QUARRY, targetedBy: [], stock: [] };
    expectPublished(look, "world.viewed", [
      { tick: 2, entity: RAIDER, actor: "pilot", observer: RAIDER, channels: { geometry, hud }, history: [] },
      { channels: { navigation: { wormholes: [WORMHOLE], charted: ["home", "deep"] } } },
    ]);
    expectRefusals(look, ["not-commander"]);
  },
});
