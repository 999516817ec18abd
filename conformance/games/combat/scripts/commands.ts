// Commands for scripts. Unless told otherwise, an order is the raider's and concerns its cannon.
import type { AnyCommand, CombatCommand } from "proofhouse/game";
import type { Draft } from "./draft.ts";

type Kind = CombatCommand["kind"];
type Fields<Of extends Kind> = Draft<Omit<Extract<CombatCommand, { kind: Of }>, "kind" | "tick">>;

export const RAIDER = "raider";
export const QUARRY = "quarry";

export function command<Of extends Kind>(tick: number, kind: Of, fields: Fields<Of> = {} as Fields<Of>): AnyCommand {
  return { tick, kind, entity: RAIDER, ...fields };
}

export function fire(tick: number, fields: Fields<"fire"> = {}): AnyCommand {
  return command(tick, "fire", { weapon: "cannon", ...fields });
}

export function cancel(tick: number, fields: Fields<"cancel"> = {}): AnyCommand {
  return command(tick, "cancel", { weapon: "cannon", ...fields });
}

/** One trigger a tick, from tick 3. */
export function volley(count: number, fields: Fields<"fire"> = {}): AnyCommand[] {
  return Array.from({ length: count }, (_, index) => fire(3 + index, fields));
}

export function remove(tick: number, entity: string): AnyCommand {
  return command(tick, "stage.remove", { entity });
}

/** Switches the quarry's `shield` on or off. */
export function switchShield(tick: number, enabled: boolean): AnyCommand {
  return command(tick, "stage.item", { entity: QUARRY, item: "shield", enabled });
}
