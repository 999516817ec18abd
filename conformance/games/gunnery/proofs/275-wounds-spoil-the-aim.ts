import { defineProof, expectBelow, expectMatch, expectRecords, type GunneryWoundRates } from "proofhouse/game";
import { expectRefusal, expectShot } from "../../combat/expect/shots.ts";
import { cockpit, command, type DuelOptions, fire, hit, RAIDER } from "../../combat/scripts/index.ts";
import { asCombat } from "../expect.ts";
import type { GunneryOptions, GunneryPlay } from "../scripts.ts";
import { expectFactor, expectFalling, weighed } from "../weighing.ts";

/** In the tick before it fires, the raider takes 56 damage on a cell with no item, and 50 of that reaches its hull. */
function wounded(
  rates: Partial<GunneryWoundRates>,
  options: GunneryOptions = {},
  { commands = [], ...duel }: DuelOptions = {},
): GunneryPlay {
  const wounds = { heatPerDamage: 0, harmPerDamage: 0, ...rates };
  return weighed(
    { ...duel, commands: [...commands, hit(2, 2, 3, 56, { entity: RAIDER })] },
    { greatestLoss: 0.5, blindingHeat: 100, wounds, ...options },
  );
}

/** The raider has a cockpit, which has lost this much of its 100 durability. */
function worn(wear: number): DuelOptions {
  const parts = [cockpit({ at: { x: 1, y: 1 }, durability: 100 })];
  return { raider: { parts }, commands: [command(0, "stage.item", { item: "cockpit", wear })] };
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
    // Neither the 60 heat of a first shot nor the wound's passes the limit alone.
    restrainedByBoth: wounded(
      { heatPerDamage: 1 },
      { ships: [{ entity: RAIDER, doctrine: { maxHeat: 61 } }] },
      { cannon: { heat: 60 }, commands: [fire(0)] },
    ),
    hurtInWholeCockpit: wounded({ harmPerDamage: 0.01 }, {}, worn(0)),
    wrecked: wounded({}, {}, worn(60)),
    hurtAndWrecked: wounded({ harmPerDamage: 0.01 }, {}, worn(60)),
  },
  check({ unharmed, hurt, hot, restrained, restrainedByBoth, hurtInWholeCockpit, wrecked, hurtAndWrecked }) {
    expectFalling("controls", unharmed, hurt);
    expectFactor("controls", hurt, [hurtInWholeCockpit]);
    expectFactor("controls", wrecked, [hurtAndWrecked]);
    const [heated, cool] = [hot, unharmed].map((run) => expectShot(asCombat(run)).inputs.accuracy);
    expectBelow("hot, against unharmed: accuracy", heated!, cool!);
    expectRefusal(asCombat(restrained), "doctrine");
    expectMatch("restrainedByBoth: refusals", expectRecords(restrainedByBoth, "command.refused"), [
      { tick: 3, reason: "doctrine" },
    ]);
  },
});
