import { defineProof } from "proofhouse/game";
import { hit, sittingDuck, type CombatPlay, type HitOptions, type HullDraft } from "../../scripts/index.ts";
import { expectHit, expectStruck } from "../../expect/damage.ts";

// Two prongs, joined at the stern, and a pod that touches them only at a corner.
const FORK: HullDraft = { id: "fork", shape: ["####.", "##.#.", "##.#.", "....#"] };
const strike = (x: number, fields: HitOptions): CombatPlay => sittingDuck({ hull: FORK }, [hit(3, x, 2, 40, fields)]);

export default defineProof({
  number: 507,
  name: "GapsStopSpreadAndPenetration",
  profiles: ["damage"],
  claim: "Spread goes around a gap in the hull and never across it, and penetration ends at the first gap.",
  rule: "docs/rules/damage.md#cells",
  scripts: {
    near: strike(3, { damageSpread: 2 }),
    around: strike(3, { damageSpread: 5 }),
    everywhere: strike(3, { damageSpread: 64 }),
    across: strike(0, { direction: { x: 24, y: -7 }, penetration: 9 }),
  },
  check({ near, around, everywhere, across }) {
    expectStruck("near", expectHit(near), ["...x ", ".. x ", ".. x "]);
    expectStruck("around", expectHit(around), ["xxxx ", ".x x ", ".. x "]);
    expectStruck("everywhere", expectHit(everywhere), ["xxxx ", "xx x ", "xx x ", "    ."]);
    expectStruck("across", expectHit(across), [".... ", ".. . ", "xx . "]);
  },
});
