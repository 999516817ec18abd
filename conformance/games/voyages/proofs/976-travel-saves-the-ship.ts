import { defineProof, expectMatch, expectSame } from "proofhouse/game";
import { shipAt } from "../../world/expect.ts";
import { facility, order, RAIDER } from "../../world/scripts/index.ts";
import { inWorld, progressAt } from "../expect.ts";
import { ore, sloop, voyage } from "../scripts.ts";

const gate = (
  to: string,
  x: number,
): { position: { x: number; z: number }; radius: number; to: string; exit: { x: number; z: number } } => ({
  position: { x: 0, z: 0 },
  radius: 100,
  to,
  exit: { x, z: 7 },
});
const hurt = (tick: number): ReturnType<typeof order> =>
  order(tick, "stage.damage", { damage: 40, cell: { x: 2, y: 2 } });

export default defineProof({
  number: 976,
  name: "TravelSavesTheShip",
  profiles: ["voyages"],
  claim: "Each journey saves the ship as it arrives, and neither what follows nor a refused journey changes that.",
  rule: "docs/rules/voyages.md#saving",
  scripts: {
    tour: voyage(
      [
        sloop(RAIDER, { x: 0, z: 0 }, { cargo: ore(4), credits: 25 }),
        sloop("port", { x: 50, z: 50 }, { zone: "rim", credits: 90, parts: [facility({ range: 500 })] }),
      ],
      { transit: {} },
      {
        zones: [
          { id: "home", wormholes: [gate("deep", 11)] },
          { id: "deep", wormholes: [gate("rim", 22)] },
          { id: "rim" },
        ],
        goods: [{ id: "ore", sellPrice: 5 }],
        commands: [
          order(1, "travel"),
          hurt(1),
          order(2, "travel"),
          hurt(3),
          order(3, "travel"),
          order(3, "dock", { station: "port" }),
          order(3, "sell", { item: "ore", quantity: 3 }),
        ],
        ticks: 4,
        inspectAt: [1, 2, 3, 4],
      },
    ),
  },
  check({ tour }) {
    const [none, first, second, last] = [1, 2, 3, 4].map((ticks) => progressAt(tour, ticks).checkpoint);
    const kept = { holdings: { credits: 25, cargo: ore(4) }, parts: ["bay"], charted: ["home", "deep", "rim"] };
    expectMatch("the checkpoint before any journey", none ?? null, null);
    expectMatch("the first checkpoint", first, {
      tick: 1,
      zone: "deep",
      position: { x: 11, z: 7 },
      hull: 500,
      ...kept,
    });
    const { hull } = shipAt(inWorld(tour), 2);
    expectMatch("the second checkpoint", second, { tick: 2, zone: "rim", position: { x: 22, z: 7 }, hull, ...kept });
    expectMatch("the raider at the end", shipAt(inWorld(tour)), { credits: 40 });
    expectSame("the checkpoint at the end", last, second);
    expectMatch("the checkpoint of a ship that stayed", progressAt(tour, 4, "port").checkpoint ?? null, null);
  },
});
