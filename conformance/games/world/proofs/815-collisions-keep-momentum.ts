import { defineProof, expectRecords } from "proofhouse/game";
import { heading, other, raider, RAIDER, world, type WorldPlay } from "../scripts/index.ts";
import { expectPublished, expectShip } from "../expect.ts";

// Radii of 7 and 3. Both also drift sideways, which the bounce must leave alone.
const moving = (speed: number): ReturnType<typeof heading> => heading(20, speed, heading(110, 8));
const meet = (range: number, speed: number, ticks: number): WorldPlay =>
  world(
    [
      raider([], { velocity: moving(speed) }),
      other("tug", range, { hull: { id: "tug", shape: ["##", "##", "##"] }, mass: 300, velocity: moving(-4) }),
    ],
    { settings: { restitution: 0.25 }, ticks },
  );

// The third strikes the raider after the raider's pair with the second was tested, so that pair waits a tick.
const queue = [raider([]), other("second", -13), other("third", 13, { velocity: heading(200, 8) })];

export default defineProof({
  number: 815,
  name: "CollisionsKeepMomentum",
  profiles: ["world"],
  claim: "Ships whose circles touch while closing bounce once, keeping their momentum and taking no damage.",
  rule: "docs/rules/world-ships.md#collisions",
  scripts: {
    chain: world(queue, { settings: { restitution: 1 } }),
    closing: meet(13.6, 16, 6),
    apart: [meet(8, -6, 2), meet(8, -4, 2), meet(0, -4, 2)],
  },
  check({ chain, closing, apart }) {
    expectPublished(chain, "world.collided", [
      { tick: 0, entity: RAIDER, other: "third" },
      { tick: 1, entity: RAIDER, other: "second" },
    ]);
    expectPublished(closing, "world.collided", [{ tick: 2, entity: RAIDER, other: "tug", closingSpeed: 20 }]);
    expectShip(closing, { velocity: moving(-2.75), hull: 5000 });
    expectShip(closing, { velocity: moving(2.25) }, 6, "tug");
    expectRecords(apart[0]!, "world.collided", 0);
    expectShip(apart[1]!, { velocity: moving(-4) });
    expectShip(apart[2]!, { velocity: moving(-4) });
  },
});
