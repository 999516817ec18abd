// Scripts under the gunnery rules: any of combat's, with gunnery's settings and orders.
import type { AnyCommand, GunneryIntend, GunnerySettings, GunneryTarget, Play } from "proofhouse/game";
import type { Draft } from "../combat/scripts/draft.ts";
import { type CombatPlay, RAIDER } from "../combat/scripts/index.ts";

export type * from "./shapes.ts";

export type GunneryPlay = Play<"gunnery">;
export type GunneryOptions = Draft<GunnerySettings>;

/** A combat play under the gunnery rules. */
export function gunnery({ script, ...play }: CombatPlay, options: GunneryOptions = {}): GunneryPlay {
  return { ...play, script: { ...script, scenario: { ...script.scenario, rules: "gunnery", gunnery: options } } };
}

/** A numbered trigger of the raider's cannon. */
export function fireOnce(tick: number, sequence: number, fields: object = {}): AnyCommand {
  return { tick, kind: "gunnery.fire", entity: RAIDER, weapon: "cannon", sequence, ...fields };
}

export function choose(
  tick: number,
  sequence: number,
  choice: GunneryTarget["choice"],
  fields: object = {},
): AnyCommand {
  return { tick, kind: "gunnery.target", entity: RAIDER, sequence, choice, ...fields };
}

export function intend(
  tick: number,
  sequence: number,
  intent: GunneryIntend["intent"],
  fields: object = {},
): AnyCommand {
  return { tick, kind: "gunnery.intend", entity: RAIDER, sequence, intent, ...fields };
}

/** The numbered form of one of combat's `fire`, `cancel`, `target` and `select`. */
export function once(sequence: number, order: AnyCommand): AnyCommand {
  return { ...order, kind: `gunnery.${order.kind === "target" ? "designate" : order.kind}`, sequence };
}

export function allot(tick: number, sequence: number, allotment: number, fields: object = {}): AnyCommand {
  return { tick, kind: "gunnery.allot", entity: RAIDER, sequence, allotment, ...fields };
}
