import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { expectRefusals, expectShip, partAt } from "../../world/expect.ts";
import { type EquipmentRun, expectAll, expectFiredAt, inWorld } from "../expect.ts";
import {
  capacitor,
  type EquipmentPlay,
  equipped,
  fire,
  order,
  other,
  QUARRY,
  reactor,
  type RiggedPart,
  riggedRaider,
  shield,
  weapon,
} from "../scripts.ts";

/** It gives 10 in a tick, and goes off above 300 K. */
const core: RiggedPart = {
  ...reactor({ output: 160, heatPerEnergy: 0.5, durability: 100, good: { worstShare: 0 } }),
  device: { control: { kind: "thermotoggle", kelvin: 300, runsAbove: false } },
};
const send = (parts: RiggedPart[], ticks: number, ...commands: AnyCommand[]): EquipmentPlay =>
  equipped([riggedRaider([core, ...parts], { target: QUARRY }), other(QUARRY, 100)], {
    combat: { settings: { beamIntervalSeconds: 0.125 } },
    equipment: { reactorsFeedWeapons: true },
    commands,
    ticks,
  });
const cell = capacitor({ capacity: 4 });
const guns = [9, 6, 5].map((energy) => weapon({ id: `gun ${energy}`, energy }));
const lance = (chargeEnergy: number): RiggedPart =>
  weapon({ energy: 3, family: { kind: "charged", chargeSeconds: 0.125, chargeEnergy } });
const ray = weapon({ energy: 32, family: { kind: "beam" } });
const cannon = weapon({ energy: 10 });
const off = order(0, "stage.item", { item: "reactor", enabled: false });
const hits = [6, 3].map((damage) => order(0, "stage.damage", { damage, cell: { x: 2, y: 6 } }));

function expectGiven(run: EquipmentRun, energy: number): void {
  expectMatch(`${run.label}: the reactor's heat`, partAt(inWorld(run), "reactor").heat, energy * 0.5);
}

export default defineProof({
  number: 189,
  name: "ReactorsFeedWeapons",
  profiles: ["equipment"],
  claim: "Working reactors fund what the capacitors cannot of a shot, a beam or a charge, and nothing of a shield.",
  rule: "docs/rules/equipment.md#reactors-and-weapons",
  scripts: {
    salvo: send([cell, ...guns], 1, ...guns.map(({ id }) => fire(0, { weapon: id }))),
    covered: send([capacitor({ capacity: 50 }), weapon({ energy: 25 })], 1, fire(0)),
    charged: send([lance(6)], 3, fire(0)),
    starved: send([lance(24)], 3, fire(0)),
    beam: send([ray], 5, fire(0), order(4, "stage.heat", { kelvin: 310 })),
    weakened: [
      send([cannon], 1, off, fire(0)),
      send([cannon], 2, order(0, "stage.item", { item: "reactor", wear: 80 }), fire(1)),
    ],
    shielded: send([cell, shield({ energyUsage: 1 })], 1, ...hits),
  },
  check({ salvo, covered, charged, starved, beam, weakened, shielded }) {
    expectAll(salvo, "shot.fired", [{ weapon: "gun 9" }, { weapon: "gun 5" }]);
    expectShip(inWorld(salvo), { energy: 0 });
    expectGiven(salvo, 10);
    expectShip(inWorld(covered), { energy: 35 });
    expectGiven(covered, 10);
    expectFiredAt(charged, "cannon", [2]);
    expectGiven(charged, 9);
    expectAll(starved, "charge.lost", [{ reason: "no-energy" }]);
    expectFiredAt(beam, "cannon", [2]);
    expectAll(beam, "beam.stopped", [{ tick: 4, reason: "no-energy" }]);
    expectGiven(beam, 4);
    for (const run of [salvo, ...weakened]) expectRefusals(inWorld(run), ["no-energy"]);
    expectAll(shielded, "damage.applied", [{ damage: { shield: null } }, { damage: { shield: { energy: 3 } } }]);
  },
});
