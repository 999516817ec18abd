import type { Bar } from "../../schemas/generated/types.ts";
import type { Ratio } from "./ratio.ts";

/** One way in which a subject may differ. */
export interface Aspect {
  /** Such as `mean` or `share of "crit"`. */
  name: string;
  isShare: boolean;
  ratio: Ratio;
  /** A difference no greater than this is float32 noise. */
  room?: number;
  /** How far a value that changed would typically move. By default, 1. */
  step?: number;
  /** What was taken from each number before it was summed. */
  offset?: number;
  /** It is tested, and shown, only after the aspects that are easier to read. */
  isSecondary?: boolean;
}

/** The numbers or the values that two builds gave at one place. */
export interface Sample {
  aspects(): Aspect[];
  /** Both distributions, for the page. */
  bars(): Bar[];
}

/** One thing that is compared: how many records of a kind a fight has, or one field of them. */
export interface Subject {
  kind: string;
  /** A pointer into the record, where `*` is any index. */
  field?: string;
  sort: "value" | "number" | "count" | "presence" | "length" | "tick";
  /** How many records come before the first of its kind, in the mean. */
  onset: number;
  sample: Sample;
}
