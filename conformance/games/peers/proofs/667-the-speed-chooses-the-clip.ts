import { defineProof, expectMatch } from "proofhouse/game";
import { pilotAt } from "../expect.ts";
import { FULL_MECH, move, skirmish } from "../scripts.ts";

const moves = [
  move(0, "ada", 1, { throttle: 1 }),
  move(0, "cleo", 1, { stickYaw: 1 }),
  move(0, "bo", 1, { throttle: 1, reverse: true }),
  move(3, "bo", 2, { throttle: 1 }),
];

export default defineProof({
  number: 667,
  name: "TheSpeedChoosesTheClip",
  profiles: ["peers"],
  claim: "A mech stands, walks, runs or reverses by its speed in that tick, and not by its controls.",
  rule: "docs/rules/peers.md#the-gait",
  scripts: { paces: skirmish(moves, { mech: FULL_MECH }, 7) },
  check({ paces }) {
    function expectClips(playerId: string, ticks: number[], clips: string[]): void {
      const seen = ticks.map((each) => pilotAt(paces, playerId, each).pose.gait?.clip);
      expectMatch(`${paces.label}: clips of ${playerId} after ${ticks.join(", ")} ticks`, seen, clips);
    }
    // The speeds are 0, 4, the walking speed of 8 and the top speed of 24.
    expectClips("ada", [0, 1, 2, 6], ["stand", "walk", "walk", "run"]);
    // They are −4, −12, −8 although the throttle is forward, 0 and 4.
    expectClips("bo", [1, 3, 4, 6, 7], ["reverse", "reverse", "reverse", "stand", "walk"]);
    expectClips("cleo", [7], ["stand"]);
  },
});
