import { type AnyCommand, defineProof } from "proofhouse/game";
import {
  bay,
  facility,
  heading,
  order,
  place,
  port,
  PORT,
  raider,
  RAIDER,
  RAIDER_POSITION,
  world,
  wreck,
  type CraftOptions,
  type WorldPlay,
} from "../scripts/index.ts";
import { expectOnlyRefusals, expectPublished, expectShip } from "../expect.ts";

const approach = (options: CraftOptions, before: AnyCommand[] = [], station: string = PORT): WorldPlay =>
  world([raider([facility()]), port(options)], {
    zones: [{ id: "home" }, { id: "away" }],
    combat: { settings: { dropChance: 0 } },
    commands: [...before, order(2, "dock", { station })],
    inspectAt: [2, 4],
  });

export default defineProof({
  number: 837,
  name: "DockingNeedsAFacilityNearby",
  profiles: ["world"],
  claim: "A ship docks only at another ship of its zone with a working facility in range; a refusal changes nothing.",
  rule: "docs/rules/world-trade.md#docking",
  scripts: {
    near: approach({ position: place(50, 39.9) }, [order(2, "stage.move", { velocity: heading(10, 20) })]),
    // 24, 32 and 40 are exact in any arithmetic.
    edge: approach({ position: { x: RAIDER_POSITION.x + 24, z: RAIDER_POSITION.z - 32 } }),
    far: approach({ position: place(50, 40.1) }),
    closed: [
      approach({ parts: [bay()] }),
      approach({}, [order(1, "stage.item", { entity: PORT, item: "facility", enabled: false })]),
      approach({}, [wreck(1, PORT)]),
      approach({ zone: "away" }),
      approach({}, [], RAIDER),
    ],
  },
  check({ near, edge, far, closed }) {
    expectShip(edge, { dockedAt: PORT });
    expectPublished(near, "world.docked", [{ tick: 2, entity: RAIDER, station: PORT }]);
    expectShip(near, {
      status: "alive",
      dockedAt: PORT,
      position: place(50, 39.9),
      velocity: { x: 0, z: 0 },
      contacts: [],
    });
    expectOnlyRefusals(far, ["too-far"]);
    for (const run of closed) expectOnlyRefusals(run, ["no-facility"]);
  },
});
