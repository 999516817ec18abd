import { defineProof, expectMatch, expectThat } from "proofhouse/game";
import { expectNoFlaw, zoneAt } from "../expect.ts";
import { findBeltFlaw } from "../galaxy.ts";
import { ore, sloop, task, voyage, worker } from "../scripts.ts";

const belt = { count: 24, inner: 300, width: 40 };
const bodies = [{ id: "belt", belt, orbitDegreesPerSecond: 1440, cargo: ore(5) }, { id: "sun" }];
const IDS = [...Array.from({ length: belt.count }, (_, index) => `belt:${index}`), "sun"];

export default defineProof({
  number: 969,
  name: "BeltsSpreadAsteroids",
  profiles: ["voyages"],
  claim: "A belt is its count of asteroids, spread around its ring, and each orbits and is mined on its own.",
  rule: "docs/rules/voyages.md#belts",
  scripts: {
    ring: voyage(
      [worker({ x: 0, z: 0 }), sloop("mill", { x: 30, z: 0 })],
      {
        zones: [{ id: "home", bodies }],
        galaxy: { zones: ["far"], bodies },
        tasks: [task("mine", { body: "belt:3", to: "mill", item: "ore", quantity: 2, reach: 400 })],
      },
      { goods: [{ id: "ore" }], ticks: 1, inspectAt: [0, 1] },
    ),
  },
  check({ ring }) {
    const places = ["home", "far"].flatMap((zone) => {
      const asteroids = zoneAt(ring, zone, 0).bodies.slice(0, belt.count);
      const turned = asteroids.map(({ id, position: { x, z } }) => ({
        position: { x: z, z: -x },
        cargo: ore(zone === "home" && id === "belt:3" ? 3 : 5),
      }));
      expectMatch(
        `the bodies of ${zone}`,
        zoneAt(ring, zone).bodies,
        IDS.map((id, index) => ({ id, ...turned[index] })),
      );
      expectNoFlaw(`the belt of ${zone}`, findBeltFlaw(belt, asteroids));
      return asteroids.map(({ position }) => position);
    });
    expectMatch("the number of different places", new Set(places.map(({ x, z }) => `${x} ${z}`)).size, places.length);
    expectMatch("the quarters of the ring in use", new Set(places.map(({ x, z }) => `${x > 0} ${z > 0}`)).size, 4);
    const ranges = places.map(({ x, z }) => Math.hypot(x, z));
    const width = Math.max(...ranges) - Math.min(...ranges);
    expectThat("the width of the ring in use", width, width > belt.width / 2, "more than half");
  },
});
