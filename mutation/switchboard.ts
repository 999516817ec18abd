// The running side of a sweep's switches. Source with every mutant compiled in calls these two globals.

/** `SWITCH(id)` is true for the one mutant that is on. */
export const SWITCH = "__proofhouse_switch__";
/** `STEP()` starts the body of every loop. */
export const STEP = "__proofhouse_step__";
export const NO_MUTANT = -1;

export class Switchboard {
  /** The mutant's own switch was reached. */
  reached = false;
  steps = 0;
  #mutant = NO_MUTANT;
  #maxSteps = Infinity;
  #isRecording = false;
  #seen: number[] = [];
  #isSeen = new Uint8Array(0);

  /** Defines the globals, for good: there is one board in a process. */
  constructor() {
    const isOn = (id: number): boolean => {
      if (id === this.#mutant) return (this.reached = true);
      if (this.#isRecording && this.#isSeen[id] !== 1) this.#see(id);
      return false;
    };
    // It goes on throwing, so that a `catch` in the code cannot keep a loop alive.
    const step = (): void => {
      if (++this.steps > this.#maxSteps) throw new Error("the sweep stopped an endless loop");
    };
    Object.defineProperties(globalThis, { [SWITCH]: { value: isOn }, [STEP]: { value: step } });
  }

  get overran(): boolean {
    return this.steps > this.#maxSteps;
  }

  /** Starts a run. */
  turnOn(mutant: number = NO_MUTANT, maxSteps: number = Infinity, recordCoverage: boolean = false): void {
    this.#isRecording = recordCoverage;
    this.#mutant = mutant;
    this.#maxSteps = maxSteps;
    this.reached = false;
    this.steps = 0;
    this.takeReached();
  }

  /** The switches that were reached, and off, since the last call. */
  takeReached(): number[] {
    const seen = this.#seen;
    this.#seen = [];
    for (const id of seen) this.#isSeen[id] = 0;
    return seen;
  }

  #see(id: number): void {
    if (id >= this.#isSeen.length) {
      const larger = new Uint8Array(2 * id + 1);
      larger.set(this.#isSeen);
      this.#isSeen = larger;
    }
    this.#isSeen[id] = 1;
    this.#seen[this.#seen.length] = id;
  }
}
