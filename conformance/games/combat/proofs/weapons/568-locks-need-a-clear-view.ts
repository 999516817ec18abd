import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { command, heading, inspected, QUARRY, type CombatPlay, type DuelOptions } from "../../scripts/index.ts";
import { cannonAt } from "../../expect/shots.ts";
import { locking } from "./plays.ts";

const after = (options: DuelOptions): CombatPlay => inspected(locking({}, { ticks: 6, ...options }));
const from = (staged: AnyCommand): CombatPlay => after({ commands: [staged] });

export default defineProof({
  number: 568,
  name: "LocksNeedAClearView",
  profiles: ["weapons"],
  claim: "A lock grows about its weapon's own mount, and only while the weapon works and its target can be seen.",
  rule: "docs/rules/firing.md#locks",
  scripts: {
    abeam: after({ cannon: { rotation: "clockwise" }, bearingDegrees: 105 }),
    never: [after({ cannon: { rotation: "clockwise" } }), after({ raider: { target: null } })],
    interrupted: [
      from(command(4, "stage.item", { item: "cannon", enabled: false })),
      from(command(4, "stage.contact", { about: QUARRY, information: 0.05 })),
      // Movement comes before locks, so the quarry has left the angle in this very tick.
      from(command(4, "stage.move", { entity: QUARRY, velocity: heading(110, 800) })),
    ],
  },
  check({ abeam, never, interrupted }) {
    expectMatch("abeam: lock", cannonAt(abeam).lock, 6 / 8);
    for (const run of never) expectMatch(`${run.label}: lock`, cannonAt(run).lock, 0);
    for (const run of interrupted) expectMatch(`${run.label}: lock`, cannonAt(run).lock, 4 / 8 - 2 / 32);
  },
});
