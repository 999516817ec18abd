import type { Arbitrary } from "fast-check";
import type { ScriptOf } from "../scripts/play.ts";

/** What `fuzz` can play on one build, in one game. */
export interface Fights {
  /**
   * Legal scripts, which may leave defaults out. They need not shrink well: a difference is shrunk on the script
   * itself, by taking out commands, array elements and fields.
   */
  scripts: Arbitrary<ScriptOf<string>>;
  /** Every record kind that these scripts can produce. The report names any that was not reached. */
  kinds?: string[];
}

type FixedFights = Fights | Fights["scripts"];

/** A game's `fights`. A function gets the profiles that the build claims, so that it can keep to what they cover. */
export type FightSource = FixedFights | ((claimed: ReadonlySet<string>) => FixedFights | Promise<FixedFights>);
