import { type AnyCommand, defineProof } from "proofhouse/game";
import { expectOnlyRefusals } from "../../world/expect.ts";
import { expectAll, inWorld } from "../expect.ts";
import {
  type EquipmentPlay,
  equipped,
  gear,
  look,
  order,
  place,
  port,
  PORT,
  press,
  QUARRY,
  RAIDER,
  RAIDER_POSITION,
  release,
  rigged,
  riggedRaider,
  SPACEWORTHY,
  weapon,
} from "../scripts.ts";

const guns = [
  weapon({ id: "a" }),
  weapon({ id: "b" }),
  weapon({ id: "c" }),
  weapon({ id: "short", maxRange: 50 }),
  gear(),
];
const groups = { side: ["c"], main: ["b", "gear", "short", "missing", "a"], empty: ["gear", "missing"] };
const send = (...commands: AnyCommand[]): EquipmentPlay =>
  equipped(
    [
      riggedRaider(guns, { groups, target: QUARRY }),
      rigged(QUARRY, { position: place(20, 100), parts: [weapon({ id: "a" })], groups: { theirs: ["a"] } }),
    ],
    { commands, inspectAt: [1, 4] },
  );

const errand = equipped([riggedRaider([weapon({ id: "c" }), ...SPACEWORTHY], { groups: { side: ["c"] } }), port()], {
  zones: [
    { id: "home", wormholes: [{ position: RAIDER_POSITION, radius: 90, to: "deep", exit: RAIDER_POSITION }] },
    { id: "deep" },
  ],
  commands: [
    press(0, "side"),
    order(1, "dock", { station: PORT }),
    order(2, "undock"),
    look(3),
    order(3, "travel"),
    look(4),
    release(4, "side"),
    look(4),
  ],
});

export default defineProof({
  number: 151,
  name: "GroupsFireTheirWeapons",
  profiles: ["equipment"],
  claim: "A press fires each weapon of its own group once, in the group's order, and each through its own gates.",
  rule: "docs/rules/equipment.md#weapon-groups",
  scripts: {
    pressed: send(press(2, "main")),
    refused: send(press(2, "empty"), press(2, "theirs"), release(2, "unknown")),
    errand,
  },
  check({ pressed, refused, errand }) {
    expectAll(pressed, "equipment.held", [{ tick: 2, entity: RAIDER, group: "main", held: true }]);
    expectAll(pressed, "shot.fired", [
      { tick: 2, weapon: "b" },
      { tick: 2, weapon: "a" },
    ]);
    expectAll(pressed, "shot.resolved", [{ action: "main" }, { action: "main" }]);
    expectAll(pressed, "command.refused", [
      { command: "fire", actor: "pilot", weapon: "short", reason: "out-of-range" },
    ]);
    expectOnlyRefusals(inWorld(refused), ["not-fitted", "not-fitted", "not-fitted"]);
    // A group stays held through a dock and a wormhole.
    for (const kind of ["world.undocked", "world.travelled"] as const) expectAll(errand, kind, [{}]);
    expectAll(
      errand,
      "equipment.viewed",
      [true, true, false].map((active) => ({ actions: [{ active }] })),
    );
  },
});
