import { defineProof, expectMatch } from "proofhouse/game";
import { capacitor, command, duel, gear, inspected, RAIDER } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";
import { expectEach } from "../../expect/timeline.ts";

const raider = { velocity: { x: 16, z: -8 }, parts: [capacitor({ capacity: 70 }), gear({ durability: 9 })] };
const COMMANDS = [
  command(1, "stage.move", { position: { x: -30, z: 12 } }),
  command(1, "stage.item", { item: "capacitor", charge: 25 }),
  command(1, "stage.item", { item: "gear", enabled: false }),
  command(2, "stage.move", { velocity: { x: -64, z: 32 } }),
  command(2, "stage.item", { item: "capacitor", wear: 4 }),
  command(2, "stage.item", { item: "gear", wear: 2.5 }),
  command(3, "stage.move", { facing: { x: -5, z: 12 } }),
  command(3, "stage.item", { item: "capacitor", charge: 500 }),
  command(3, "stage.item", { item: "gear", enabled: true }),
  command(4, "stage.item", { item: "gear", wear: 30 }),
];

export default defineProof({
  number: 527,
  name: "StagingSetsOnlyWhatItNames",
  profiles: ["damage"],
  claim: "A stage command sets only the fields that it has; a charge stops at the capacity, and wear at 0.",
  rule: "docs/rules/inspect.md#stage-commands",
  scripts: { staged: inspected(duel({ raider, commands: COMMANDS }), 2, 3, 4) },
  check({ staged }) {
    function expectAfter(ticks: number, body: object, capacitor: object, gear: object): void {
      expectMatch(`staged: after ${ticks} ticks, raider`, entityAt(staged, RAIDER, ticks), {
        ...body,
        items: [{}, {}, capacitor, gear],
      });
    }
    const first = { position: { x: -29.5, z: 11.75 }, velocity: { x: 16, z: -8 }, facing: { x: 0.6, z: 0.8 } };
    expectAfter(2, first, { charge: 25, durability: 50, working: true }, { durability: 9, working: false });
    const second = { ...first, position: { x: -31.5, z: 12.75 }, velocity: { x: -64, z: 32 } };
    expectAfter(3, second, { charge: 25, durability: 46 }, { durability: 6.5, working: false });
    const third = { ...second, position: { x: -33.5, z: 13.75 }, facing: { x: -5 / 13, z: 12 / 13 } };
    expectAfter(4, third, { charge: 70 }, { durability: 6.5, working: true });
    expectAfter(6, { hull: 5000 }, {}, { durability: 0, working: false });
    expectEach(staged, "item.destroyed", [{ tick: 4, item: "gear" }]);
  },
});
