import type { Script } from "../../../schemas/generated/types.ts";
import type { Random } from "../random.ts";
import type { Limits } from "./limits.ts";
import type { Pool } from "./pool.ts";
import type { Site } from "./sites.ts";
import type { Founder } from "./stock.ts";

/** What all the fights bred for one game share. */
export interface Stock {
  pool: Pool;
  limitsAt(site: Site): Limits;
  /** It may use values that no tape holds. A build that claims only some profiles may not know what those do. */
  mayInvent: boolean;
}

/** A script that is being changed, in place. */
export interface Child extends Stock {
  script: Script;
  /** The tape that it descends from. */
  founder: Founder;
  random: Random;
  /** Whether to make a change of this sort. One that has mostly given illegal scripts is mostly refused. */
  dares(change: string): boolean;
}
