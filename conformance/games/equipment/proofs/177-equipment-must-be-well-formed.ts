import { defineProof, type EquipmentSpec, expectInvalid, expectRecords } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import { type EquipmentPlay, equipped, gear, other, place, QUARRY, RAIDER, riggedRaider, weapon } from "../scripts.ts";

const given = (equipment: Draft<EquipmentSpec>): EquipmentPlay =>
  equipped([riggedRaider([weapon(), weapon({ id: "seeker", family: { kind: "lock" } }), gear()]), other(QUARRY, 100)], {
    goods: [{ id: "ore" }],
    equipment,
    ticks: 1,
  });
const cannon = { design: "raider.cannon" };
const group = { entity: RAIDER, id: "main", weapons: [] };
const deposit = { id: "raider.cannon", position: place(0, 9), item: "ore", quantity: 1 };
const cell = { hull: "picket", cell: { x: 2, y: 6 } };
const recipe = { ...cannon, stat: "weapon.heat" } as const;
const modifier = { good: "ore", stat: "drive.torque" } as const;
const flawed: Draft<EquipmentSpec>[] = [
  { weapons: [cannon, cannon] },
  { weapons: [{ design: "nothing" }] },
  { weapons: [{ design: "raider.gear" }] },
  { weapons: [{ ...cannon, guidance: 0.5 }] },
  { devices: [cannon, cannon] },
  { devices: [{ design: "nothing" }] },
  { groups: [group, group] },
  { groups: [{ ...group, entity: "nobody" }] },
  { deposits: [deposit, deposit] },
  { deposits: [{ ...deposit, zone: "nowhere" }] },
  { deposits: [{ ...deposit, item: "nothing" }] },
  { materials: { cells: [cell, cell] } },
  { materials: { cells: [{ ...cell, hull: "nothing" }] } },
  ...[6, 7].map((y) => ({ materials: { cells: [{ ...cell, cell: { x: 0, y } }] } })),
  { materials: { occupants: [cannon, cannon] } },
  { materials: { occupants: [{ design: "ore" }] } },
  { recipes: { stats: [recipe, recipe] } },
  { recipes: { stats: [{ ...recipe, design: "ore" }] } },
  { recipes: { stats: [{ ...recipe, stat: "lock.growthPerSecond" }] } },
  { devices: [{ design: "raider.gear" }], recipes: { stats: [{ ...recipe, stat: "device.heat" }] } },
  { recipes: { modifiers: [{ ...modifier, good: "nothing" }] } },
];

export default defineProof({
  number: 177,
  name: "EquipmentMustBeWellFormed",
  profiles: ["equipment"],
  claim:
    "Equipment that names what the world lacks, or one thing twice, is invalid, as is guidance on a weapon with no lock.",
  rule: "docs/rules/equipment.md#invalid-equipment",
  scripts: {
    sound: given({
      weapons: [cannon, { design: "raider.seeker", guidance: 1 }],
      devices: [cannon],
      groups: [group, { ...group, entity: QUARRY }],
      deposits: [deposit],
      materials: { cells: [cell], occupants: [cannon, { design: "raider.gear" }] },
      recipes: { stats: [recipe], modifiers: [modifier, modifier] },
    }),
    flawed: flawed.map((equipment): EquipmentPlay => ({ script: given(equipment).script, invalid: true })),
  },
  check({ sound, flawed }) {
    expectRecords(sound, "world.entered", 2);
    for (const run of flawed) expectInvalid(run);
  },
});
