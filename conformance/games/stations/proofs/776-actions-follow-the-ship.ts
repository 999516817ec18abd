import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { actionsIn, expectOnlyRefusals, expectRefusals } from "../expect.ts";
import {
  docks,
  facility,
  order,
  other,
  port,
  raider,
  sensor,
  service,
  SPACEWORTHY,
  stations,
  tractor,
  wreck,
} from "../scripts.ts";

const depot = (id: string, range: number): ReturnType<typeof other> => other(id, range, { parts: [facility()] });
const parts = [...SPACEWORTHY, tractor(), sensor({ sensitivity: 0, pingEnergy: 0 })];
const crafts = [
  raider(parts, { credits: 100, contacts: [{ about: "hidden", information: 0 }] }),
  port(),
  depot("depot", 200),
  depot("hidden", 300),
  depot("lost", 400),
  other("hulk", 100, { parts: [tractor()] }),
];
// A wreck's loot would drift, and so change the state.
const looking = stations(crafts, {
  combat: { settings: { dropChance: 0 } },
  commands: [wreck(0, "lost"), service(1, "browse")],
  inspectAt: [1, 2],
  ticks: 2,
});
const failing = stations(crafts, {
  towFee: 101,
  commands: [
    wreck(0, "lost"),
    order(0, "stage.item", { entity: "depot", item: "facility", enabled: false }),
    order(0, "stage.item", { item: "tractor", enabled: false }),
    order(0, "stage.item", { item: "sensor", enabled: false }),
    service(0, "browse"),
    service(0, "browse", { actor: "stranger" }),
    service(0, "browse", { entity: "lost" }),
  ],
  ticks: 1,
});
const docked = stations([raider(parts), port()], { commands: [docks(0), service(0, "browse")], ticks: 1 });

export default defineProof({
  number: 776,
  name: "ActionsFollowTheShip",
  profiles: ["stations"],
  claim: "Tractor, ping, undock, and a dock and a tow for each station in sight are on offer, or say why they are not.",
  rule: "docs/rules/stations.md#actions-on-offer",
  scripts: { looking, failing, docked },
  check({ looking, failing, docked }) {
    const [open, shut, inside] = [looking, failing, docked].map((run) => expectRecords(run, "stations.offered", 1)[0]!);
    const all = ["tractor", "ping", "undock", "dock", "stations.tow", "buy", "sell", "fit", "stations.transfer"];
    expectMatch(`${looking.label}: actions`, actionsIn(open!, ...all), [
      "tractor: on offer",
      "ping: on offer",
      "undock: not-docked",
      "dock depot: too-far",
      "stations.tow depot: on offer",
      "dock port: on offer",
      "stations.tow port: on offer",
    ]);
    expectMatch(`${looking.label}: with no good in hand`, open, { positions: [], lots: [], parts: [] });
    expectOnlyRefusals(looking, []);
    const off = [{ reason: "offline" }, { reason: "offline" }];
    expectMatch(`${failing.label}: tractor and ping`, shut!.actions.slice(0, 2), off);
    expectMatch(
      `${failing.label}: targets`,
      shut!.actions.slice(3).map(({ target }) => target),
      ["depot", "depot", "port", "port"],
    );
    expectMatch(`${failing.label}: tow to the port`, shut!.actions.at(-1), { reason: "no-credits" });
    expectRefusals(failing, ["not-owner", "destroyed"]);
    expectMatch(`${docked.label}: actions`, actionsIn(inside!, ...all), [
      "tractor: docked",
      "ping: docked",
      "undock: on offer",
    ]);
  },
});
