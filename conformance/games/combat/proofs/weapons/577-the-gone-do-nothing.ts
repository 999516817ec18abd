import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { command, fire, inspected, RAIDER, weapon, type CombatPlay } from "../../scripts/index.ts";
import { cannonAt, itemAt } from "../../expect/shots.ts";
import { expectTicks } from "../../expect/timeline.ts";
import { locking } from "./plays.ts";

const parts = [
  weapon({ id: "burst", family: { kind: "burst", count: 2, seconds: 0.5 } }),
  weapon({ id: "beam", family: { kind: "beam" } }),
  weapon({ id: "lance", family: { kind: "charged", chargeSeconds: 0.25 } }),
  weapon({ id: "rifle", magazine: { size: 1, ammunition: "shell", reloadSeconds: 0.25 } }),
];
const raider = { parts, cargo: [{ item: "shell", quantity: 4 }] };
const busy = (...commands: AnyCommand[]): CombatPlay =>
  inspected(
    locking({}, { raider, commands: [...parts.map(({ id }) => fire(3, { weapon: id })), ...commands], ticks: 9 }),
  );

export default defineProof({
  number: 577,
  name: "TheGoneDoNothing",
  profiles: ["weapons"],
  claim: "The bursts, beams, charges, reloads and locks of an entity end silently when it is gone.",
  rule: "docs/rules/damage.md#destruction",
  scripts: { alive: busy(), gone: busy(command(5, "stage.remove")) },
  check({ alive, gone }) {
    expectTicks(alive, "shot.fired", [3, 3, 7, 7, 7]);
    expectTicks(alive, "weapon.reloaded", [7]);
    expectMatch(
      "gone: records from tick 5",
      gone.records.filter(({ tick }) => tick >= 5),
      [{ kind: "entity.removed" }],
    );
    expectMatch("gone: lock", cannonAt(gone).lock, 0);
    for (const { id } of parts)
      expectMatch(`gone: activity of the ${id}`, itemAt(gone, RAIDER, id).weapon?.activity, "idle");
  },
});
