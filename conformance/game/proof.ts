import type { Profile } from "../../schemas/generated/types.ts";
import type { Play, Run } from "../scripts/play.ts";

export type Plays = Record<string, Play | readonly Play[]>;

type RunOf<Given> =
  Given extends Play<infer Rules> ? Run<Rules> : Given extends readonly (infer Each)[] ? RunOf<Each>[] : never;

/** The runs of a proof's scripts, under the same names. */
export type Runs<Scripts extends Plays> = { [Name in keyof Scripts]: RunOf<Scripts[Name]> };

export interface Proof<Scripts extends Plays = Plays> {
  /** Never changes, and is never reused. */
  number: number;
  name: string;
  /** The proof runs on a build that claims all of these, and is listed under the first. */
  profiles: Profile[];
  /** One sentence. */
  claim: string;
  /** The page and section under docs/rules, such as `targeting#arc`. A team's proof may give any text, or none. */
  rule?: string;
  scripts: Scripts;
  /** Pure. It throws a `Disproof` where the claim does not hold. */
  check(runs: Runs<Scripts>): void;
}

/** Declares a proof: its scripts as data, and a check over what a build made of them. */
export function defineProof<Scripts extends Plays>(proof: Proof<Scripts>): Proof<Scripts> {
  return proof;
}
