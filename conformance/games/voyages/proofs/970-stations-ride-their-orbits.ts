import { defineProof, expectBelow, expectMatch } from "proofhouse/game";
import { distance } from "../../combat/formulas/plane.ts";
import { expectPublished, expectRefusals, expectShip, shipAt } from "../../world/expect.ts";
import { facility, order, RAIDER } from "../../world/scripts/index.ts";
import { inWorld, zoneAt } from "../expect.ts";
import { ore, sloop, voyage } from "../scripts.ts";

const bodies = [{ id: "sun" }, { id: "orbit", orbitDegreesPerSecond: 90 }];
const population = { stations: [{ model: "port", body: "orbit" }] };
const model = sloop(
  "port",
  { x: 5, z: 5 },
  {
    zone: "void",
    parts: [facility({ range: 900 })],
    cargo: ore(4),
    credits: 70,
    mass: 333,
    velocity: { x: 1, z: 2 },
    target: "mate",
    contacts: [{ about: "mate", information: 0.4 }],
  },
);

export default defineProof({
  number: 970,
  name: "StationsRideTheirOrbits",
  profiles: ["voyages"],
  claim: "Each generated zone has its own station, which keeps to its body's orbit and serves ships like any other.",
  rule: "docs/rules/voyages.md#orbiting-stations",
  scripts: {
    market: voyage(
      [
        sloop(RAIDER, { x: 400, z: 0 }, { zone: "far", credits: 50 }),
        model,
        sloop("mate", { x: 50, z: 5 }, { zone: "void" }),
      ],
      {
        galaxy: {
          zones: ["far", "rim", "void"],
          radius: 450,
          wormholeRadius: 9000,
          bodies,
          population,
        },
      },
      {
        goods: [{ id: "ore", buyPrice: 10 }],
        commands: [
          order(0, "dock", { station: "far:port" }),
          order(0, "dock", { entity: "void:port", station: "port" }),
          order(1, "travel"),
          order(1, "dock", { station: "far:port" }),
          order(1, "buy", { item: "ore", quantity: 3 }),
          order(1, "stage.move", { entity: "rim:port", position: { x: 1, z: 1 }, velocity: { x: 70, z: 0 } }),
        ],
        ticks: 3,
        inspectAt: [0, 2, 3],
      },
    ),
    roundTrip: voyage(
      [sloop("port", { x: 300, z: 0 })],
      {
        zones: [{ id: "home", radius: 400 }],
        galaxy: { zones: ["far"], radius: 200, wormholeRadius: 9000, bodies, population },
      },
      { commands: [0, 2].map((tick) => order(tick, "travel", { entity: "far:port" })), ticks: 4, inspectAt: [2, 4] },
    ),
  },
  check({ market, roundTrip }) {
    const run = inWorld(market);
    expectPublished(run, "world.docked", [{ entity: RAIDER, station: "far:port" }, { entity: "void:port" }]);
    expectRefusals(run, ["docked", "docked"]);
    const berth = distance(shipAt(run, 3, "void:port").position, shipAt(run, 3, "port").position);
    expectBelow("the distance of a docked station from its host", berth, 1);
    const contacts = ["mate", "port"].map((about) => ({ about, information: 0.9 }));
    expectShip(run, { target: null, contacts, mass: shipAt(run, 0, "port").mass }, 0, "void:port");
    for (const zone of ["far", "rim"]) {
      const [first, from, to] = [0, 2, 3].map((ticks) => zoneAt(market, zone, ticks).bodies[1]!.position);
      const stock = zone === "far" ? { cargo: ore(1), credits: 100 } : { cargo: ore(4), credits: 70 };
      expectShip(run, { position: first, velocity: { x: 0, z: 0 } }, 0, `${zone}:port`);
      expectShip(run, { zone, position: to, ...stock }, 3, `${zone}:port`);
      const { velocity } = shipAt(run, 3, `${zone}:port`);
      const reached = { x: from!.x + velocity.x / 16, z: from!.z + velocity.z / 16 };
      expectMatch(`where the velocity of ${zone}:port leads in a tick`, reached, to);
    }
    expectShip(run, { zone: "void", cargo: ore(4), credits: 70 }, 3, "port");
    expectShip(inWorld(roundTrip), { zone: "home" }, 2, "far:port");
    expectShip(
      inWorld(roundTrip),
      { zone: "far", position: zoneAt(roundTrip, "far", 4).bodies[1]!.position },
      4,
      "far:port",
    );
  },
});
