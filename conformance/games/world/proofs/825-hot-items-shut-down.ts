import { type AnyCommand, defineProof } from "proofhouse/game";
import { fire, gear, order, other, QUARRY, raider, RAIDER, weapon, world, type WorldPlay } from "../scripts/index.ts";
import { expectPublished, expectRefusals } from "../expect.ts";

const gun = { ...weapon({ shape: ["##"], at: { x: 1, y: 3 } }), good: { idealKelvin: 300, shutdownKelvin: 400 } };
const heat = (tick: number, kelvin: number): AnyCommand => order(tick, "stage.heat", { kelvin, cell: { x: 1, y: 3 } });
// Its other cell stays at 280, so 520 makes a mean of 400.
const cycle = (staged: AnyCommand[]): WorldPlay =>
  world([raider([gear(), gun], { target: QUARRY }), other(QUARRY, 150)], {
    commands: [...staged, heat(2, 520), fire(4), heat(5, 518), fire(6)],
  });
const stageGun = (fields: object): AnyCommand => order(1, "stage.item", { item: "cannon", ...fields });

export default defineProof({
  number: 825,
  name: "HotItemsShutDown",
  profiles: ["world"],
  claim: "An item is offline from its shutdown temperature up, and works again below it unless it was switched off.",
  rule: "docs/rules/world-ships.md#shutdown",
  scripts: { on: cycle([stageGun({ power: 1 })]), off: cycle([stageGun({ enabled: false }), stageGun({ power: 1 })]) },
  check({ on, off }) {
    expectPublished(on, "world.shutdown", [
      { tick: 2, entity: RAIDER, item: "cannon", active: true },
      { tick: 5, active: false },
    ]);
    expectRefusals(on, ["offline"]);
    expectPublished(on, "shot.fired", [{ tick: 6 }]);
    expectRefusals(off, ["offline", "offline"]);
  },
});
