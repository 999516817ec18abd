import { defineProof, expectMatch } from "proofhouse/game";
import { command, duel, gear, hit, inspected, QUARRY, RAIDER } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";

const quarry = {
  position: { x: 210, z: 75 },
  velocity: { x: 16, z: -8 },
  parts: [gear()],
  cargo: [{ item: "ore", quantity: 4 }],
};
const entity = QUARRY;
const COMMANDS = [
  command(4, "stage.remove", { entity }),
  command(5, "stage.remove", { entity }),
  command(5, "stage.move", { entity, position: { x: 3, z: 9 } }),
  command(5, "stage.item", { entity, item: "gear", wear: 80 }),
  hit(5, 2, 3, 9000),
];

export default defineProof({
  number: 528,
  name: "RemovalLeavesOnlyATombstone",
  profiles: ["damage"],
  claim: "A removed entity drops nothing, nothing targets it, and no later stage command changes it.",
  rule: "docs/rules/inspect.md#stage-commands",
  scripts: { removed: inspected(duel({ quarry, settings: { dropChance: 1 }, commands: COMMANDS })) },
  check({ removed }) {
    expectMatch("removed: records", removed.records, [{ kind: "entity.removed", tick: 4, entity }]);
    const tombstone = { status: "removed", position: { x: 212, z: 74 }, hull: 5000, items: [{ durability: 50 }] };
    expectMatch("removed: quarry", entityAt(removed, QUARRY), tombstone);
    expectMatch("removed: target of the raider", entityAt(removed, RAIDER).target, null);
  },
});
