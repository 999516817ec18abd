import type { CombatCommand, CombatRecord } from "proofhouse/game";

/** Besides a refusal, what shows that each order was taken. */
const TAKEN: Partial<Record<CombatCommand["kind"], CombatRecord["kind"][]>> = {
  fire: ["shot.fired", "beam.started", "charge.started", "mine.launched"],
  cancel: ["beam.stopped", "charge.lost"],
  target: ["target.set"],
  select: ["selection.set"],
};

/** Every order is answered in its own tick. A `stage` command is no order, and may publish nothing. */
export function answerToCombat(command: CombatCommand): ((record: CombatRecord) => boolean) | undefined {
  if (!("actor" in command)) return undefined;
  return (record) => {
    const entity = "attacker" in record ? record.attacker : "entity" in record ? record.entity : undefined;
    if (entity !== command.entity) return false;
    if ("weapon" in command && "weapon" in record && record.weapon !== command.weapon) return false;
    if (record.kind === "command.refused") return record.command === command.kind;
    return TAKEN[command.kind]?.includes(record.kind) ?? false;
  };
}
