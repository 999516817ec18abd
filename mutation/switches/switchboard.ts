// The running side of a sweep's switches. Source with every mutant compiled in uses these globals.
import { ENDLESS_LAPS, type Lap, nextLap } from "./laps.ts";
import { findAgreeing, type Probe } from "./probes.ts";

/** `SWITCH(id)` is true for the one mutant that is on. */
export const SWITCH = "__proofhouse_switch__";
/** `WITHIN(first, last)` is false if a function whose switches have these ids may run a copy of itself that has none. */
export const WITHIN = "__proofhouse_within__";
/** `STEP()` starts the body of every loop. It is true once the run has taken more steps than its tests usually do. */
export const STEP = "__proofhouse_step__";
/** `last = LAP(last, astray, values)` then follows it, in a loop whose end depends on those values alone. */
export const LAP = "__proofhouse_lap__";
/** `PROBE.isOn && PROBE.check(probe, ...variables)` stands before a pure expression that has switches in it. */
export const PROBE = "__proofhouse_probe__";
export const NO_MUTANT = -1;

/** A probe costs far more than its expression. Past this many in one test, every mutant is taken to make a difference. */
const MAX_CHECKS = 100_000;
const STEPS_BETWEEN_CLOCKS = 1024;
/** This share of `maxSteps` is still more than the tests take with no mutant on. */
const SUSPECT_SHARE = 0.01;
// A test may spy on this.
const { parse } = JSON;

/** The switches that were reached, and off. */
export interface Reached {
  ids: number[];
  /** Those of them whose mutant would have changed no value. */
  inert: number[];
}

export class Switchboard {
  /** The mutant's own switch was reached. */
  reached = false;
  steps = 0;
  /** Whether the running test has used up its own time, so that it has failed even if its loop ends. */
  isOverdue = (): boolean => false;
  #mutant = NO_MUTANT;
  #maxSteps = Infinity;
  #isRecording = false;
  #seen: number[] = [];
  #isSeen = new Uint8Array(0);
  readonly #probing = { isOn: false, check: this.#check.bind(this) };
  readonly #probes = new Map<string, Probe>();
  /** For each probe that has run, its mutants that have agreed with the original every time. */
  #agreeing = new Map<Probe, Probe["mutants"]>();
  #checkCount = 0;

  /**
   * Defines the globals in `scope`, for good: there is one board in a process. Say `alwaysReloads` only if no code outlasts
   * a run, since the closures that a function's plain copy makes have no switches.
   */
  constructor({ scope = globalThis, alwaysReloads = false } = {}) {
    const isOn = (id: number): boolean => {
      if (id === this.#mutant) return (this.reached = true);
      if (this.#isRecording && this.#isSeen[id] !== 1) this.#see(id);
      return false;
    };
    const isWithin = (first: number, last: number): boolean =>
      this.#mutant === NO_MUTANT ? this.#isRecording : first <= this.#mutant && this.#mutant <= last;
    // It goes on throwing, so that a `catch` in the code cannot keep a loop alive.
    const step = (): boolean => {
      if (++this.steps % STEPS_BETWEEN_CLOCKS === 0) this.#checkClock();
      if (this.steps > this.#maxSteps) throw new Error("the sweep stopped an endless loop");
      return this.steps > SUSPECT_SHARE * this.#maxSteps;
    };
    const lap = (last: Lap | undefined, astray: number, values: unknown[]): Lap => {
      const next = nextLap(last, astray, values);
      if (next.idleCount >= ENDLESS_LAPS) this.#maxSteps = 0;
      return next;
    };
    Object.defineProperties(scope, {
      [SWITCH]: { value: isOn },
      [WITHIN]: { value: alwaysReloads ? isWithin : () => true },
      [STEP]: { value: step },
      [LAP]: { value: lap },
      [PROBE]: { value: this.#probing },
    });
  }

  get overran(): boolean {
    return this.steps > this.#maxSteps;
  }

  /** Starts a run. With a mutant on, the coverage of any other function may be only the switch of its body. */
  turnOn(mutant: number = NO_MUTANT, maxSteps: number = Infinity, recordCoverage: boolean = false): void {
    this.#isRecording = recordCoverage;
    this.#mutant = mutant;
    this.#maxSteps = maxSteps;
    this.reached = false;
    this.steps = 0;
    this.take();
  }

  /** What was reached since the last call. */
  take(): Reached {
    const ids = this.#seen;
    const agreeing = [...this.#agreeing.values()].flatMap((mutants) => mutants.map(([id]) => id));
    const inert = agreeing.filter((id) => this.#isSeen[id] === 1);
    for (const id of ids) this.#isSeen[id] = 0;
    this.#seen = [];
    this.#agreeing = new Map();
    this.#checkCount = 0;
    this.#probing.isOn = this.#isRecording && this.#mutant === NO_MUTANT;
    return { ids, inert };
  }

  /** An endless loop that gets slower as it goes, as one that grows a text does, would take hours to reach `maxSteps`. */
  #checkClock(): void {
    if (this.isOverdue() && this.steps > SUSPECT_SHARE * this.#maxSteps) this.#maxSteps = 0;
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

  #check(text: string, ...variables: unknown[]): void {
    const probe = this.#probes.get(text) ?? this.#probes.set(text, parse(text)).get(text)!;
    const mutants = this.#agreeing.get(probe) ?? probe.mutants;
    if (mutants.length > 0) this.#agreeing.set(probe, findAgreeing({ ...probe, mutants }, variables));
    if (++this.#checkCount < MAX_CHECKS) return;
    this.#probing.isOn = false;
    this.#agreeing.clear();
  }
}
