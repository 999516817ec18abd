import type { AnyCommand, CombatScenario, Play } from "proofhouse/game";
import type { Draft } from "./draft.ts";
import type { Ship } from "./ships.ts";

export type * from "../shapes.ts";

export type CombatPlay = Play<"combat">;

export interface FightOptions extends Draft<Omit<CombatScenario, "rules" | "entities">> {
  ships: Ship[];
  /** In any order of ticks; those of one tick keep theirs. */
  commands?: AnyCommand[];
  /** By default, two ticks beyond the last command. */
  ticks?: number;
  play?: Omit<Play, "script">;
}

/** A combat script of these ships, at 32 ticks a second. `catalog` adds designs to the ships' own. */
export function fight({ ships, commands = [], ticks, play, catalog, ...scenario }: FightOptions): CombatPlay {
  const hulls = new Map(ships.map(({ hull }) => [hull.id, hull]));
  const ordered = commands.toSorted((a, b) => a.tick - b.tick);
  return {
    ...play,
    script: {
      scenario: {
        rules: "combat",
        seed: "proof",
        tickRate: 32,
        ...scenario,
        catalog: {
          hulls: [...hulls.values(), ...(catalog?.hulls ?? [])],
          items: [...ships.flatMap(({ designs }) => designs), ...(catalog?.items ?? [])],
        },
        entities: ships.map(({ entity }) => entity),
      },
      commands: ordered,
      ticks: ticks ?? (ordered.at(-1)?.tick ?? 0) + 2,
    },
  };
}

/** The same play, inspected when each of these numbers of ticks has run, and at its end. */
export function inspected(play: CombatPlay, ...points: number[]): CombatPlay {
  return { ...play, inspectAt: [...points, play.script.ticks] };
}

/** The same play, marked as wrong on purpose. */
export function invalid(play: CombatPlay): CombatPlay {
  return { ...play, invalid: true };
}
