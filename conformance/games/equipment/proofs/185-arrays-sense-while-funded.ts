import { defineProof } from "proofhouse/game";
import { expectShip } from "../../world/expect.ts";
import { inWorld } from "../expect.ts";
import {
  capacitor,
  device,
  type EquipmentPlay,
  equipped,
  other,
  QUARRY,
  reactor,
  type RiggedPart,
  riggedRaider,
  sensor,
} from "../scripts.ts";

/** It learns a tenth about the quarry in a tick, for 2 energy. */
const array = device({ kind: "array", sensitivity: 16 }, { energy: 32 });
const send = (...parts: RiggedPart[]): EquipmentPlay =>
  equipped([riggedRaider([array, ...parts]), other(QUARRY, 100)], { combat: { information: 0.1 }, ticks: 4 });

export default defineProof({
  number: 185,
  name: "ArraysSenseWhileFunded",
  profiles: ["equipment"],
  claim: "A sensor array draws on the ship's energy, and gathers information only in the ticks in which it gets it.",
  rule: "docs/rules/equipment.md#sensor-arrays",
  scripts: {
    funded: send(capacitor({ capacity: 50 })),
    starved: send(capacitor({ capacity: 5 })),
    joined: send(reactor(), sensor({ sensitivity: 8 }), device({ kind: "array", sensitivity: 4 }, { id: "second" })),
  },
  check({ funded, starved, joined }) {
    expectShip(inWorld(funded), { energy: 42, contacts: [{ about: QUARRY, information: 0.5 }] });
    expectShip(inWorld(starved), { energy: 1, contacts: [{ about: QUARRY, information: 0.3 }] });
    expectShip(inWorld(joined), { contacts: [{ about: QUARRY, information: 0.8 }] });
  },
});
