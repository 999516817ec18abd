import { defineProof, expectBelow, expectMatch, expectRising, stateAt } from "proofhouse/game";
import { along, distance, lineBetween } from "../../combat/formulas/plane.ts";
import { expectPublished, expectShip, pullAt, shipAt } from "../expect.ts";
import {
  order,
  other,
  place,
  raider,
  RAIDER,
  RAIDER_POSITION,
  service,
  stations,
  type StationsPlay,
  tractor,
} from "../scripts.ts";

const REST = { x: 0, z: 0 };
const fore = tractor({ id: "fore", pull: 160 });
/** One is out of range and the other gets no energy. Either would pull far harder than `fore` may. */
const idle = [tractor({ id: "short", pull: 9000, range: 50 }), tractor({ id: "starved", pull: 9000, energy: 9000 })];
const haul = ({ mass = 100, input = 0.5, tractors = [fore] }): StationsPlay =>
  stations([raider(tractors), other("hulk", 100, { mass }), other("idler", 50)], {
    settings: { tractorRampPerSecond: 16 },
    commands: [order(0, "tractor", { input }), service(0, "hitch", { ship: "hulk" })],
    ticks: 3,
    inspectAt: [1, 3],
  });

export default defineProof({
  number: 774,
  name: "ATractorTowsAShip",
  profiles: ["stations"],
  claim: "A tractor draws the hitched ship, and no other, toward its tug: harder with more effort, and less if heavy.",
  rule: "docs/rules/stations.md#towing-by-tractor",
  scripts: {
    plain: haul({}),
    heavy: haul({ mass: 900 }),
    eager: haul({ input: 1 }),
    paired: haul({ tractors: [fore, tractor({ id: "aft", pull: 160 })] }),
    mixed: [haul({ tractors: [fore, ...idle] }), haul({ tractors: [...idle, fore] })],
  },
  check({ plain, heavy, eager, paired, mixed }) {
    expectPublished(plain, "stations.hitched", [{ tick: 0, entity: RAIDER, ship: "hulk" }]);
    const speed = pullAt(plain, 1);
    const pull = along(REST, lineBetween(place(20, 100), RAIDER_POSITION), speed / 100);
    expectMatch(`${plain.label}: hitches`, stateAt(plain, 1).stations.hitches, [
      { entity: RAIDER, ship: "hulk", pull },
    ]);
    expectShip(plain, { velocity: pull }, 1, "hulk");
    expectBelow(`${plain.label}: pull, beside a reach of 5`, speed, 5.001);
    expectBelow(`${plain.label}: range of the hulk`, distance(shipAt(plain, 3, "hulk").position, RAIDER_POSITION), 100);
    for (const id of [RAIDER, "idler"]) expectShip(plain, { velocity: REST }, 3, id);
    expectRising("no pull, and those on a heavy ship, on a light one and at full effort", [
      0,
      pullAt(heavy, 1),
      speed,
      pullAt(eager, 1),
    ]);
    expectRising("the pulls of one tractor and of two", [speed, pullAt(paired, 1)]);
    for (const run of mixed)
      expectRising(`${run.label}: no pull, the pull, and the reach of the one that counts`, [0, pullAt(run, 1), 5.001]);
  },
});
