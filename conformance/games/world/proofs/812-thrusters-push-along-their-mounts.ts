import { type AnyCommand, defineProof } from "proofhouse/game";
import {
  heading,
  order,
  raider,
  RAIDER_POSITION,
  thruster,
  world,
  type CraftPart,
  type WorldPlay,
} from "../scripts/index.ts";
import { expectShip } from "../expect.ts";

const ahead = thruster({ id: "ahead", thrust: 800 });
const all = [
  ahead,
  thruster({ id: "starboard", thrust: 2400, rotation: "clockwise" }),
  thruster({ id: "astern", thrust: 4000, rotation: "reversed" }),
  thruster({ id: "port", thrust: 5600, rotation: "counterclockwise" }),
];
const push = (parts: CraftPart[], forward: number, starboard: number, before: AnyCommand[] = []): WorldPlay =>
  world([raider(parts)], { commands: [...before, order(2, "steer", { forward, starboard })] });

export default defineProof({
  number: 812,
  name: "ThrustersPushAlongTheirMounts",
  profiles: ["world"],
  claim: "A thruster pushes only the way that it is mounted, and with none that works a ship does not move.",
  rule: "docs/rules/world-ships.md#thrust",
  scripts: {
    bowAndPort: push(all, 1, -0.5),
    sternAndStarboard: push(all, -0.5, 1),
    still: [
      push([], 1, 1),
      push([ahead], -1, 1),
      push([ahead], 1, 0, [order(1, "stage.item", { item: "ahead", enabled: false })]),
    ],
  },
  check({ bowAndPort, sternAndStarboard, still }) {
    expectShip(bowAndPort, { velocity: heading(-90, 3.5, heading(0, 1)) });
    expectShip(sternAndStarboard, { velocity: heading(90, 3, heading(180, 2.5)) });
    for (const run of still) expectShip(run, { velocity: { x: 0, z: 0 }, position: RAIDER_POSITION });
  },
});
