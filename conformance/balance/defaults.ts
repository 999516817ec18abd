// Apart from the rest, so that `--help` can show them without loading it.

/** Fights of each script, on each build. */
export const DEFAULT_RUNS = 2000;
export const MAX_RUNS = 1_000_000;
/** Fixed, so that a run repeats. */
export const DEFAULT_SEED = "1";
/** The most that a whole run may risk of failing two builds with the same odds. */
export const FALSE_ALARM_CHANCE = 0.001;
