import { type AnyCommand, defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { expectAll } from "../expect.ts";
import {
  type EquipmentPlay,
  equipped,
  fire,
  order,
  other,
  RAIDER,
  type Rigged,
  riggedRaider,
  weapon,
} from "../scripts.ts";

const BOW = { x: 2, y: 6 };
const STERN = { x: 2, y: 0 };
const hit = (tick: number, damage: number, cell: { x: number; y: number } = BOW): AnyCommand =>
  order(tick, "stage.damage", { damage, cell });
const send = (reportsArmor: boolean, ...commands: AnyCommand[]): EquipmentPlay =>
  equipped([riggedRaider([])], { equipment: { reportsArmor }, commands });
const buoy = (id: string, range: number, armor: number): Rigged =>
  other(id, range, { hull: { id, shape: ["#"], armor } });
const layer = weapon({ family: { kind: "mine", lifetimeSeconds: 0.125, blastRadius: 120 }, damage: 8 });

export default defineProof({
  number: 186,
  name: "TheLastArmorIsPublished",
  profiles: ["equipment"],
  claim: "A cell that loses its last armor is published once, in that tick, whatever took it.",
  rule: "docs/rules/equipment.md#breaches",
  scripts: {
    worn: send(true, hit(0, 4), hit(1, 2), hit(2, 9)),
    twice: send(true, hit(0, 9), hit(0, 9, STERN)),
    silent: send(false, hit(0, 9)),
    blasted: equipped([riggedRaider([layer]), buoy("thin", 60, 5), buoy("bare", 80, 0), buoy("thick", 100, 50)], {
      equipment: { reportsArmor: true },
      commands: [fire(0)],
      ticks: 5,
    }),
  },
  check({ worn, twice, silent, blasted }) {
    expectAll(worn, "equipment.breached", [{ tick: 1, entity: RAIDER, cell: BOW }]);
    const cells = expectRecords(twice, "equipment.breached", 2).map(({ cell }) => cell);
    expectMatch(
      `${twice.label}: breached cells`,
      cells.toSorted((a, b) => a.y - b.y),
      [STERN, BOW],
    );
    expectAll(silent, "equipment.breached", []);
    const [blast] = expectRecords(blasted, "blast.detonated", 1);
    expectAll(blasted, "equipment.breached", [{ tick: blast!.tick, entity: "thin", cell: { x: 0, y: 0 } }]);
  },
});
