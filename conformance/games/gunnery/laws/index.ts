// Combat's tick laws stand here again under their own names, since gunnery joins their one walk through each tick.
import type { CombatView, GunneryCommand, GunneryRecord, GunneryView, Law } from "proofhouse/game";
import combat from "../../combat/game.ts";
import { stepLaws } from "../../combat/laws/steps/index.ts";
import { livingShips } from "../../combat/laws/steps/ledger.ts";
import { findMismatch } from "../../combat/laws/steps/mismatch.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { hintsNameTheirChannels, strippedCellsAreReported, woundsFollowDamage } from "./aftermath.ts";
import { checkPower } from "./brownout.ts";
import { CAUSES, CLAUSES, TOPICS } from "./clauses.ts";
import { curvesOf, FACTORS, restrains } from "./fire-control.ts";
import { enlist, type Gunner, takeReadings } from "./gunners.ts";
import { checkLeads, checkTrajectories, predictLeads } from "./intercepts.ts";
import { takeGunneryCommand } from "./orders.ts";
import { checkRetained } from "./retention.ts";
import { checkSights } from "./sights.ts";
import { threatScales } from "./threats.ts";

function checkState(turn: Turn, state: CombatView, ticksRun: number): void {
  const { ships, trajectories } = (state as GunneryView).gunnery;
  const living = [...livingShips(turn.ledger)];
  const mismatch = findMismatch(
    ships.map(({ id }) => id),
    living.map(({ id }) => id),
  );
  if (mismatch) turn.abandon(CLAUSES.ships, `gunnery.ships${mismatch}`);
  living.forEach((ship, index) => {
    const gunner = ticksRun === 0 ? enlist(turn, ship) : (ship as Gunner);
    const seen = ships[index]!;
    const { id, allotment, sequence } = gunner;
    const targetedBy = living.filter(({ target }) => target === id).map((other) => other.id);
    takeReadings(turn, gunner, seen);
    turn.expect(CLAUSES.intend, `${id}.intent`, seen.intent ?? null, gunner.intent ?? null);
    turn.expect(CLAUSES.allot, id, seen, { allotment });
    if (seen.sequence !== sequence)
      turn.complain(CLAUSES.sequence, `${id}.sequence is ${seen.sequence}, and should be ${sequence}`);
    turn.expect(CLAUSES.targetedBy, id, seen, { targetedBy });
    checkRetained(turn, gunner, seen.retained, ticksRun);
    checkSights(turn, gunner, seen.sights);
    checkPower(turn, gunner, seen.sights, ticksRun);
    checkLeads(turn, gunner, seen.leads);
  });
  checkTrajectories(turn, trajectories);
}

const factorsAreNamed: Law<GunneryRecord> = {
  name: "gunnery-factors-are-named",
  claim: "A receipt names each of gunnery's factors.",
  rule: "docs/rules/gunnery.md#factors",
  watch: () => ({
    see(record) {
      if (record.kind !== "shot.resolved") return undefined;
      const lacking = FACTORS.find((name) => record.factors[name] === undefined);
      return lacking && `shot ${record.shot} has no factors.${lacking}`;
    },
  }),
};

export const GUNNERY_LAWS = [
  factorsAreNamed,
  woundsFollowDamage,
  strippedCellsAreReported,
  hintsNameTheirChannels,
  ...stepLaws(
    {
      topics: TOPICS,
      causes: CAUSES,
      takeCommand: (turn, ship, command) => takeGunneryCommand(turn, ship as Gunner, command as GunneryCommand),
      afterAgents: predictLeads,
      restrains,
      threatScales,
      curvesOf,
      checkState,
    },
    new Set(combat.profiles),
  ),
];
