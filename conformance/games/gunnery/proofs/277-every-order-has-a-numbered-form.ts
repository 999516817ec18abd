import { type AnyCommand, defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { cannonAt, entityAt } from "../../combat/expect/shots.ts";
import { cancel, command, duel, fire, gear, inspected, QUARRY, RAIDER, select } from "../../combat/scripts/index.ts";
import { asCombat, gunnerAt } from "../expect.ts";
import { gunnery, type GunneryPlay, intend, once } from "../scripts.ts";

const sent = (...commands: AnyCommand[]): GunneryPlay =>
  gunnery(inspected(duel({ cannon: { family: { kind: "beam" } }, quarry: { parts: [gear()] }, commands })));
const target = (tick: number, id: string | null): AnyCommand => command(tick, "target", { target: id });

/** Each order, with a number that is used and with one that is not. */
const INTRUSIONS = [1, 2].flatMap((sequence) => [
  ...[cancel(1), target(1, null), select(1, "gear")].map((order) => once(sequence, order)),
  intend(1, sequence, "blind"),
]);

export default defineProof({
  number: 277,
  name: "EveryOrderHasANumberedForm",
  profiles: ["gunnery"],
  claim: "A numbered cancel, target, selection or intent acts once, so a late copy does not undo what came after it.",
  rule: "docs/rules/gunnery.md#numbered-orders",
  scripts: {
    cancelled: sent(fire(0), once(1, cancel(1)), fire(2), once(1, cancel(3))),
    designated: sent(once(1, target(0, null)), once(2, target(1, QUARRY)), once(1, target(2, null))),
    selected: sent(once(1, select(0, null)), once(2, select(1, "gear")), once(1, select(2, null))),
    intended: sent(intend(0, 1, "blind"), intend(1, 2, "disarm"), intend(2, 1, "blind")),
    intruded: sent(once(1, fire(0)), ...INTRUSIONS.map((order) => ({ ...order, actor: "intruder" }))),
    refused: sent(once(1, cancel(0)), once(1, target(0, RAIDER)), once(1, select(0, "absent"))),
  },
  check({ cancelled, designated, selected, intended, intruded, refused }) {
    for (const run of [cancelled, designated, selected, intended])
      expectMatch(`${run.label}: repeats`, expectRecords(run, "gunnery.repeated"), [{ sequence: 1 }]);
    expectMatch("cancelled: stops", expectRecords(cancelled, "beam.stopped"), [{ tick: 1, reason: "cancelled" }]);
    expectMatch("cancelled: the cannon", cannonAt(asCombat(cancelled)), { activity: "beaming" });
    expectMatch("designated: targets", expectRecords(designated, "target.set"), [{ target: null }, { target: QUARRY }]);
    expectMatch("designated: the raider", entityAt(asCombat(designated), RAIDER), { target: QUARRY });
    expectMatch("selected: the raider", entityAt(asCombat(selected), RAIDER), { selected: "gear" });
    expectMatch("intended: the raider", gunnerAt(intended, RAIDER), { intent: "disarm" });
    expectMatch("refused: refusals", expectRecords(refused, "command.refused"), [
      { command: "gunnery.cancel", weapon: "cannon", reason: "idle" },
      { command: "gunnery.designate", weapon: null, reason: "not-visible" },
      { command: "gunnery.select", weapon: null, reason: "not-revealed" },
    ]);
    const strangers = INTRUSIONS.map(({ kind }) => ({ command: kind, reason: "not-owner" }));
    expectMatch("intruded: refusals", expectRecords(intruded, "command.refused"), strangers);
    expectMatch("intruded: the raider", gunnerAt(intruded, RAIDER), { sequence: 1 });
    expectMatch("refused: the raider", gunnerAt(refused, RAIDER), { sequence: 0 });
  },
});
