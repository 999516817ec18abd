import type { CommandRefused } from "../../schemas/generated/types.ts";
import type { Combat } from "./state.ts";

interface Refusable {
  kind: string;
  actor: string;
  entity: string;
  weapon?: string;
}

export function refuse(
  combat: Combat,
  { kind, actor, entity, weapon }: Refusable,
  reason: CommandRefused["reason"],
): void {
  combat.records.push({
    kind: "command.refused",
    tick: combat.tick,
    command: kind,
    actor,
    entity,
    weapon: weapon ?? null,
    reason,
  });
}
