import { defineProof, expectBelow, expectMatch, expectRecord, type AnyCommand } from "proofhouse/game";
import { along, distance, lengthOf } from "../../combat/formulas/plane.ts";
import { expectRefusals, expectShip, shipAt } from "../../world/expect.ts";
import { facility, order, RAIDER, SPACEWORTHY, thruster } from "../../world/scripts/index.ts";
import { inWorld } from "../expect.ts";
import { sloop, voyage, type VoyagesPlay } from "../scripts.ts";

const exit = { x: 30, z: -20 };
const helm = thruster({ id: "helm", thrust: 12_000, turns: true });
const journey = (gravity: number, commands: AnyCommand[], dragPerSecond: number = 4): VoyagesPlay =>
  voyage(
    [
      sloop(
        RAIDER,
        { x: 0, z: 0 },
        { facing: { x: 3, z: 4 }, velocity: { x: 5, z: 0 }, parts: [...SPACEWORTHY, helm] },
      ),
      sloop("port", { x: -90, z: 0 }, { zone: "deep", parts: [facility({ range: 500 })] }),
    ],
    { zones: [{ id: "deep", bodies: [{ id: "sun", gravity, radius: 500 }] }], transit: { speed: 80, seconds: 0.25 } },
    {
      zones: [{ id: "home", wormholes: [{ position: { x: 0, z: 0 }, to: "deep", exit }] }, { id: "deep" }],
      settings: { dragPerSecond },
      commands: [order(1, "travel"), ...commands],
      ticks: 6,
      inspectAt: [4, 5, 6],
    },
  );

export default defineProof({
  number: 975,
  name: "WormholesThrowShipsOut",
  profiles: ["voyages"],
  claim:
    "A ship leaves a wormhole at a set speed that thrust, drag and gravity cannot change, until its time is up or it docks.",
  rule: "docs/rules/voyages.md#exit-motion",
  scripts: {
    thrown: journey(16, [order(2, "steer", { forward: 1 }), order(4, "steer"), order(4, "travel")]),
    turning: journey(0, [order(1, "steer", { turn: 1 })]),
    // With no force, every way to integrate gives one position.
    coasting: journey(0, [], 0),
    docked: journey(0, [order(2, "dock", { station: "port" }), order(2, "undock")]),
  },
  check({ thrown, turning, coasting, docked }) {
    const { tick, entity, velocity } = expectRecord(thrown, "voyages.emerged");
    expectMatch("the exit", { tick, entity, speed: lengthOf(velocity) }, { tick: 1, entity: RAIDER, speed: 80 });
    expectRefusals(inWorld(thrown), ["too-far"]);
    for (const ticks of [4, 5]) expectShip(inWorld(thrown), { velocity }, ticks);
    expectShip(inWorld(turning), { velocity: expectRecord(turning, "voyages.emerged").velocity }, 5);
    const [from, to] = [4, 5].map((ticks) => shipAt(inWorld(turning), ticks).facing);
    expectMatch("whether it turns while it is thrown", distance(from!, to!) > 0.01, true);
    const kept = expectRecord(coasting, "voyages.emerged").velocity;
    expectShip(inWorld(coasting), { position: along(exit, kept, 0.25) }, 5);
    expectBelow("its speed a tick later", lengthOf(shipAt(inWorld(thrown), 6).velocity), 70);
    expectRefusals(inWorld(docked), []);
    const left = distance(shipAt(inWorld(docked), 4).velocity, expectRecord(docked, "voyages.emerged").velocity);
    expectMatch("whether it has lost its exit velocity by docking", left > 1, true);
  },
});
