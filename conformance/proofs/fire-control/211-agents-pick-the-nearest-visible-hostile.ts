import type { AnyCommand, GivenVector } from "../../../schemas/generated/types.ts";
import {
  command,
  duel,
  inform,
  QUARRY,
  RAIDER,
  RAIDER_POSITION,
  ship,
  type ShipOptions,
} from "../../scripts/combat/index.ts";
import { expectMatch, expectRecords } from "../expect.ts";
import { defineProof } from "../proof.ts";

const at = (x: number, z: number): GivenVector => ({ x: RAIDER_POSITION.x + x, z: RAIDER_POSITION.z + z });
const ships = [
  ship("ally", { position: at(10, 20), faction: RAIDER }),
  ship("ghost", { position: at(20, 30) }),
  ship("twin-b", { position: at(30, 40) }),
  ship("twin-a", { position: at(-40, 30) }),
];
const remove = (tick: number, entity: string): AnyCommand => command(tick, "stage.remove", { entity });
const commands = [
  command(3, "stage.move", { entity: QUARRY, position: at(25, -35) }),
  inform(5, 0.05),
  remove(7, "twin-a"),
  command(9, "stage.contact", { about: "twin-b", information: 0.05 }),
  remove(11, RAIDER),
  command(11, "stage.move", { entity: "ghost", position: at(5, 5) }),
];
const raider: ShipOptions = {
  control: "agent",
  stance: "hold-fire",
  target: null,
  contacts: [{ about: "ghost", information: 0.05 }],
};

export default defineProof({
  number: 211,
  name: "AgentsPickTheNearestVisibleHostile",
  profiles: ["fire-control"],
  claim: "An agent targets the nearest visible, living entity of another faction, and the first by id of two as near.",
  rule: "targeting#agents",
  scripts: {
    patrol: duel({ raider, ships, commands }),
    gone: duel({ raider, ships, commands: [remove(3, RAIDER)] }),
  },
  check({ patrol, gone }) {
    const choices = [
      [0, "twin-a"],
      [3, QUARRY],
      [5, "twin-a"],
      [7, "twin-b"],
      [9, null],
    ];
    const expected = choices.map(([tick, target]) => ({ tick, entity: RAIDER, target }));
    expectMatch(`${patrol.label}: target.set`, expectRecords(patrol, "target.set"), expected);
    expectMatch(`${gone.label}: records`, gone.records, [expected[0], { kind: "entity.removed" }]);
  },
});
