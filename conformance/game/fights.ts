import type { Arbitrary } from "fast-check";
import type { Profile } from "../../schemas/generated/types.ts";
import type { ScriptOf } from "../scripts/play.ts";

/** What `fuzz` can play on one build, under one rule set. */
export interface Fights {
  /**
   * Legal scripts, which may leave defaults out. They need not shrink well: a difference is shrunk on the script
   * itself, by taking out commands, array elements and fields.
   */
  scripts: Arbitrary<ScriptOf<string>>;
  /** Every record kind that these scripts can produce. The report counts each, and names any that was not reached. */
  kinds: string[];
}

/** Uses only what the claimed profiles cover, and returns nothing if none of them belongs to its rule set. */
export type FightGenerator = (claimed: ReadonlySet<Profile>) => Fights | undefined;
