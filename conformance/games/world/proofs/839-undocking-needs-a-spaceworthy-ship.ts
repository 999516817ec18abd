import { defineProof } from "proofhouse/game";
import {
  cockpit,
  heading,
  order,
  place,
  port,
  PORT,
  raider,
  RAIDER,
  SPACEWORTHY,
  thruster,
  world,
  type CraftPart,
  type WorldPlay,
} from "../scripts/index.ts";
import { expectPublished, expectRefusals, expectShip } from "../expect.ts";

const helm = thruster({ id: "helm", turns: true });
const leave = (parts: CraftPart[]): WorldPlay =>
  world([raider(parts, { hull: { id: "tug", shape: ["##", "##", "##"] } }), port({ velocity: heading(0, 16) })], {
    commands: [
      order(1, "steer", { forward: 1, turn: 1 }),
      order(1, "tractor"),
      order(2, "dock", { station: PORT }),
      order(4, "undock"),
    ],
  });

export default defineProof({
  number: 839,
  name: "UndockingNeedsASpaceworthyShip",
  profiles: ["world"],
  claim:
    "A ship undocks only with a cockpit, propulsion and a reactor, and comes out off the station's bow with its controls at rest.",
  rule: "docs/rules/world-trade.md#undocking",
  scripts: {
    fit: leave([...SPACEWORTHY, helm]),
    unfit: [leave([helm]), leave([cockpit(), helm]), leave([cockpit(), thruster()])],
  },
  check({ fit, unfit }) {
    // The station has gone 4 further by then, and the two radii are 7 and 3.
    expectPublished(fit, "world.undocked", [
      { tick: 4, entity: RAIDER, station: PORT, position: heading(90, 10, place(0, 34)) },
    ]);
    expectShip(fit, {
      dockedAt: null,
      position: heading(90, 10, place(0, 36)),
      velocity: heading(0, 16),
      facing: heading(90),
      tractor: 0,
    });
    for (const [index, reason] of ["no-cockpit", "no-propulsion", "no-reactor"].entries()) {
      expectRefusals(unfit[index]!, [reason]);
      expectShip(unfit[index]!, { dockedAt: PORT });
    }
  },
});
