import { defineProof, expectMatch, expectRecords, type WorldViewName } from "proofhouse/game";
import { facility, order, RAIDER } from "../../world/scripts/index.ts";
import { ore, sloop, voyage } from "../scripts.ts";

const [NEAR, EDGE, FAR] = [100, 130, 131].map((z) => ({ x: 0, z }));
const bodies = [
  { id: "sun", position: NEAR, gravity: 0.001, radius: 10, falloff: 5, fog: 40 },
  { id: "cloud", position: EDGE, fog: 30 },
  { id: "rock", position: FAR, fog: 30 },
  { id: "dust", position: FAR },
];
const VIEWS: WorldViewName[] = ["pilot", "minimap", "tactical", "commander"];
const slay = (entity: string): ReturnType<typeof order> =>
  order(0, "stage.damage", { entity, damage: 9000, cell: { x: 0, y: 0 } });

export default defineProof({
  number: 977,
  name: "ViewsShowTheScenery",
  profiles: ["voyages"],
  claim:
    "Views show their zone's bodies, fields and pickups, the minimap those in range, and strategic views influence.",
  rule: "docs/rules/voyages.md#scenery",
  scripts: {
    sights: voyage(
      [
        sloop(RAIDER, { x: 0, z: 0 }),
        sloop("wreck", { x: 60, z: 80 }, { cargo: ore(2) }),
        sloop("yonder", { x: 61, z: -80 }, { cargo: ore(3) }),
        sloop("scout", { x: 0, z: 0 }, { zone: "far" }),
        sloop("port", { x: 0, z: -9 }, { parts: [facility({ range: 50 })] }),
      ],
      {
        zones: [{ id: "home", bodies }],
        galaxy: { zones: ["far"], population: { factions: [{ id: "red" }] } },
        scenery: true,
      },
      {
        settings: { minimapRange: 100 },
        combat: { settings: { dropChance: 0 } },
        commands: [
          slay("wreck"),
          slay("yonder"),
          order(0, "view", { view: "commander" }),
          order(0, "join", { role: "commander" }),
          ...[RAIDER, "scout"].flatMap((entity) => VIEWS.map((view) => order(0, "view", { entity, view }))),
          order(0, "dock", { station: "port" }),
          order(0, "stage.move", { entity: "port", position: { x: 0, z: 225 } }),
          order(0, "view", { view: "minimap" }),
        ],
        ticks: 1,
      },
    ),
    plain: voyage(
      [sloop(RAIDER, { x: 0, z: 0 })],
      { zones: [{ id: "home", bodies }] },
      { commands: [order(0, "view", { view: "pilot" })], ticks: 1 },
    ),
  },
  check({ sights, plain }) {
    expectRecords(plain, "voyages.viewed", 0);
    const shown = expectRecords(sights, "voyages.viewed", 9).map((record) => ({
      ...record,
      pickups: record.pickups.toSorted((a, b) => a.quantity - b.quantity),
      influence: record.influence ?? null,
    }));
    const whole = {
      bodies: bodies.map(({ id, position }) => ({ id, position })),
      fields: [
        { kind: "gravity", position: NEAR, radius: 15 },
        { kind: "fog", position: NEAR, radius: 40 },
        { kind: "fog", position: EDGE, radius: 30 },
        { kind: "fog", position: FAR, radius: 30 },
      ],
      pickups: [
        { id: "wreck/cargo/0", item: "ore", quantity: 2, position: { x: 60, z: 80 } },
        { id: "yonder/cargo/0", item: "ore", quantity: 3, position: { x: 61, z: -80 } },
      ],
    };
    const near = {
      bodies: whole.bodies.slice(0, 1),
      fields: whole.fields.slice(0, 3),
      pickups: whole.pickups.slice(0, 1),
    };
    const empty = { entity: "scout", bodies: [], fields: [], pickups: [] };
    const held = [{ faction: "red", strength: 1 }];
    expectMatch("the scenery of each view", shown.slice(0, 8), [
      { entity: RAIDER, ...whole, influence: null },
      { ...near, influence: null },
      { ...whole, influence: [] },
      { ...whole, influence: [] },
      ...[null, null, held, held].map((influence) => ({ ...empty, influence })),
    ]);
    // A build may let a docked ship be its own observer.
    const { observer } = expectRecords(sights, "world.viewed", 9)[8]!;
    if (observer === "port") expectMatch("the bodies near the station", shown[8]!.bodies, whole.bodies.slice(1));
  },
});
