import type { Case } from "../report/cases.ts";

/** A case, and the profiles that are not certified unless it passes. */
export interface Requirement extends Case {
  profiles: readonly string[];
}
