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
// The four numbered ships are at exactly 50, and the laggard is a little farther.
const PLACES = {
  ghost: at(20, 30),
  laggard: at(0, 50.25),
  s3: at(30, 40),
  s1: at(-40, 30),
  s4: at(-30, -40),
  s2: at(40, -30),
};
const ships = [
  ship("ally", { position: at(10, 20), faction: RAIDER }),
  ...Object.entries(PLACES).map(([id, position]) => ship(id, { position })),
];
const remove = (tick: number, entity: string): AnyCommand => command(tick, "stage.remove", { entity });
const commands = [
  command(1, "stage.move", { entity: QUARRY, position: at(25, -35) }),
  inform(2, 0.05),
  ...["s1", "s2", "s3", "s4", "laggard"].map((id, index) => remove(3 + index, id)),
];
const raider: ShipOptions = {
  control: "agent",
  stance: "hold-fire",
  target: null,
  contacts: [{ about: "ghost", information: 0.05 }],
};
const FADE = [
  command(8, "stage.contact", { about: "ghost", information: 0.5 }),
  command(9, "stage.contact", { about: "ghost", information: 0.05 }),
];

export default defineProof({
  number: 211,
  name: "AgentsPickTheNearestVisibleHostile",
  profiles: ["fire-control"],
  claim:
    "An agent targets the nearest visible, living entity of another faction, and the first by id of several as near.",
  rule: "targeting#agents",
  scripts: {
    patrol: duel({ raider, ships, commands: [...commands, ...FADE] }),
    gone: duel({ raider: { ...raider, contacts: [] }, commands: [remove(3, RAIDER)] }),
  },
  check({ patrol, gone }) {
    // In tick 7 its target leaves with none to follow, so there is nothing to send.
    const targets = ["s1", QUARRY, "s1", "s2", "s3", "s4", "laggard", undefined, "ghost", null];
    const expected = targets.flatMap((target, tick) =>
      target === undefined ? [] : [{ tick, entity: RAIDER, target }],
    );
    expectMatch(`${patrol.label}: target.set`, expectRecords(patrol, "target.set"), expected);
    expectMatch(`${gone.label}: records`, gone.records, [{ target: QUARRY }, { kind: "entity.removed" }]);
  },
});
