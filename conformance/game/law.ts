/** Follows one fight's records. Each method returns how the law was broken, or nothing. */
export interface Watcher<Published> {
  /** Takes the next record, which already fits its schema. */
  see(record: Published): string | undefined;
  /** Runs after the last record of a fight that is not cut, `lastTick` being the last tick known to have run. */
  end?(lastTick: number): string | undefined;
}

/** What any honest record stream obeys, with no scenario at hand. */
export interface Law<Published> {
  /** In kebab-case, as failures show it. */
  name: string;
  claim: string;
  /** `partial` is for a log cut at either end. A watcher's memory must not grow with the length of the log. */
  watch(partial: boolean): Watcher<Published>;
}
