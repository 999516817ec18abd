import { defineProof, expectMatch, stateAt } from "proofhouse/game";
import { capacitor, gear, inspected, place, QUARRY, shield, ship, sittingDuck } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";

const cargo = [
  { item: "ore", quantity: 7 },
  { item: "ice", quantity: 3 },
];
const parts = [
  gear({ id: "winch", durability: 14 }),
  capacitor({ capacity: 70 }),
  shield(),
  capacitor({ id: "spare", capacity: 15 }),
];
const quarry = {
  position: { x: 210, z: 75 },
  velocity: { x: 16, z: -8 },
  facing: { x: -12, z: 5 },
  target: "Zed",
  cargo,
  parts,
};
const ships = ["tug-9", "barge", "tug-10", "Zed"].map((id, index) => ship(id, { position: place(index * 70, 60) }));

export default defineProof({
  number: 529,
  name: "InspectShowsTheFight",
  profiles: ["damage"],
  claim: "The state counts the ticks run, and shows each entity, in the character-code order of their ids.",
  rule: "docs/rules/inspect.md#state",
  scripts: { calm: inspected(sittingDuck(quarry, [], { ships, ticks: 4 }), 0) },
  check({ calm }) {
    const entities = ["Zed", "barge", QUARRY, "tug-10", "tug-9"].map((id) => ({ id, status: "alive" }));
    expectMatch("calm: first state", stateAt(calm, 0), { tick: 0, entities });
    expectMatch("calm: last state", stateAt(calm), { tick: 4, entities, pickups: [] });
    expectMatch("calm: quarry", entityAt(calm, QUARRY), {
      position: { x: 212, z: 74 },
      velocity: quarry.velocity,
      facing: { x: -12 / 13, z: 5 / 13 },
      hull: 5000,
      energy: 85,
      heat: 0,
      signature: 0,
      target: "Zed",
      cargo,
      items: [
        { id: "winch", design: "quarry.winch", kind: "gear", durability: 14, working: true },
        { id: "capacitor", design: "quarry.capacitor", kind: "capacitor", charge: 70 },
        { id: "shield", kind: "shield" },
        { id: "spare", kind: "capacitor", charge: 15 },
      ],
    });
  },
});
