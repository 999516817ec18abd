import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";

export default defineProof({
  number: 611,
  name: "EventsKeepTheirLanes",
  profiles: ["host"],
  claim: "Hits, damage, deaths and rejections travel on the reliable lane, and player states on the sync lane.",
  rule: "docs/rules/host.md#lanes",
  scripts: { fight: match([shoot(1, "ada", "bo", 5), shoot(3, "ada", "bo", 6), shoot(5, "ada", "bo", 7)]) },
  check({ fight }) {
    for (const kind of [
      "host.hit",
      "host.damage-applied",
      "host.death",
      "host.shoot-rejected",
      "host.player-state",
    ] as const) {
      const lane = kind === "host.player-state" ? "sync" : "reliable";
      for (const record of expectRecords(fight, kind))
        expectMatch(`${fight.label}: lane of ${kind} in tick ${record.tick}`, record.lane, lane);
    }
  },
});
