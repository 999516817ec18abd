import { type AnyCommand, defineProof, expectMatch, expectThat } from "proofhouse/game";
import { distance } from "../../combat/formulas/plane.ts";
import { expectLots, expectRefusals, expectShip, extrasAt, shipAt } from "../expect.ts";
import {
  bay,
  docks,
  facility,
  order,
  other,
  place,
  port,
  PORT,
  raider,
  RAIDER,
  service,
  SPACEWORTHY,
  stations,
  type StationsPlay,
  wreck,
} from "../scripts.ts";

const [BARE, DEPOT] = ["bare", "depot"];
const berth = place(0, 30);
const crafts = [
  raider([bay(), ...SPACEWORTHY], { cargo: [{ item: "ore", quantity: 3 }] }),
  port(),
  other(BARE, 50, { parts: [] }),
  other(DEPOT, 200, { parts: [facility({ range: 999 })] }),
  other("cousin", 100),
];
const wormhole = { position: berth, radius: 5, to: "deep", exit: place(90, 500) };

/** The raider is parked, and its pilot is in a ship that could never undock. The port is lost in tick 2. */
const lose = (...fate: AnyCommand[]): StationsPlay =>
  stations(crafts, {
    zones: [{ id: "home", wormholes: [wormhole] }, { id: "deep" }],
    combat: { settings: { dropChance: 0 } },
    commands: [
      docks(0),
      docks(0, BARE),
      docks(0, "cousin", DEPOT),
      service(0, "transfer", { item: "ore", quantity: 2, from: "bay" }),
      service(0, "board", { ship: BARE }),
      ...fate,
      order(3, "steer", { entity: BARE }),
      docks(3, RAIDER, DEPOT),
    ],
    inspectAt: [2, 3, 4],
    ticks: 4,
  });

export default defineProof({
  number: 784,
  name: "ALostStationReleasesItsShips",
  profiles: ["stations"],
  claim: "A station that is destroyed or removed releases all its ships in that tick, even parked and bare ones.",
  rule: "docs/rules/stations.md#losing-a-station",
  scripts: {
    lost: [
      lose(wreck(2, PORT)),
      lose(order(2, "stage.remove", { entity: PORT })),
      lose(order(1, "travel", { entity: PORT }), wreck(2, PORT)),
    ],
    sheltered: lose(docks(2, PORT, DEPOT)),
  },
  check({ lost, sheltered }) {
    for (const run of lost) {
      const releases = run.records.filter((record) => record.kind === "world.undocked");
      for (const entity of [BARE, RAIDER]) {
        expectShip(run, { dockedAt: PORT }, 2, entity);
        const own = releases.filter((record) => record.entity === entity);
        expectMatch(`${run.label}: world.undocked records of ${entity}`, own, [{ tick: 2, station: PORT }]);
        expectShip(run, { status: "alive", zone: "home", dockedAt: null, position: own[0]!.position }, 3, entity);
        // Each radius is 7.
        const range = distance(shipAt(run, 3, entity).position, berth);
        expectThat(`${run.label}: distance of ${entity} from the berth`, range, range < 28.01, "at most 28");
      }
      expectRefusals(run, []);
      for (const entity of [RAIDER, "cousin"]) expectShip(run, { dockedAt: DEPOT }, 4, entity);
      expectLots(run, { entity: RAIDER }, [{ item: "ore", quantity: 1 }]);
      expectMatch(`${run.label}: the raider`, extrasAt(run), { parked: true });
    }
    for (const entity of [BARE, RAIDER]) expectShip(sheltered, { dockedAt: PORT }, 4, entity);
  },
});
