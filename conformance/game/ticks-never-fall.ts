import type { Law } from "./law.ts";

export const ticksNeverFall: Law<{ tick: number }> = {
  name: "ticks-never-fall",
  claim: "No record has an earlier tick than the one before it.",
  watch() {
    let lastTick = 0;
    return {
      see({ tick }) {
        const before = lastTick;
        lastTick = tick;
        return tick < before ? `tick ${tick} comes after tick ${before}` : undefined;
      },
    };
  },
};
