import { type AnyCommand, defineProof, expectMatch, expectRecords, type GivenVector } from "proofhouse/game";
import {
  command,
  fight,
  inform,
  place,
  QUARRY,
  RAIDER,
  RAIDER_FACING,
  RAIDER_POSITION,
  remove,
  ship,
} from "../../scripts/index.ts";

const at = (x: number, z: number): GivenVector => ({ x: RAIDER_POSITION.x + x, z: RAIDER_POSITION.z + z });
// Sixteen ships at exactly 50, enough to fill more than one node of a spatial index, and a laggard just beyond them.
const POINTS = [at(30, 40), at(-14, 48), at(40, -30), at(-48, -14)];
const RING = [...POINTS, ...POINTS.map(({ x, z }) => ({ x: 2 * RAIDER_POSITION.x - x, z }))];
const IDS = [..."abcdefghijklmnop"].map((letter) => `ring-${letter}`);
const ships = [
  ship("ally", { position: at(10, 20), faction: RAIDER }),
  ship("ghost", { position: at(20, 30) }),
  ship("laggard", { position: at(0, 50.25) }),
  ...IDS.map((id, index) => ship(id, { position: RING[index % 8]!, height: 900 - 50 * index })).toReversed(),
];
const haunt = (tick: number, information: number): AnyCommand =>
  command(tick, "stage.contact", { about: "ghost", information });
const commands = [
  haunt(0, 0.05),
  command(1, "stage.move", { entity: QUARRY, position: at(25, -35) }),
  inform(2, 0.05),
  ...IDS.map((id, index) => remove(3 + index, id)),
  haunt(19, 0.5),
  remove(20, "laggard"),
  haunt(20, 0.05),
];
// The agent is unarmed, so that choosing a target is all that it can do.
const pair = [
  ship(RAIDER, { position: RAIDER_POSITION, facing: RAIDER_FACING, control: "agent" }),
  ship(QUARRY, { position: place(20, 150) }),
];

export default defineProof({
  number: 211,
  name: "AgentsPickTheNearestVisibleHostile",
  profiles: ["fire-control"],
  claim:
    "An agent targets the nearest visible, living entity of another faction, and the first by id of several as near.",
  rule: "docs/rules/targeting.md#agents",
  scripts: {
    patrol: fight({ information: 0.9, ships: [...pair, ...ships], commands }),
    gone: fight({ information: 0.9, ships: pair, commands: [remove(3, RAIDER)] }),
  },
  check({ patrol, gone }) {
    const expected = [IDS[0], QUARRY, ...IDS, "laggard", "ghost", null].map((target, tick) => ({
      tick,
      entity: RAIDER,
      target,
    }));
    expectMatch(`${patrol.label}: target.set`, expectRecords(patrol, "target.set"), expected);
    expectMatch(`${gone.label}: records of an agent that picks a target, is removed and picks no more`, gone.records, [
      { kind: "target.set", target: QUARRY },
      { kind: "entity.removed" },
    ]);
  },
});
