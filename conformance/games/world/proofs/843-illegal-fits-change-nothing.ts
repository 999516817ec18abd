import { type AnyCommand, defineProof } from "proofhouse/game";
import { bay, gear, order, port, PORT, raider, world } from "../scripts/index.ts";
import { expectOnlyRefusals } from "../expect.ts";

const parts = [bay({ room: 9 }), gear({ id: "old" }), gear({ id: "beam", shape: ["##"], at: { x: 1, y: 3 } })];
const fit = (id: string, design: string, x: number, y: number): AnyCommand =>
  order(2, "fit", { fitting: { id, design, position: { x, y } } });
const illegal = [
  fit("new", "raider.beam", 4, 2),
  fit("new", "raider.beam", 2, 3),
  fit("bay", "raider.beam", 1, 2),
  fit("old", "raider.beam", 1, 2),
  fit("spare", "raider.beam", 1, 2),
  fit("new", "ore", 1, 2),
];
const yard = world([raider(parts, { cargo: ["ore", "raider.beam"].map((item) => ({ item, quantity: 1 })) }), port()], {
  commands: [
    order(1, "dock", { station: PORT }),
    order(1, "unfit", { item: "old" }),
    order(1, "fit", { fitting: { id: "spare", design: "raider.old", position: { x: 2, y: 5 } } }),
    order(1, "unfit", { item: "spare" }),
    ...illegal,
    fit("new", "raider.bay", 1, 2),
    order(2, "unfit", { item: "old" }),
    order(2, "unfit", { item: "bay" }),
  ],
  inspectAt: [2, 4],
});

export default defineProof({
  number: 843,
  name: "IllegalFitsChangeNothing",
  profiles: ["world"],
  claim:
    "A fit that is off the hull, overlaps, repeats an id or is not in the cargo is refused, as is an unfit with no room.",
  rule: "docs/rules/world-trade.md#refits",
  scripts: { yard },
  check({ yard }) {
    expectOnlyRefusals(yard, [...illegal.map(() => "illegal-fit"), "no-stock", "not-fitted", "no-room"]);
  },
});
