import { type AnyCommand, defineProof, type EquipmentEffect, expectMatch } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import { expectCourse, expectRefusals, expectShip, shipAt } from "../../world/expect.ts";
import { deviceAt, expectAll, inWorld, rigAt } from "../expect.ts";
import {
  capacitor,
  device,
  dial,
  type EquipmentPlay,
  equipped,
  heading,
  look,
  order,
  other,
  QUARRY,
  RAIDER,
  type RiggedPart,
  riggedRaider,
} from "../scripts.ts";

const analog = { control: { kind: "analog" } } as const;
const lamp = device(
  { kind: "reflector", crossSection: 40 },
  { ...analog, id: "lamp", energy: 32, heat: 48, signature: 80 },
);
const send = (parts: RiggedPart[], commands: AnyCommand[], inspectAt: number[] = [4]): EquipmentPlay =>
  equipped([riggedRaider(parts, { velocity: heading(90, 40) }), other(QUARRY, 100)], {
    combat: { information: 0.1 },
    commands,
    inspectAt,
    ticks: 4,
  });
const effectsAt = (share: number): Draft<EquipmentEffect>[] => [
  { kind: "converter", perSecond: 8 * share },
  { kind: "drive", torque: 1600 * share },
  { kind: "array", sensitivity: 16 * share },
];

export default defineProof({
  number: 180,
  name: "DialsSetHowHardDevicesRun",
  profiles: ["equipment"],
  claim: "An analog device is idle until it is set, and its costs and its strength then follow the setting.",
  rule: "docs/rules/equipment.md#analog-controls",
  scripts: {
    lit: send(
      [lamp, capacitor({ capacity: 50 })],
      [look(0), dial(1, "lamp", 0.25), look(2), dial(3, "lamp", 0)],
      [1, 3, 4],
    ),
    halved: send(
      effectsAt(1).map((effect) => device(effect, analog)),
      effectsAt(1).map(({ kind }) => dial(0, kind!, 0.5)),
    ),
    weaker: send(
      effectsAt(0.5).map((effect) => device(effect)),
      [],
    ),
    refused: send(
      [lamp, device({ kind: "limiter" })],
      [
        dial(0, "nothing", 1),
        dial(0, "limiter", 1),
        order(0, "stage.item", { item: "lamp", enabled: false }),
        dial(1, "lamp", 1),
        order(2, "stage.item", { item: "lamp", wear: 9000 }),
        dial(3, "lamp", 0.5),
      ],
    ),
  },
  check({ lit, halved, weaker, refused }) {
    expectAll(
      lit,
      "equipment.dialled",
      [0.25, 0].map((setting) => ({ entity: RAIDER, item: "lamp", setting })),
    );
    expectCourse(inWorld(lit), "visibility", ({ visibility }) => visibility, [10, 22.5, 12.5]);
    expectShip(inWorld(lit), { energy: 49, heat: 1.5 });
    const running = [1, 3, 4].map((ticks) => deviceAt(lit, "lamp", ticks).running);
    expectMatch(`${lit.label}: whether the lamp runs`, running, [false, true, false]);
    const offer = { command: "equipment.dial", subject: "lamp", cooldownTicks: 0, reason: null };
    expectAll(
      lit,
      "equipment.viewed",
      [false, true].map((active) => ({ actions: [{ ...offer, active }] })),
    );
    const { velocity, contacts } = shipAt(inWorld(weaker));
    expectShip(inWorld(halved), { velocity, contacts });
    expectMatch(`${halved.label}: devices`, rigAt(halved).devices, rigAt(weaker).devices);
    expectRefusals(inWorld(refused), ["not-fitted", "not-fitted", "offline"]);
  },
});
