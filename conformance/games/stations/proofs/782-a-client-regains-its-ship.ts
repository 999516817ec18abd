import { defineProof, expectMatch, expectRecords, expectSame } from "proofhouse/game";
import { expectOnlyRefusals, extrasAt, shipAt } from "../expect.ts";
import {
  bay,
  docks,
  fitting,
  order,
  other,
  place,
  port,
  PORT,
  raider,
  RAIDER,
  service,
  stations,
  tractor,
  weapon,
  wreck,
} from "../scripts.ts";

const ore = [{ item: "ore", quantity: 3 }];
const crafts = [
  raider([bay(), tractor(), weapon()], { credits: 50 }),
  port({ zone: "deep", cargo: [...ore, { item: "vane", quantity: 1 }] }),
  other("rival", 40, { zone: "deep", owner: "rival", parts: [bay()], cargo: ore }),
  other("hulk", 90),
];
const errand = stations(crafts, {
  zones: [{ id: "home", wormholes: [{ position: place(0, 0), to: "deep", exit: place(0, 10) }] }, { id: "deep" }],
  combat: { catalog: { items: [{ kind: "gear", id: "vane" }] } },
  goods: [
    { id: "vane", quality: 0.5 },
    { id: "ore", buyPrice: 10 },
  ],
  commands: [
    service(0, "hitch", { ship: "hulk" }),
    wreck(0, "hulk"),
    order(0, "travel"),
    docks(0),
    order(0, "buy", { item: "ore", quantity: 3 }),
    order(0, "buy", { item: "vane" }),
    order(0, "fit", { fitting: fitting("vane", "vane", 2, 5) }),
    service(0, "transfer", { item: "ore", from: "bay" }),
    order(0, "dock", { entity: "rival", actor: "rival", station: PORT }),
    service(0, "transfer", { entity: "rival", actor: "rival", item: "ore", from: "bay" }),
    service(2, "resume"),
    service(2, "resume", { actor: "rival" }),
    service(2, "resume", { entity: "hulk" }),
  ],
  ticks: 3,
  inspectAt: [2, 3],
});

export default defineProof({
  number: 782,
  name: "AClientRegainsItsShip",
  profiles: ["stations"],
  claim: "An owner who resumes is shown the ship's zone, dock, loadout, cargo and storage, or that it is gone.",
  rule: "docs/rules/stations.md#resuming",
  scripts: { errand },
  check({ errand }) {
    const [own, gone] = expectRecords(errand, "stations.resumed", 2);
    const items = ["bay", "tractor", "cannon", "vane"].map((id) => ({ id }));
    const facts = { zone: "deep", dockedAt: PORT, credits: 20, cargo: [{ item: "ore", quantity: 2 }], items };
    expectMatch(`${errand.label}: the answer`, own, {
      tick: 2,
      entity: RAIDER,
      ship: facts,
      hitched: "hulk",
      events: [],
    });
    expectSame(`${errand.label}: the resumed ship`, own!.ship, shipAt(errand, 2));
    expectSame(`${errand.label}: the resumed extras`, own!.extras, extrasAt(errand, RAIDER, 2));
    expectMatch(
      `${errand.label}: the resumed lots`,
      own!.lots.toSorted((a, b) => a.quantity - b.quantity),
      [
        { entity: PORT, owner: "pilot", item: "ore", quantity: 1 },
        { entity: RAIDER, owner: null, bay: "bay", item: "ore", quantity: 2 },
      ],
    );
    expectMatch(`${errand.label}: the wreck`, gone, { ship: { id: "hulk", status: "destroyed" }, hitched: null });
    expectOnlyRefusals(errand, ["not-owner"]);
  },
});
