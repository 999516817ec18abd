import { defineProof } from "proofhouse/game";
import { fire, order, other, QUARRY, raider, RAIDER, weapon, world } from "../scripts/index.ts";
import { expectPublished, expectRefusals } from "../expect.ts";

const HUB = { actor: "chief", entity: "hub" };
const HOLD = { ship: RAIDER, stance: "hold-fire" } as const;
const crafts = [
  raider([weapon()], { target: QUARRY }),
  other(QUARRY, 150, { owner: "gang" }),
  other("hub", 90, { owner: "chief", zone: "deep" }),
];
const watch = world(crafts, {
  zones: [{ id: "home" }, { id: "deep" }],
  commands: [
    order(1, "join", { ...HUB, role: "commander" }),
    order(1, "direct", { ...HUB, ...HOLD }),
    order(2, "join", { role: "pilot" }),
    order(2, "direct", HOLD),
    order(2, "direct", { actor: "gang", entity: QUARRY, ...HOLD }),
    fire(2),
    order(3, "direct", { ...HUB, ...HOLD }),
    fire(3),
    order(4, "view", { actor: "gang", entity: QUARRY, view: "minimap" }),
  ],
});

export default defineProof({
  number: 849,
  name: "OnlyTheCommanderDirects",
  profiles: ["world"],
  claim:
    "The commander alone sets the stance of a seated ship, in any zone, and only seated actors are in the history or see it.",
  rule: "docs/rules/world-views.md#directing",
  scripts: { watch },
  check({ watch }) {
    expectRefusals(watch, ["not-seated", "not-commander", "not-commander", "doctrine"]);
    expectPublished(watch, "world.directed", [{ tick: 3, entity: "hub", ...HOLD }]);
    const logged = ["hub", "hub", RAIDER, RAIDER, RAIDER, "hub", RAIDER].map((entity) => ({ entry: { entity } }));
    expectPublished(watch, "world.logged", logged);
    expectPublished(watch, "world.viewed", [{ history: [] }]);
  },
});
