import { type AnyCommand, defineProof, expectSame, stateAt } from "proofhouse/game";
import { heading, order, other, place, raider, RAIDER, sensor, world, type WorldPlay } from "../scripts/index.ts";
import { expectPublished } from "../expect.ts";

const VIEWS = ["pilot", "minimap", "tactical", "commander"] as const;
const crafts = [
  raider([sensor({ sensitivity: 40 })], { faction: "guild" }),
  other("ally", 90, { faction: "guild", velocity: heading(20, 32) }),
  other("far", 400, { crossSection: 60 }),
  other("ghost", 120, { crossSection: 0 }),
];
const watch = (looks: AnyCommand[]): WorldPlay =>
  world(crafts, {
    settings: { minimapRange: 300 },
    combat: { information: 0 },
    commands: [order(0, "join", { role: "commander" }), ...looks],
    ticks: 7,
  });

export default defineProof({
  number: 806,
  name: "Views",
  profiles: ["world"],
  claim: "The four views show one zone at one moment, each through its own channels, and looking changes nothing.",
  rule: "docs/rules/world.md#the-eight-scenarios",
  scripts: { looking: watch(VIEWS.map((view) => order(5, "view", { view }))), blind: watch([]) },
  check({ looking, blind }) {
    const ally = { entity: "ally", position: place(20, 100) };
    const far = { entity: "far", position: place(20, 400) };
    const glyphs = [
      { ...ally, hostile: false },
      { ...far, hostile: true },
    ];
    const none = { geometry: undefined, hud: undefined, glyphs: undefined, navigation: undefined, fleet: undefined };
    expectPublished(looking, "world.viewed", [
      { view: "pilot", zone: "home", channels: { ...none, geometry: [ally, far], hud: {} } },
      { view: "minimap", zone: "home", channels: { ...none, glyphs: glyphs.slice(0, 1) } },
      { view: "tactical", zone: "home", channels: { ...none, glyphs, navigation: {} } },
      { view: "commander", zone: "home", channels: { ...none, glyphs, navigation: {}, fleet: [{ entity: RAIDER }] } },
    ]);
    expectSame(`${looking.label}: state`, stateAt(looking), stateAt(blind));
  },
});
