import {
  defineProof,
  expectMatch,
  expectPresent,
  expectRecord,
  expectRecords,
  expectSame,
  expectSomeReading,
} from "proofhouse/game";
import { pilotAt } from "../expect.ts";
import { gistOfPose } from "../formulas.ts";
import { FULL_MECH, join, leave, move, skirmish } from "../scripts.ts";

const commands = [move(0, "ada", 1, { throttle: 1, stickYaw: 0.5, twist: 1 }), leave(1, "bo"), join(3, "bo")];
const watched = skirmish(commands, { mech: FULL_MECH }, 6);

export default defineProof({
  number: 671,
  name: "PeersAreToldGaitEyeAndTelemetry",
  profiles: ["peers"],
  claim: "Broadcasts and joins carry the gait, the eyepoint and the telemetry, and an inspection changes none of them.",
  rule: "docs/rules/peers.md#the-pose",
  scripts: { watched, unwatched: { script: watched.script } },
  check({ watched, unwatched }) {
    function partsAt(ticks: number): object {
      const pose = gistOfPose(pilotAt(watched, "ada", ticks).pose);
      const parts = (["gait", "eye", "telemetry"] as const).map((part) => [
        part,
        expectPresent(`${watched.label}: after ${ticks} ticks: ${part} of ada`, pose[part]),
      ]);
      return Object.fromEntries(parts);
    }
    const told = expectRecord(watched, "peers.joined").players.find(({ playerId }) => playerId === "ada");
    expectMatch(`${watched.label}: pose of ada in peers.joined`, told?.pose, partsAt(3));
    const states = expectRecords(watched, "host.player-state").filter(({ playerId }) => playerId === "ada");
    // A broadcast shows its own tick, or only the earlier ones.
    expectSomeReading([1, 0], (ownTick) => {
      for (const { tick, pose } of states)
        expectMatch(`${watched.label}: pose of ada in tick ${tick}`, pose, partsAt(tick + ownTick));
    });
    expectSame(`${unwatched.label}: records`, unwatched.records, watched.records);
  },
});
