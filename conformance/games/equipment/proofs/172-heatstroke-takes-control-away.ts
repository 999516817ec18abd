import { type AnyCommand, defineProof, expectMatch, expectRecord, expectRecords, expectSame } from "proofhouse/game";
import { expectCourse, expectRefusals, shipAt } from "../../world/expect.ts";
import { SURE_SIGHT } from "../../world/scripts/loop.ts";
import { expectAll, expectFiredAt, inWorld } from "../expect.ts";
import {
  cockpit,
  device,
  dial,
  type EquipmentPlay,
  equipped,
  fire,
  flip,
  heading,
  look,
  order,
  other,
  press,
  pull,
  QUARRY,
  RAIDER,
  type RiggedOptions,
  riggedRaider,
  thruster,
  weapon,
} from "../scripts.ts";

const stage = (tick: number, kelvin: number): AnyCommand => order(tick, "stage.heat", { kelvin, cell: { x: 2, y: 3 } });
const parts = [
  cockpit({ at: { x: 2, y: 3 } }),
  thruster({ thrust: 1600 }),
  { ...weapon(), arming: { automatic: true } },
  SURE_SIGHT,
];
const ray = weapon({ id: "ray", family: { kind: "beam" } });
/** Heatstroke gains 0.2 in each of the ticks 2 to 4, and then loses 0.04 a tick: it is above the limit after 4, 5 and 6. */
const suffer = ({ parts: more = [], ...options }: RiggedOptions, ...commands: AnyCommand[]): EquipmentPlay =>
  equipped([riggedRaider([...parts, ray, ...more], { target: QUARRY, ...options }), other(QUARRY, 100)], {
    settings: { exposurePerSecond: 0.00032, recoveryPerSecond: 0.64 },
    equipment: { controlLimit: 0.5 },
    commands: [stage(2, 430), stage(5, 280), ...commands],
    ticks: 10,
    inspectAt: [5, 8, 10],
  });
const controls = [{ kind: "switch" }, { kind: "switch" }, { kind: "trigger", seconds: 1 }, { kind: "analog" }] as const;
const devices = controls.map((control, index) => device({ kind: "reflector" }, { id: `device-${index}`, control }));
const groups = { main: ["cannon"] };
const steer = (tick: number): AnyCommand => order(tick, "steer", { forward: 1 });

export default defineProof({
  number: 172,
  name: "HeatstrokeTakesControlAway",
  profiles: ["equipment"],
  claim: "Above the control limit a pilot or an agent lets go of the ship and obeys no order, until the crew recovers.",
  rule: "docs/rules/equipment.md#losing-control",
  scripts: {
    pilot: suffer(
      { groups },
      order(1, "join", { role: "pilot" }),
      steer(3),
      press(3, "main"),
      fire(3, { weapon: "ray" }),
      steer(5),
      fire(6),
      order(6, "view", { view: "pilot" }),
      look(6),
      order(6, "ping", { actor: "stranger" }),
      press(7, "main"),
      steer(9),
    ),
    agent: suffer({ groups, control: "agent" }),
    busy: suffer(
      { parts: devices },
      flip(1, "device-0", false),
      pull(1, "device-2"),
      dial(1, "device-3", 0.5),
      look(6),
      look(9),
    ),
    dead: equipped([riggedRaider(parts)], { commands: [stage(1, 9000)] }),
    well: equipped([riggedRaider(parts)], { settings: { startKelvin: 200 }, equipment: { controlLimit: 0 } }),
  },
  check({ pilot, agent, busy, dead, well }) {
    for (const run of [pilot, agent, busy])
      expectAll(run, "equipment.control", [
        { tick: 4, entity: RAIDER, lost: true },
        { tick: 7, lost: false },
      ]);
    const refused = ["steer", "fire", "equipment.hold"];
    expectAll(
      pilot,
      "equipment.refused",
      refused.map((command) => ({ entity: RAIDER, actor: "pilot", command, reason: "heatstroke" })),
    );
    const logged = expectRecords(pilot, "world.logged").filter(({ entry }) => entry.receipt === "equipment.refused");
    expectMatch(
      `${pilot.label}: refusals in the history`,
      logged.map(({ entry }) => entry.command),
      refused,
    );
    expectRefusals(inWorld(pilot), [["not-owner", "offline"]]);
    expectRecord(pilot, "world.viewed");
    expectAll(pilot, "equipment.viewed", [{ actions: [{ active: false, reason: "heatstroke" }] }]);
    expectAll(pilot, "beam.stopped", [{ tick: 4 }]);
    expectFiredAt(pilot, "cannon", [3, 4]);
    expectCourse(
      inWorld(pilot),
      "velocity",
      ({ velocity }) => velocity,
      [2, 2, 3].map((speed) => heading(0, speed)),
    );
    expectFiredAt(agent, "cannon", [0, 1, 2, 3, 4, 8, 9]);
    expectSame(`${agent.label}: velocity`, shipAt(inWorld(agent), 8).velocity, shipAt(inWorld(agent), 5).velocity);
    const untouched = { actions: [false, true, true, true].map((active) => ({ active })) };
    expectAll(busy, "equipment.viewed", [untouched, untouched]);
    expectAll(dead, "entity.destroyed", [{ cause: "heatstroke" }]);
    expectAll(dead, "equipment.control", []);
    // Its crew is cold, and has a heatstroke of exactly the limit.
    expectAll(well, "equipment.control", []);
  },
});
