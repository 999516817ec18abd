import { type CombatRecord, type Law, ticksNeverFall } from "proofhouse/game";
import { theGoneStayGone, wrecksAreReported } from "./destruction.ts";
import { minesAndPickupsLiveOnce } from "./drifters.ts";
import { layersAddUp } from "./layers.ts";
import { receiptsKeepTheCommit, refusalsPayNothing } from "./receipts.ts";
import { factorsStayInRange, rollsDecide } from "./rolls.ts";
import { shotsAreNumbered, shotsLiveOnce } from "./shot-life.ts";

export const COMBAT_LAWS: Law<CombatRecord>[] = [
  ticksNeverFall,
  shotsLiveOnce,
  shotsAreNumbered,
  rollsDecide,
  receiptsKeepTheCommit,
  factorsStayInRange,
  layersAddUp,
  theGoneStayGone,
  wrecksAreReported,
  minesAndPickupsLiveOnce,
  refusalsPayNothing,
];
