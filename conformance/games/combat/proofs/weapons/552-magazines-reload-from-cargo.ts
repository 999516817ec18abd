import { defineProof, expectMatch } from "proofhouse/game";
import { duel, fire, inspected, RAIDER } from "../../scripts/index.ts";
import { cannonAt, entityAt } from "../../expect/shots.ts";
import { expectEach, expectRefused } from "../../expect/timeline.ts";

const cannon = { magazine: { size: 2, ammunition: "shell", reloadSeconds: 0.125 } };
const ORE = { item: "ore", quantity: 5 };
const raider = { cargo: [ORE, { item: "shell", quantity: 3 }] };
const TRIGGERS = [1, 7, 11, 12, 13, 19, 26].map((tick) => fire(tick));

export default defineProof({
  number: 552,
  name: "MagazinesReloadFromCargo",
  profiles: ["weapons"],
  claim: "Only an empty magazine reloads, by itself and after its reload time, with what the cargo has.",
  rule: "docs/rules/firing.md#magazines",
  scripts: {
    emptied: inspected(duel({ cannon, raider, commands: TRIGGERS }), 7, 12),
    // 2.25 ticks, which is exact in float32.
    uneven: duel({
      cannon: { magazine: { size: 1, ammunition: "shell", reloadSeconds: 0.0703125 } },
      raider,
      ticks: 8,
    }),
  },
  check({ emptied, uneven }) {
    expectEach(uneven, "weapon.reloaded", [{ tick: 6 }]);
    expectEach(
      emptied,
      "shot.resolved",
      [1, 7, 12, 13, 19].map((tick) => ({ tick, costs: { ammunition: 1 } })),
    );
    // A reload comes in the weapons phase, after the trigger of its own tick.
    expectRefused(emptied, [11, "no-ammunition"], [26, "no-ammunition"]);
    expectEach(emptied, "weapon.reloaded", [
      { tick: 11, entity: RAIDER, weapon: "cannon", rounds: 2 },
      { tick: 17, rounds: 1 },
    ]);
    expectMatch(
      "emptied: rounds",
      [7, 12, 28].map((ticks) => cannonAt(emptied, ticks).rounds),
      [1, 2, 0],
    );
    expectMatch("emptied: cargo after 12 ticks", entityAt(emptied, RAIDER, 12).cargo, [
      ORE,
      { item: "shell", quantity: 1 },
    ]);
    expectMatch("emptied: cargo at the end", entityAt(emptied, RAIDER).cargo, [ORE]);
  },
});
