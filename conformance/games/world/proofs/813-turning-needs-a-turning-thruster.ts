import { defineProof } from "proofhouse/game";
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

const helm = [
  thruster({ id: "a", thrust: 16_000, turns: true, heat: 40 }),
  thruster({ id: "b", thrust: 8000, turns: true }),
];
const turn = (parts: CraftPart[], turn: number, forward: number): WorldPlay =>
  world([raider(parts)], { commands: [order(2, "steer", { turn, forward })], ticks: 6 });

export default defineProof({
  number: 813,
  name: "TurningNeedsATurningThruster",
  profiles: ["world"],
  claim: "Turning thrusters swing the bow by their thrust over the mass, at a cost either way, and push nothing.",
  rule: "docs/rules/world-ships.md#turning",
  scripts: { starboard: turn(helm, 0.5, 1), toPort: turn(helm, -0.25, 0), pusher: turn([thruster()], 1, 0) },
  check({ starboard, toPort, pusher }) {
    expectShip(starboard, { facing: heading(30), heat: 5, position: RAIDER_POSITION });
    expectShip(toPort, { facing: heading(-15), heat: 2.5 });
    expectShip(pusher, { facing: heading(0), position: RAIDER_POSITION });
  },
});
