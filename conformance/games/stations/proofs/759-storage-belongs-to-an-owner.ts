import { type AnyCommand, defineProof } from "proofhouse/game";
import { expectLots, expectRefusals } from "../expect.ts";
import {
  bay,
  docks,
  facility,
  order,
  other,
  port,
  PORT,
  raider,
  RAIDER,
  service,
  stations,
  wreck,
} from "../scripts.ts";

const item = "ore";
const fetch = (entity: string, actor: string = "pilot"): AnyCommand =>
  service(2, "transfer", { entity, actor, item, to: "bay" });
const harbour = stations(
  [
    raider([bay()], { cargo: [{ item, quantity: 3 }] }),
    port(),
    other("depot", 200, { parts: [facility({ range: 999 })] }),
    other("sister", 50, { parts: [bay()] }),
    other("cousin", 100, { parts: [bay()] }),
    other("rival", 15, { parts: [bay()], owner: "thief", faction: RAIDER }),
  ],
  {
    commands: [
      docks(1),
      docks(1, "sister"),
      docks(1, "cousin", "depot"),
      order(1, "dock", { entity: "rival", actor: "thief", station: PORT }),
      service(1, "transfer", { item, quantity: 3, from: "bay" }),
      fetch("rival", "thief"),
      fetch("cousin"),
      order(2, "buy", { item }),
      fetch("sister"),
      wreck(3, PORT),
    ],
    // The ships that the wreck releases must find nothing to scoop.
    combat: { settings: { dropChance: 0 } },
    inspectAt: [3, 5],
  },
);

export default defineProof({
  number: 759,
  name: "StorageBelongsToAnOwner",
  profiles: ["stations"],
  claim: "Storage is shared by one owner's ships at one station, is not that station's stock, and is lost with it.",
  rule: "docs/rules/stations.md#storage",
  scripts: { harbour },
  check({ harbour }) {
    expectRefusals(harbour, ["no-stock", "no-stock", "no-stock"]);
    const fetched = { entity: "sister", bay: "bay", quantity: 1 };
    expectLots(harbour, {}, [{ entity: PORT, owner: "pilot", quantity: 2 }, fetched], 3);
    expectLots(harbour, {}, [fetched]);
  },
});
