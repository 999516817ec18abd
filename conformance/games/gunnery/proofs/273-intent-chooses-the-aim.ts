import { type AnyCommand, defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { expectShots } from "../../combat/expect/shots.ts";
import {
  capacitor,
  command,
  duel,
  fire,
  gear,
  inform,
  inspected,
  QUARRY,
  RAIDER,
  select,
  shield,
  targeting,
  weapon,
} from "../../combat/scripts/index.ts";
import { asCombat, gunnerAt, type GunneryRun } from "../expect.ts";
import { gunnery, type GunneryPlay, intend, once } from "../scripts.ts";

const INTENTS = ["disarm", "blind", "drain", "expose", "destroy"] as const;
/** The quarry's larger gun comes before its first in reveal order. */
const PARTS = [
  gear(),
  weapon(),
  targeting(),
  capacitor(),
  shield(),
  weapon({ id: "lance", shape: ["##"], at: { x: 1, y: 3 } }),
];

const aiming = (commands: AnyCommand[]): GunneryPlay =>
  gunnery(inspected(duel({ cannon: { damage: 0 }, quarry: { parts: PARTS }, commands })));
const aims = (run: GunneryRun): (string | null)[] => expectShots(asCombat(run)).map(({ aim }) => aim.item);

export default defineProof({
  number: 273,
  name: "IntentChoosesTheAim",
  profiles: ["gunnery"],
  claim:
    "Shots go for the first revealed item that serves the intended effect, unless an item is selected, and never for a hidden one.",
  rule: "docs/rules/gunnery.md#intended-effect",
  scripts: {
    each: aiming(INTENTS.flatMap((intent, tick) => [intend(tick, tick + 1, intent), fire(tick)])),
    overruled: aiming([intend(0, 1, "blind"), select(1, "gear"), fire(1), select(2, null), fire(2)]),
    numbered: aiming([intend(0, 1, "blind"), once(2, select(1, "gear")), fire(1), once(3, select(2, null)), fire(2)]),
    hidden: aiming([intend(0, 1, "expose"), inform(1, 0.6), fire(1), inform(2, 0.9), fire(2)]),
    // At 0.6 the lance is revealed and the shield is not.
    stored: aiming([
      select(0, "shield"),
      intend(0, 1, "disarm"),
      fire(0),
      inform(1, 0.6),
      fire(1),
      select(2, null),
      fire(2),
    ]),
    standing: aiming([
      intend(0, 1, "drain"),
      command(1, "target", { target: null }),
      command(2, "target", { target: QUARRY }),
      fire(2),
    ]),
  },
  check({ each, overruled, numbered, hidden, stored, standing }) {
    const answers = INTENTS.map((intent, tick) => ({ tick, entity: RAIDER, intent }));
    expectMatch("each: answers", expectRecords(each, "gunnery.intended"), answers);
    expectMatch("each: aimed items", aims(each), ["lance", "sight", "capacitor", "shield", null]);
    for (const run of [overruled, numbered]) expectMatch(`${run.label}: aimed items`, aims(run), ["gear", "sight"]);
    expectMatch("hidden: aimed items", aims(hidden), [null, "shield"]);
    expectMatch("stored: aimed items", aims(stored), ["shield", null, "lance"]);
    expectMatch("standing: aimed items", aims(standing), ["capacitor"]);
    expectMatch("standing: the raider", gunnerAt(standing, RAIDER), { intent: "drain" });
  },
});
