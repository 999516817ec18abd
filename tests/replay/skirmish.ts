import { fileURLToPath } from "node:url";

const SERVER = fileURLToPath(new URL("fixtures/skirmish.mjs", import.meta.url));

/** The BUILD words of a small game with its own rules, with some faults switched on. */
export const skirmish = (...faults) => ["--", process.execPath, SERVER, ...faults];

export const SKIRMISH_SCRIPT = {
  // The game walks these keys in order, so a tape that sorted them would replay another fight.
  scenario: { rules: "skirmish", units: { zed: {}, amy: {} } },
  commands: [
    { tick: 2, kind: "fire", weapon: "cannon" },
    { tick: 4, kind: "fire", weapon: "cannon" },
    { tick: 5, kind: "blast" },
    { tick: 6, kind: "volley" },
    { tick: 7, kind: "brake" },
    { tick: 9, kind: "look" },
    { tick: 10, kind: "fire", weapon: "laser" },
    { tick: 14, kind: "fire", weapon: "cannon" },
  ],
  ticks: 16,
};
