import { defineProof, expectMatch, expectRecords, expectSame } from "proofhouse/game";
import { order, other, raider, RAIDER, service, stations, weapon } from "../scripts.ts";

const HULK = { entity: "hulk" };
const away = stations([raider([weapon({ shotSpeed: 0 })]), other("hulk", 60)], {
  combat: { settings: { arcDegrees: 360 } },
  keptEvents: 3,
  commands: [
    service(0, "resume"),
    order(0, "steer", { forward: 1 }),
    order(0, "tractor", { ...HULK, input: 1 }),
    order(1, "undock"),
    order(1, "fire", { weapon: "cannon" }),
    order(1, "view", { view: "pilot" }),
    service(1, "browse"),
    order(1, "target", { target: "hulk" }),
    service(1, "resume"),
    service(2, "resume"),
    service(2, "resume", HULK),
    order(2, "fire", { weapon: "cannon" }),
    service(5, "resume"),
    service(5, "resume", HULK),
  ],
  ticks: 6,
  inspectAt: [],
});

export default defineProof({
  number: 783,
  name: "MissedEventsAreSentAgain",
  profiles: ["stations"],
  claim: "A client that resumes gets the latest events about its ship, whole, and with their first ids and ticks.",
  rule: "docs/rules/stations.md#kept-events",
  scripts: { away },
  check({ away }) {
    const resent = expectRecords(away, "stations.resumed", 6).map(({ events }) => events);
    expectMatch(
      `${away.label}: kinds of the first four answers' events`,
      resent.slice(0, 4).map((events) => events.map(({ kind }) => kind)),
      [
        [],
        ["world.entered", "world.steered"],
        ["world.entered", "world.steered", "target.set"],
        ["world.entered", "world.tractor-set", "target.set"],
      ],
    );
    const shot = away.records.filter(({ kind }) => kind.startsWith("shot."));
    expectMatch(`${away.label}: the shot's records`, shot[0], { kind: "shot.fired", attacker: RAIDER, target: "hulk" });
    for (const events of resent.slice(4)) {
      expectMatch(`${away.label}: number of events`, events.length, 3);
      expectSame(`${away.label}: the last event`, events.at(-1), shot.at(-1));
    }
  },
});
