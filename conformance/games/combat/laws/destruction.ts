import type { CombatRecord, Law, Transaction } from "proofhouse/game";

export function victimOf(record: CombatRecord): [entity: string, Transaction] | undefined {
  if (record.kind === "damage.applied") return [record.entity, record.damage];
  return record.kind === "shot.resolved" && record.damage ? [record.target, record.damage] : undefined;
}

export const theGoneStayGone: Law<CombatRecord> = {
  name: "the-gone-stay-gone",
  claim:
    "An entity is destroyed or removed once, takes and fires nothing afterwards, and is only called gone if it is.",
  rule: "docs/rules/damage.md#destruction",
  watch({ partial }) {
    const goneTicks = new Map<string, number>();
    const forbid = (entity: string, deed: string): string | undefined =>
      goneTicks.has(entity) ? `${entity} ${deed}, but has been gone since tick ${goneTicks.get(entity)}` : undefined;
    return {
      see(record) {
        switch (record.kind) {
          case "entity.destroyed":
          case "entity.removed": {
            const broken = forbid(record.entity, "goes again");
            goneTicks.set(record.entity, record.tick);
            return broken;
          }
          case "shot.fired":
            return forbid(record.attacker, "fires") ?? forbid(record.target, "is fired at");
          case "mine.launched":
            return forbid(record.entity, "launches a mine");
          case "damage.applied":
            return forbid(record.entity, "takes damage");
          case "shot.resolved": {
            const { shot, attacker, target, hit, missReason } = record;
            if (hit) return forbid(target, "is hit") ?? forbid(attacker, "lands a hit");
            const blamed = missReason === "shooter-gone" ? attacker : missReason === "target-gone" ? target : undefined;
            if (partial || blamed === undefined || goneTicks.has(blamed)) return undefined;
            return `shot ${shot} says ${missReason}, but ${blamed} was never destroyed or removed`;
          }
          default:
            return undefined;
        }
      },
    };
  },
};

export const wrecksAreReported: Law<CombatRecord> = {
  name: "wrecks-are-reported",
  claim: "An entity whose hull reaches 0 is destroyed in that tick, and an item is reported destroyed only once.",
  rule: "docs/rules/damage.md#destruction",
  watch() {
    const wreckedItems = new Set<string>();
    const doomedTicks = new Map<string, number>();
    function unreported(lastTick: number): string | undefined {
      for (const [entity, tick] of doomedTicks) {
        if (tick <= lastTick) return `the hull of ${entity} reached 0 at tick ${tick}, but it has no entity.destroyed`;
      }
      return undefined;
    }
    return {
      see(record) {
        const late = doomedTicks.size > 0 ? unreported(record.tick - 1) : undefined;
        const victim = victimOf(record);
        if (victim && victim[1].hullLeft <= 0) doomedTicks.set(victim[0], record.tick);
        if (record.kind === "entity.destroyed") doomedTicks.delete(record.entity);
        if (record.kind !== "item.destroyed") return late;
        const item = `${record.entity}/${record.item}`;
        if (wreckedItems.has(item)) return `item ${item} is destroyed again`;
        wreckedItems.add(item);
        return late;
      },
      end: unreported,
    };
  },
};
