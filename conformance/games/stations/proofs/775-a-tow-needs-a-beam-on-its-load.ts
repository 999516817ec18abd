import { type AnyCommand, defineProof, expectMatch, stateAt } from "proofhouse/game";
import { expectOnlyRefusals, expectPublished, expectShip, pullAt } from "../expect.ts";
import {
  capacitor,
  docks,
  order,
  other,
  place,
  port,
  raider,
  RAIDER,
  RAIDER_POSITION,
  service,
  stations,
  tractor,
  wreck,
} from "../scripts.ts";

const hitch = (tick: number, ship: string | null, entity: string = RAIDER): AnyCommand =>
  service(tick, "hitch", { entity, ship });
const put = (tick: number, position: { x: number; z: number }): AnyCommand =>
  order(tick, "stage.move", { entity: "hulk", position, velocity: { x: 0, z: 0 } });
const hooks = [tractor({ id: "short", range: 10 }), tractor({ range: 60, energy: 16 }), capacitor({ capacity: 500 })];

const course = stations([raider(hooks), port(), other("hulk", 59), other("skiff", 40, { parts: [tractor()] })], {
  settings: { tractorRampPerSecond: 16 },
  commands: [
    order(0, "tractor", { input: 1 }),
    hitch(0, "skiff"),
    hitch(0, "hulk", "skiff"),
    hitch(0, "hulk"),
    put(1, place(20, 61)),
    put(2, place(20, 59)),
    put(3, RAIDER_POSITION),
    put(4, place(20, 59)),
    order(4, "stage.item", { item: "capacitor", charge: 0 }),
    order(5, "stage.item", { item: "capacitor", charge: 500 }),
    docks(6, "hulk"),
    hitch(7, null),
  ],
  ticks: 8,
  inspectAt: "every-tick",
});
const crafts = [
  raider(hooks),
  other("far", 61),
  other("bare", 30),
  other("lost", 45),
  other("beyond", 20, { zone: "deep" }),
];
const refused = stations(crafts, {
  zones: [{ id: "home" }, { id: "deep" }],
  commands: [
    wreck(0, "lost"),
    ...["far", "lost", "beyond", RAIDER].map((ship) => hitch(1, ship)),
    hitch(1, RAIDER, "bare"),
  ],
  inspectAt: [1, 2],
  ticks: 2,
});
const shortened = stations(crafts.slice(0, 3), {
  commands: [order(0, "stage.item", { item: "tractor", enabled: false }), hitch(1, "bare")],
  inspectAt: [1, 2],
  ticks: 2,
});
const berthed = stations([raider(hooks), port()], {
  commands: [docks(0), hitch(1, null)],
  inspectAt: [1, 2],
  ticks: 2,
});

export default defineProof({
  number: 775,
  name: "ATowNeedsABeamOnItsLoad",
  profiles: ["stations"],
  claim: "A hitch needs a working tractor in range, holds until the next, and pulls only while a funded beam reaches.",
  rule: "docs/rules/stations.md#towing-by-tractor",
  scripts: { course, refused, shortened, berthed },
  check({ course, refused, shortened, berthed }) {
    const pulls = [1, 2, 3, 4, 5, 6, 7].map((ticks) => pullAt(course, ticks) > 0);
    expectMatch(`${course.label}: whether each tick pulls`, pulls, [true, false, true, false, false, true, false]);
    expectShip(course, { velocity: { x: 0, z: 0 } }, 8, "skiff");
    expectPublished(
      course,
      "stations.hitched",
      ["skiff", "hulk", "hulk", null].map((ship) => ({ ship })),
    );
    expectMatch(`${course.label}: hitches`, stateAt(course).stations.hitches, [{ entity: "skiff", ship: "hulk" }]);
    expectOnlyRefusals(refused, ["too-far", "too-far", "too-far", "too-far", ["offline", "too-far"]]);
    expectOnlyRefusals(shortened, ["too-far"]);
    expectOnlyRefusals(berthed, ["docked"]);
  },
});
