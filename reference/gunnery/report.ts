import type { CombatRecord, GunneryRecord } from "../../schemas/generated/types.ts";
import type { Gunnery } from "./state.ts";

/** Publishes a record of gunnery's own among combat's. */
export function report(fight: Gunnery, record: GunneryRecord): void {
  fight.records.push(record as CombatRecord);
}
