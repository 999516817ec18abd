import type { AnyCommand, AnyScenario } from "../../schemas/generated/types.ts";
import type { RecordOf, StateOf } from "./shapes.ts";

/** A script whose type remembers its rules, so that its run has typed records. */
export interface ScriptOf<Rules extends string> {
  scenario: AnyScenario & { rules: Rules };
  commands: AnyCommand[];
  ticks: number;
}

/** Points between ticks, each counted as the number of ticks run: from 0, just after `load`, to the script's length. */
export type Points = readonly number[] | "every-tick" | { everyTicks: number };

/** How the player plays a script. None of these may change a record. */
export interface PlayOptions {
  /** The most ticks in one `advance`. */
  stepTicks?: number;
  inspectAt?: Points;
  /** Saves, and goes on without restoring. */
  saveAt?: Points;
  /** Saves, loads and advances another scenario, then restores. */
  restoreAt?: Points;
  /** Saves, restarts the build, then restores. */
  restartAt?: Points;
  /** Restarts the build before `load`. */
  fresh?: boolean;
}

/** A script, and how to play it. */
export interface Play<Rules extends string = string> extends PlayOptions {
  /** Defaults may be left out: the player fills them in, and the run holds the complete script. */
  script: ScriptOf<Rules>;
  /** The script is wrong on purpose. It is sent even if it breaks its schema, and an `invalid` reply ends the run. */
  invalid?: boolean;
  /** In a list of plays: leave this one out for a build that does not claim the profile. */
  needs?: string;
}

/** What a build did with a play. */
export interface Run<Rules extends string = string> {
  /** Names the play in messages, such as `inside[1]`. */
  label: string;
  script: ScriptOf<Rules>;
  records: RecordOf<Rules>[];
  /** What `inspect` showed, by the number of ticks run. */
  states: Map<number, StateOf<Rules>>;
  /** The message of the `invalid` reply that ended an `invalid` play, if one did. */
  rejection?: string;
}
