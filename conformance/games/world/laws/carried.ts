// Combat's laws, on the records of a world. They pass over kinds that they do not know.
import type { CombatRecord, Law, Receipt, Watcher, WorldRecord } from "proofhouse/game";
import { theGoneStayGone } from "../../combat/laws/destruction.ts";
import { COMBAT_LAWS } from "../../combat/laws/index.ts";

/** To combat, a pickup that was stored is as gone as one that expired. */
function asCombat(record: WorldRecord): CombatRecord {
  if (record.kind !== "world.stored") return record as CombatRecord;
  return { kind: "pickup.expired", tick: record.tick, pickup: record.pickup };
}

/** A shot may also call a ship gone that has docked or travelled since it was fired. */
function excuseDepartures(watcher: Watcher<WorldRecord>): Watcher<WorldRecord> {
  const departedTicks = new Map<string, number>();
  function isExcused({ missReason, attacker, target, firedTick }: Receipt): boolean {
    if (missReason !== "shooter-gone" && missReason !== "target-gone") return false;
    return (departedTicks.get(missReason === "shooter-gone" ? attacker : target) ?? -1) >= firedTick;
  }
  return {
    ...watcher,
    see(record) {
      if (record.kind === "world.docked" || record.kind === "world.travelled")
        departedTicks.set(record.entity, record.tick);
      return record.kind === "shot.resolved" && isExcused(record) ? undefined : watcher.see?.(record);
    },
  };
}

export const CARRIED_LAWS: Law<WorldRecord>[] = COMBAT_LAWS.map((law) => ({
  ...law,
  watch(fight) {
    const watcher = law.watch(fight);
    const carried: Watcher<WorldRecord> = { ...watcher, see: (record) => watcher.see?.(asCombat(record)) };
    return law === theGoneStayGone ? excuseDepartures(carried) : carried;
  },
}));
