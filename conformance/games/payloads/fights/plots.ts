// Fights that are built around a meeting of two features, which chance alone brings about too seldom.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import { weighted } from "../../combat/fights/values.ts";
import type { BodyOptions } from "../scripts.ts";
import { bodies, boarders, lateSplitters, leadingBodies, mines, solidRiders } from "./bodies.ts";
import { calamities, type Meddling, meddlings } from "./commands.ts";

export interface Plot {
  /** A part is of the second design. */
  designs: BodyOptions[];
  /** Then each ship has its own owner, and plain launchers for the first design and the last. */
  isStaged: boolean;
  /** They take the place of as many events, and follow the first triggers. */
  twists: { delay: number; write: Meddling }[];
}

const LONGEST_TWIST_TICKS = 6;
const parts = fc.oneof(bodies, mines, boarders);
const twists = fc.array(
  fc.record({
    delay: fc.integer({ min: 1, max: LONGEST_TWIST_TICKS }),
    write: weighted([3, calamities], [1, meddlings]),
  }),
  { minLength: 2, maxLength: 4 },
);

function staged(first: Arbitrary<BodyOptions>, last: Arbitrary<BodyOptions>): Arbitrary<Plot> {
  return fc.record({ designs: fc.tuple(first, parts, last), isStaged: fc.constant(true), twists });
}

const free = fc.tuple(weighted([4, leadingBodies], [1, bodies]), bodies, bodies);

export const plots: Arbitrary<Plot> = weighted<Plot>(
  [5, fc.record({ designs: free, isStaged: fc.constant(false), twists: fc.constant([]) })],
  [2, staged(lateSplitters, boarders)],
  [2, staged(mines, fc.oneof(mines, boarders))],
  [1, staged(solidRiders, fc.oneof(mines, boarders))],
);
