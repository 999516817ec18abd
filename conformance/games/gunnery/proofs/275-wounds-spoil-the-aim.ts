import { defineProof, expectBelow, type GunneryWoundRates } from "proofhouse/game";
import { expectRefusal, expectShot } from "../../combat/expect/shots.ts";
import { hit, RAIDER } from "../../combat/scripts/index.ts";
import { asCombat } from "../expect.ts";
import type { GunneryOptions, GunneryPlay } from "../scripts.ts";
import { expectFalling, weighed } from "../weighing.ts";

/** In the tick before it fires, the raider takes 56 damage on a cell with no item, and 50 of that reaches its hull. */
function wounded(rates: Partial<GunneryWoundRates>, options: GunneryOptions = {}): GunneryPlay {
  const wounds = { heatPerDamage: 0, harmPerDamage: 0, ...rates };
  return weighed(
    { commands: [hit(2, 2, 3, 56, { entity: RAIDER })] },
    { greatestLoss: 0.5, blindingHeat: 100, wounds, ...options },
  );
}

export default defineProof({
  number: 275,
  name: "WoundsSpoilTheAim",
  profiles: ["gunnery"],
  claim:
    "A hurt crew lowers the controls factor, and the heat of a hit degrades the sights and counts against doctrine.",
  rule: "docs/rules/gunnery.md#wounds",
  scripts: {
    unharmed: wounded({}),
    hurt: wounded({ harmPerDamage: 0.01 }),
    hot: wounded({ heatPerDamage: 1 }),
    restrained: wounded({ heatPerDamage: 1 }, { ships: [{ entity: RAIDER, doctrine: { maxHeat: 1 } }] }),
  },
  check({ unharmed, hurt, hot, restrained }) {
    expectFalling("controls", unharmed, hurt);
    const [heated, cool] = [hot, unharmed].map((run) => expectShot(asCombat(run)).inputs.accuracy);
    expectBelow("hot, against unharmed: accuracy", heated!, cool!);
    expectRefusal(asCombat(restrained), "doctrine");
  },
});
