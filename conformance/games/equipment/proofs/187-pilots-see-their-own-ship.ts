import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { equipped, face, gear, lookInFull, order, port, type RiggedPart, riggedRaider } from "../scripts.ts";

const hull = { id: "skiff", shape: ["##", "#."], durability: 90, armor: 6 };
const parts: RiggedPart[] = [
  { ...gear({ id: "oven", shape: ["##"], at: { x: 0, y: 0 } }), good: { idealKelvin: 300, shutdownKelvin: 340 } },
  gear({ id: "lamp", at: { x: 0, y: 1 }, durability: 10 }),
];
const cargo = [{ item: "ore", quantity: 3 }];
const commands = [
  lookInFull(0),
  order(0, "stage.heat", { kelvin: 420, cell: { x: 1, y: 0 } }),
  face(2, { x: 3, z: -1 }),
  order(2, "stage.damage", { damage: 20, cell: { x: 0, y: 1 } }),
  lookInFull(2),
];

export default defineProof({
  number: 187,
  name: "PilotsSeeTheirOwnShip",
  profiles: ["equipment"],
  claim:
    "A full view shows the ship's own armor, temperatures, parts, limits, look and cargo, as the command finds them.",
  rule: "docs/rules/equipment.md#the-schematic",
  scripts: {
    run: equipped([riggedRaider(parts, { hull, cargo, credits: 70 }), port()], {
      settings: { heatstrokeKelvin: 333, hypothermiaKelvin: 222 },
      commands,
    }),
  },
  check({ run }) {
    const [fresh, hurt] = expectRecords(run, "equipment.viewed", 2).map(({ schematic }) => schematic);
    const cells = [0, 1].map((x) => ({ x, y: 0 }));
    const oven = { id: "oven", design: "raider.oven", cells, durability: 50, idealKelvin: 300, shutdownKelvin: 340 };
    expectMatch(`${run.label}: the first schematic`, fresh, {
      hull: 90,
      heatstrokeKelvin: 333,
      hypothermiaKelvin: 222,
      look: null,
      parts: [
        { ...oven, working: true, overheated: false, kelvin: 280 },
        { id: "lamp", working: true },
      ],
      holdings: { credits: 70, cargo },
    });
    expectMatch(`${run.label}: the second schematic`, hurt, {
      hull: 86,
      armor: [
        [6, 6],
        [0, null],
      ],
      kelvins: [
        [280, 420],
        [280, null],
      ],
      look: { x: 3, z: -1 },
      parts: [
        { ...oven, working: false, overheated: true, kelvin: 350 },
        { id: "lamp", durability: 0, working: false, overheated: false, kelvin: 280 },
      ],
    });
  },
});
