import { type AnyCommand, defineProof, type EquipmentMaterials, expectSomeReading, expectThat } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import { expectKelvins, expectShip } from "../../world/expect.ts";
import { radiatedKelvin } from "../../world/formulas/upkeep.ts";
import { deviceAt, inWorld } from "../expect.ts";
import { JOINTS } from "../laws/materials.ts";
import {
  bay,
  type EquipmentOptions,
  type EquipmentPlay,
  equipped,
  gear,
  order,
  other,
  port,
  PORT,
  type RiggedPart,
  riggedRaider,
  SPACEWORTHY,
} from "../scripts.ts";

const HOT = { x: 2, y: 2 };
const cellOf = (x: number, y: number, material: object): object => ({ hull: "picket", cell: { x, y }, ...material });
const ballast = gear({ id: "ballast", at: { x: 3, y: 2 } });
const heavy = { occupants: [{ design: "raider.ballast", thermalMass: 3 }] };
const warm = (tick: number, cell: { x: number; y: number } = HOT): AnyCommand =>
  order(tick, "stage.heat", { kelvin: 380, cell });

function send(
  parts: RiggedPart[],
  materials: Draft<EquipmentMaterials>,
  options: EquipmentOptions = {},
): EquipmentPlay {
  const barge = other("barge", 200, { hull: { id: "barge", shape: ["###", "###", "###"] } });
  // A tenth of each difference flows in a tick.
  const conducting = { settings: { conductionPerSecond: 1.6 }, commands: [warm(0)], ticks: 1 };
  return equipped([riggedRaider(parts), port(), barge], { ...conducting, equipment: { materials }, ...options });
}

const fitting = { id: "moved", design: "raider.ballast", position: { x: 1, y: 2 } };
const refit = (...steps: AnyCommand[]): EquipmentPlay =>
  send([ballast, bay(), ...SPACEWORTHY], heavy, {
    commands: [
      order(0, "dock", { station: PORT }),
      order(0, "unfit", { item: "ballast" }),
      ...steps,
      order(0, "undock"),
      warm(1),
    ],
    ticks: 2,
  });

export default defineProof({
  number: 184,
  name: "CellsHoldAndConductTheirOwnWay",
  profiles: ["equipment"],
  claim:
    "Each cell warms and cools by its own thermal mass, and conducts by its edges, its conductivity and its occupant's.",
  rule: "docs/rules/equipment.md#materials",
  scripts: {
    edged: send([ballast], {
      ...heavy,
      cells: [
        { hull: "barge", cell: HOT, thermalMass: 9 },
        cellOf(2, 2, { thermalMass: 2, starboardEdge: 0.5, bowEdge: 0.25 }),
        cellOf(1, 2, { starboardEdge: 0, bowEdge: 0.125 }),
        cellOf(2, 1, { starboardEdge: 0.125, bowEdge: 0.75 }),
      ],
    }),
    lagged: send([ballast], {
      occupants: [{ design: "raider.ballast", conductivity: 0.5 }],
      cells: [cellOf(2, 2, { conductivity: 0.5 }), cellOf(3, 2, { conductivity: 0.5 })],
    }),
    heated: send([{ ...ballast, device: { heat: 320 } }], heavy, { settings: {}, commands: [] }),
    sunk: send([{ ...ballast, shape: ["##"], device: { effect: { kind: "heatsink", capacity: 2 } } }], heavy, {
      settings: {},
      commands: [order(0, "stage.heat", { kelvin: 380 })],
    }),
    radiating: send(
      [],
      { cells: [cellOf(2, 6, { thermalMass: 4 })] },
      {
        settings: { emissivity: 1e-8, signaturePerHeat: 1 },
        commands: [warm(0, { x: 2, y: 6 })],
      },
    ),
    emptied: refit(),
    moved: refit(order(0, "fit", { fitting })),
  },
  check({ edged, lagged, heated, sunk, radiating, emptied, moved }) {
    expectKelvins(inWorld(edged), [
      [2, 2, 372.5],
      [3, 2, 281.25],
      [2, 3, 282.5],
      [1, 2, 280],
      [2, 1, 287.5],
    ]);
    expectSomeReading(JOINTS, (join) =>
      expectKelvins(inWorld(lagged), [
        [3, 2, 280 + 10 * join(0.5, 0.25)],
        [1, 2, 280 + 10 * join(0.5, 1)],
      ]),
    );
    expectKelvins(inWorld(heated), [[3, 2, 285]]);
    const { level } = deviceAt(sunk, "ballast");
    expectThat(`${sunk.label}: the sink's kelvin`, level, level > 280 && level < 360.01, "above 280, up to 360");
    expectKelvins(inWorld(sunk), [[3, 2, 380 - (level - 280) / 4]]);
    const heat = radiatedKelvin(380, 280, 1e-8, 16);
    expectKelvins(inWorld(radiating), [[2, 6, 380 - heat / 4]]);
    expectShip(inWorld(radiating), { signature: heat });
    expectKelvins(inWorld(emptied), [[3, 2, 290]]);
    expectKelvins(inWorld(moved), [
      [3, 2, 290],
      [1, 2, 282.5],
    ]);
  },
});
