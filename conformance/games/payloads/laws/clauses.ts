// The sentences of docs/rules/payloads.md that the recomputed laws cite, and the law that each falls under.
import { under } from "../../combat/laws/steps/clauses.ts";

export const TOPICS = {
  "bodies-are-launched":
    "Each round of a launcher, and each wreck with debris, becomes one body, built as its design says.",
  "bodies-are-guided": "A body steers only toward a goal that it knows, within its limits, or rides on its host.",
  "contacts-are-reported": "A body touches what came within its radius in the tick, and says so once for each contact.",
  "warheads-strike": "A body strikes exactly when it is armed and ready, and only what it may.",
  "bodies-split": "A body that splits becomes its parts, which scatter from where it was and keep its target.",
  "bodies-go-off": "A mine is triggered once, and goes off when its fuse, its lifetime or its range runs out.",
  "boarders-capture": "A boarding craft that has held its host for long enough gives it its own faction and owner.",
  "bodies-end": "A body ends when a reason holds, names one that does, and tells its story in its receipt.",
};

export const CLAUSES = {
  ...under("bodies-are-launched", {
    launch: ["payloads#launches", "In the launches phase of that tick, each round becomes a body"],
    debris: ["payloads#debris", "An entity that is listed under `debris` leaves one body when it is destroyed."],
    start: ["payloads#launches", "The body starts at its carrier's position."],
    unlaunched: ["payloads#bodies", "A command may name a body that has not been launched."],
  }),
  ...under("bodies-are-guided", {
    coasts: [
      "payloads#guidance",
      "A body with no goal, or with an `acceleration` of 0, keeps its velocity and its facing.",
    ],
    faces: ["payloads#guidance", "It faces its goal."],
    limits: ["payloads#guidance", "Its velocity changes by at most `acceleration / tickRate`."],
    cruises: ["payloads#guidance", "Its speed never rises above `cruiseSpeed`."],
    closes: ["payloads#guidance", "If the goal is at rest, its velocity comes nearer to the wanted one"],
    straight: ["payloads#guidance", "it comes as near as its acceleration allows"],
    rides: ["payloads#guidance", "A body with a living host takes the host's position and velocity"],
  }),
  ...under("contacts-are-reported", {
    contact: [
      "payloads#contacts",
      "It publishes `payloads.contact` for each entity that it did not touch in the last tick.",
    ],
    touching: [
      "payloads#contacts",
      "A body touches each living entity whose centre came within `contactRadius + SLACK`",
    ],
  }),
  ...under("warheads-strike", {
    strike: ["payloads#strikes", "Just after its contacts, a body strikes if all of these hold"],
    host: ["payloads#strikes", "One of them, which becomes its host"],
  }),
  ...under("bodies-split", {
    parts: ["payloads#splits", "Just after its receipt, each of its `count` parts publishes `payloads.launched`"],
    scatter: ["payloads#splits", "Each part is pushed away from its parent at its own design's `launchSpeed`"],
  }),
  ...under("bodies-go-off", {
    trigger: ["payloads#mines", "It publishes `payloads.triggered` for one of them."],
    goesOff: ["payloads#mines", "a living mine goes off if one of these reasons holds, and names one that does"],
    blast: [
      "payloads#mines",
      "The blast is at its position, with the `damage`, `damageType` and `blastRadius` of its `mine`.",
    ],
  }),
  ...under("boarders-capture", {
    capture: ["payloads#captures", "Just after its receipt, it publishes `payloads.captured`."],
  }),
  ...under("bodies-end", {
    crashes: ["payloads#obstacles", "A body whose design is `solid` crashes if its path in this tick met an obstacle."],
    ends: [
      "payloads#endings",
      "In the endings phase, a body ends if one of these reasons holds, and names one that does.",
    ],
    receipt: ["payloads#endings", "Every body that ends publishes one `payloads.resolved`"],
  }),
};
