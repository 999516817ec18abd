import { defineProof, expectMatch } from "proofhouse/game";
import { expectPilot, expectPose, pilotAt } from "../expect.ts";
import { FULL_MECH, MECH, move, skirmish } from "../scripts.ts";

const scout = { ...MECH, mode: "standard", position: { x: -3, z: 40 }, headingDegrees: 90, acceleration: 32 } as const;
const moves = [
  move(1, "cleo", 1, { throttle: 0.25, stickYaw: 1 }),
  move(1, "ada", 1, { throttle: 1, reverse: true, stickYaw: 1 }),
  move(1, "bo", 1, { pedals: -1 }),
];
const ownMechs = ["bo", "ada"].map((playerId) => ({ playerId, mech: scout }));

export default defineProof({
  number: 652,
  name: "EachPlayerWalksItsOwnMech",
  profiles: ["peers"],
  claim: "Each mech starts where its model says, and walks by that model and its own pilot's controls.",
  rule: "docs/rules/peers.md#the-legs",
  scripts: {
    mixed: skirmish(moves, { ownMechs }, 4),
    first: skirmish([], { mech: FULL_MECH, ownMechs: [{ playerId: "cleo", mech: scout }] }, 1),
  },
  check({ mixed, first }) {
    const pose = {
      position: MECH.position,
      headingDegrees: 0,
      speed: 0,
      aimDegrees: { twist: 0, elevation: 0, slew: 0 },
    };
    for (const ticks of [0, 1]) expectPilot(mixed, "cleo", ticks, { isAway: false, lastMoveTick: 0, pose });
    expectPose(mixed, "cleo", 4, { speed: 6, headingDegrees: 15 });
    expectPose(mixed, "ada", 4, { position: { x: -2.25, z: 40 }, headingDegrees: 90, velocity: { x: 6, z: 0 } });
    expectPose(mixed, "bo", 4, { position: scout.position, headingDegrees: 75 });
    expectPose(first, "cleo", 1, { position: scout.position });
    expectPose(first, "bo", 1, { position: MECH.position });
    const taken = ["gait", "eye", "telemetry"].filter((field) => field in pilotAt(first, "cleo").pose);
    expectMatch(`${first.label}: what the pose of cleo takes from the common mech`, taken, []);
  },
});
