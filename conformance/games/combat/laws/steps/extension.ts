// What a game that is built on combat adds to the walk through a tick. It may keep members of its own on the ledger's
// ships, if it replaces them when they change.
import type { CombatView } from "proofhouse/game";
import type { Clause } from "./clauses.ts";
import type { Curve } from "./frozen.ts";
import type { Ship, Weapon } from "./ledger.ts";
import type { Maybe } from "./margins.ts";
import type { Turn } from "./turn.ts";

export interface Extension {
  /** The names and the claims of its own laws. */
  topics: Record<string, string>;
  /** Its own kinds of record, each with the clause that calls for it. */
  causes?: Record<string, Clause>;
  /** Stands in the place of `takeCommand`, for every command. */
  takeCommand?(turn: Turn, ship: Ship, command: { kind: string }): void;
  afterAgents?(turn: Turn): void;
  afterWeapons?(turn: Turn): void;
  afterPickups?(turn: Turn): void;
  /** Whether it shuts the `doctrine` gate. */
  restrains?(turn: Turn, ship: Ship): Maybe;
  /** The least and the most that it multiplies the damage per second of a weapon of an agent's target by, if it does. */
  threatScales?(turn: Turn, agent: Ship, target: Ship, weapon: Weapon): [number, number] | undefined;
  /** The factors that it adds to a solution. */
  curvesOf?(turn: Turn, ship: Ship, target: Ship): Record<string, Curve>;
  /** After the load and after each tick, before combat's own part of the state is checked. */
  checkState?(turn: Turn, seen: CombatView, ticksRun: number): void;
}

export function extensionOf({ setting }: Turn): Extension | undefined {
  return setting.extension as Extension | undefined;
}
