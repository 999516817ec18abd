import type { Profile } from "../../../schemas/generated/types.ts";
import { controls, drive } from "../../games/drive/scripts.ts";
import { match, shoot } from "../../games/host/scripts.ts";
import type { Play, PlayOptions } from "../../scripts/play.ts";
import { DAMAGE, FIRE_CONTROL, RESOLUTION, WEAPONS } from "../../games/combat/snapshot-plays.ts";
import { PING, WORLD } from "../../games/world/snapshot-plays.ts";

/** What the snapshot proofs run for each profile. Keep each short, and busy half way through, where 902 restarts. */
const PLAYS: [Profile, Play][] = [
  ["resolution", RESOLUTION],
  ["fire-control", FIRE_CONTROL],
  ["damage", DAMAGE],
  ["weapons", WEAPONS],
  [
    "host",
    match([shoot(2, "ada", "bo", 5), shoot(9, "ada", "bo", 5), shoot(10, "ada", "bo", 6), shoot(12, "bo", "ada", 1)], {
      broadcastSeconds: 0.1875,
    }),
  ],
  [
    "drive",
    drive([controls(1, { throttle: 1, stickYaw: 0.5 }), controls(11, { throttle: 0.25 })], { acceleration: 16 }),
  ],
  ["world", WORLD],
  ["world", PING],
];

/** The plays of each profile that the build claims, played in one way. */
export function playEach(optionsFor: (ticks: number) => PlayOptions): Play[] {
  return PLAYS.map(([needs, play]) => ({ ...play, ...optionsFor(play.script.ticks), needs }));
}
