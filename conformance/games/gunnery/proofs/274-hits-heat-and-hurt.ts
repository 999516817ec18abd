import { type AnyCommand, defineProof, expectMatch, expectRecords, expectRising, expectThat } from "proofhouse/game";
import { SURE_HITS } from "../../combat/expect/further-factors.ts";
import {
  capacitor,
  duel,
  type DuelOptions,
  fire,
  hit,
  inspected,
  QUARRY,
  remove,
  shield,
} from "../../combat/scripts/index.ts";
import { gunnerAt } from "../expect.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

const WOUNDS = { heatPerDamage: 0.5, harmPerDamage: 0.01 };
const struck = (commands: AnyCommand[], options: DuelOptions = {}): GunneryPlay =>
  gunnery(inspected(duel({ sight: { accuracy: 1 }, ...options, commands })), { wounds: WOUNDS });

export default defineProof({
  number: 274,
  name: "HitsHeatAndHurt",
  profiles: ["gunnery"],
  claim:
    "A hit or a blast that no shield takes heats its target, and hurts the crew once it reaches the hull. Each wound is published and kept.",
  rule: "docs/rules/gunnery.md#wounds",
  scripts: {
    // A cell has 6 armor.
    staged: struck([hit(1, 1, 3, 4), hit(1, 2, 3, 16), hit(2, 3, 3, 36)]),
    shot: [
      struck([fire(1)]),
      struck([fire(1)], { cannon: { shotSpeed: 2000 }, ticks: 6 }),
      struck([fire(1)], { cannon: { family: { kind: "airburst", blastRadius: 20 } } }),
    ],
    mined: struck([fire(1)], {
      range: 10,
      cannon: { family: { kind: "mine", lifetimeSeconds: 0.0625, blastRadius: 40 } },
      ticks: 5,
    }),
    mauled: struck([1, 2, 3, 4].map((tick) => hit(tick, 2, 3, 500))),
    spared: [
      struck([hit(1, 2, 3, 16)], { quarry: { parts: [shield(), capacitor()] } }),
      struck([hit(1, 2, 3, 16), remove(1, QUARRY)]),
      struck([fire(1)], { sight: { accuracy: 0 } }),
      gunnery(duel({ commands: [hit(1, 2, 3, 16)] })),
    ],
  },
  luck: SURE_HITS,
  check({ staged, shot, mined, mauled, spared }) {
    const wounds = expectRecords(staged, "gunnery.wounded", 3);
    const [heats, harms] = [wounds.map(({ heat }) => heat), wounds.map(({ harm }) => harm)];
    expectMatch("staged: the wound that the armor took", wounds[0], {
      tick: 1,
      entity: QUARRY,
      source: "stage",
      harm: 0,
    });
    expectRising("staged: no heat, and each wound's", [0, ...heats]);
    expectRising("staged: each wound's harm", harms);
    expectMatch("staged: the quarry", gunnerAt(staged, QUARRY), {
      wounds: { heat: heats[0]! + heats[1]! + heats[2]!, harm: harms[1]! + harms[2]! },
    });

    for (const run of shot) {
      const [wound] = expectRecords(run, "gunnery.wounded", 1);
      expectMatch(`${run.label}: the wound`, wound, { entity: QUARRY, source: "raider/cannon/1" });
      expectThat(`${run.label}: heat`, wound!.heat, wound!.heat > 0, "above 0");
    }
    const blasted = expectRecords(mined, "damage.applied").map(({ tick, entity, source }) => ({
      tick,
      entity,
      source,
    }));
    expectThat("mined: entities in the blast", blasted.length, blasted.length > 0, "above 0");
    expectMatch("mined: wounds", expectRecords(mined, "gunnery.wounded"), blasted);
    const dealt = expectRecords(mauled, "gunnery.wounded", 4).reduce((total, { harm }) => total + harm, 0);
    expectMatch("mauled: the quarry", gunnerAt(mauled, QUARRY), { wounds: { harm: Math.min(1, dealt) } });
    for (const run of spared) expectRecords(run, "gunnery.wounded", 0);
  },
});
