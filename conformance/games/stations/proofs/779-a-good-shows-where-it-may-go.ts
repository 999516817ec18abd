import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { actionsIn } from "../expect.ts";
import { bay, docks, gear, order, port, raider, service, stations } from "../scripts.ts";

const at = (x: number, y: number): { x: number; y: number } => ({ x, y });
const hull = {
  id: "cutter",
  shape: ["###", "###", ".##", "###"],
  hardpoints: [{ id: "slot", position: at(0, 3), shape: ["###"] }],
};
const bays = [
  bay({ id: "hold", room: 9, at: at(0, 0) }),
  bay({ id: "locker", room: 1, at: at(1, 0) }),
  bay({ id: "shut", room: 9, at: at(2, 0) }),
];
const cargo = ["spar", "gun"].map((item) => ({ item, quantity: 1 }));
const yard = stations([raider(bays, { hull, cargo }), port()], {
  combat: { catalog: { items: cargo.map(({ item: id }) => ({ kind: "gear", id, shape: ["##"] })) } },
  goods: cargo.map(({ item: id }) => ({ id, size: 2 })),
  wares: [{ good: "gun", hardpointType: "heavy" }],
  hardpoints: [{ hull: "cutter", hardpoint: "slot", type: "heavy" }],
  commands: [
    order(0, "stage.item", { item: "shut", enabled: false }),
    service(0, "browse", { item: "spar", rotation: "clockwise" }),
    docks(0),
    service(0, "browse", { item: "spar" }),
    service(0, "browse", { item: "gun" }),
    service(0, "browse", { item: "gun", rotation: "clockwise" }),
  ],
  ticks: 1,
});
const drag = stations([raider([...bays, gear()], { hull }), port({ cargo: [{ item: "ore", quantity: 2 }] })], {
  commands: [
    order(0, "stage.item", { item: "shut", enabled: false }),
    order(0, "stage.item", { item: "locker", enabled: false }),
    docks(0),
    order(0, "buy", { item: "ore", quantity: 2 }),
    service(0, "browse", { item: "ore", quantity: 2, from: "hold" }),
  ],
  ticks: 1,
});

export default defineProof({
  number: 779,
  name: "AGoodShowsWhereItMayGo",
  profiles: ["stations"],
  claim: "A client is told each position at which a good fits the hull, and which bays and storage would take it.",
  rule: "docs/rules/stations.md#where-a-good-may-go",
  scripts: { yard, drag },
  check({ yard, drag }) {
    const answers = expectRecords(yard, "stations.offered");
    expectMatch(
      `${yard.label}: positions`,
      answers.map(({ positions }) => positions),
      [[at(1, 1), at(2, 1)], [at(0, 1), at(1, 1), at(1, 2)], [at(0, 3), at(1, 3)], []],
    );
    expectMatch(
      `${yard.label}: fits`,
      answers.flatMap((answer) => actionsIn(answer, "fit")),
      ["fit: not-docked", "fit: on offer", "fit: on offer", "fit: illegal-fit"],
    );
    expectMatch(
      `${drag.label}: transfers`,
      actionsIn(expectRecords(drag, "stations.offered")[0]!, "stations.transfer"),
      [
        "stations.transfer hold: on offer",
        "stations.transfer locker: no-room",
        "stations.transfer shut: no-room",
        "stations.transfer: on offer",
      ],
    );
  },
});
