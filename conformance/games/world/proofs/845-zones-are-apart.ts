import { defineProof, expectMatch, expectRecords, stateAt } from "proofhouse/game";
import {
  fire,
  heading,
  order,
  other,
  place,
  QUARRY,
  raider,
  RAIDER,
  RAIDER_POSITION,
  weapon,
  world,
  type Craft,
} from "../scripts/index.ts";
import { SURE_SIGHT } from "../scripts/loop.ts";
import { expectCourse, expectPublished, expectRefusals, expectShip } from "../expect.ts";

const zones = [
  { id: "home", wormholes: [{ position: RAIDER_POSITION, to: "deep", exit: place(0, 50) }] },
  { id: "deep" },
];
const gunner = (id: string, zone: string, target: string): Craft =>
  other(id, 150, { zone, facing: heading(200), target, parts: [weapon({ shotSpeed: 700 }), SURE_SIGHT] });
const layer = raider([weapon({ family: { kind: "mine", lifetimeSeconds: 0.125 } })]);
const neighbour = other("native", 5, { zone: "deep", velocity: heading(200, 4) });

export default defineProof({
  number: 845,
  name: "ZonesAreApart",
  profiles: ["world"],
  claim: "Nothing reaches from one zone into another, and a ship that arrives neither knows nor is known.",
  rule: "docs/rules/world.md#zones",
  scripts: {
    blast: world([layer, neighbour], {
      zones,
      commands: [order(1, "target", { target: "native" }), fire(1)],
      ticks: 4,
      inspectAt: [0, 2, 4],
    }),
    escape: world([raider([], { target: QUARRY }), gunner(QUARRY, "home", RAIDER), neighbour], {
      zones,
      commands: [
        fire(1, { entity: QUARRY }),
        order(2, "travel"),
        order(2, "target", { target: "native" }),
        order(2, "view", { view: "minimap" }),
      ],
      ticks: 7,
    }),
    cover: world([raider([]), neighbour, gunner("a", "home", RAIDER), gunner("b", "deep", "native")], {
      zones,
      combat: { obstacles: [{ position: place(20, 80), radius: 10 }] },
      commands: [fire(1, { entity: "a" }), fire(1, { entity: "b" })],
    }),
  },
  check({ blast, escape, cover }) {
    expectRefusals(blast, ["not-visible"]);
    expectCourse(blast, "contacts", ({ contacts }) => contacts, [[], [], []]);
    expectMatch(`${blast.label}: zones`, stateAt(blast, 2).zones, [
      { mines: [{ id: "raider/cannon/1" }] },
      { mines: [] },
    ]);
    expectPublished(blast, "damage.applied", [{ entity: RAIDER }]);
    expectRecords(blast, "world.collided", 0);
    expectRefusals(escape, ["not-visible"]);
    expectPublished(escape, "world.viewed", [{ zone: "deep", channels: { glyphs: [] } }]);
    expectPublished(escape, "shot.resolved", [{ missReason: "target-gone" }]);
    expectPublished(escape, "world.contact", [{ entity: QUARRY, about: RAIDER, visible: false }]);
    expectShip(escape, { contacts: [{ about: "native", information: 0 }] });
    expectShip(escape, { targetedBy: [] }, 7, QUARRY);
    expectRefusals(cover, ["occluded"]);
    expectPublished(cover, "shot.fired", [{ attacker: "b" }]);
  },
});
