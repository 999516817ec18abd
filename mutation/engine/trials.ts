// Controls, second tries and limits, for every runner and both policies. A red stands only when the same tests pass
// with the mutant off, and a green only when nothing that an earlier trial left can have hidden the mutant.
import type { Job, Outcome, Patch, Trial } from "../runners/runner.ts";

/** What some tests cost with no mutant on. */
export interface Usual {
  durationMs: number;
  steps?: number;
}

/** How long a mutant may take: `graceMs`, and `multiple` times the usual on top. */
export interface Allowance {
  graceMs: number;
  multiple: number;
  /** Where there is a most, a control gets all of it. */
  mostMs?: number;
}

export type Untimed = Omit<Trial, "timeoutMs" | "maxSteps">;

/** One mutant against some tests. */
export interface Question {
  trial: Untimed;
  /** The same files with no mutant in them. */
  original: Patch;
  usual: Usual;
  allowance: Allowance;
  /** Each run starts from a restart, and so what comes of them is final. */
  isFresh?: boolean;
  /** The tests may fail at random, whatever their runner sees. */
  isChancy?: boolean;
  /** A second try after a time-out starts from a restart. */
  restartsAfterTimeout?: boolean;
  /** Whether an earlier trial may have hidden the mutant from this green run. */
  mayBeHidden(green: Outcome): boolean;
  /** The tests that the control of this red must run, and whether they have been seen green with no mutant on. */
  controlOf(red: Outcome): { places?: Trial["places"]; wasGreen: boolean };
  /** After a red control: what to ask in the place of this. By default the same, afresh. */
  rephrase?(places: Trial["places"]): Promise<Question>;
}

export interface Answer {
  outcome: Outcome;
  /** The tests were red with the mutant off too, even after a restart, so `outcome` shows nothing. */
  redControl?: Outcome;
  /** A red with the same mutant on, which did not happen again. */
  wasRed?: Outcome;
}

export interface Baseline extends Usual {
  outcome: Outcome;
}

/** A control that a red is still owed. It is put off so that several mutants can share it. */
export interface Debt {
  key: string;
  control: Trial;
  /** The red was sealed, so the control's result cannot differ from that of any other time. */
  isTimeless: boolean;
  wasGreen: boolean;
  /** The process that may have been spoilt, until it has seen this test of the unit pass again. */
  suspect?: { process: object; place: number | undefined };
}

/** So many reds may wait for their controls. All of them may have to be judged again. */
export const MAX_WAITING = 32;
/** A loop is endless once it passes this many steps, and this many times those of its tests with no mutant on. */
const MIN_STEP_LIMIT = 1_000_000;
const STEP_FACTOR = 100;
/** A control, and a second try, get this many times a mutant's limit. */
const PATIENCE = 2;
/** A doubted red must happen twice. While that takes no longer than this in all, it must happen more often. */
const CHEAP_REDS_MS = 500;
/** A test that fails every second run by chance gives so many reds in a row once in 64 times. */
const MOST_REDS = 6;

function limited(trial: Untimed, { usual, allowance }: Pick<Question, "usual" | "allowance">, patience: number): Trial {
  const { graceMs, multiple, mostMs } = allowance;
  const allowedMs = Math.min(mostMs ?? Infinity, patience * (graceMs + multiple * usual.durationMs));
  return {
    ...trial,
    timeoutMs: trial.mutant === undefined ? (mostMs ?? allowedMs) : allowedMs,
    ...(usual.steps !== undefined && { maxSteps: MIN_STEP_LIMIT + STEP_FACTOR * usual.steps }),
  };
}

/** The trials of one job. */
export class Trials {
  /** Something has been seen to come and go, so no control is shared. */
  #isWary = false;
  /** Tests have been red and then green with no mutant on, so every red is doubted. */
  #hasMetChance = false;
  #debts: Debt[] = [];
  /** The debts that have had a suspect, and may still be waiting. */
  #suspected: Debt[] = [];
  readonly #paid = new Set<string>();

  constructor(readonly job: Job) {}

  /** The first run of some tests with no mutant on. A red one is tried once more, since another may be to blame. */
  async baseline(trial: Trial): Promise<Baseline & { neededRestart: boolean }> {
    const timed = async (): Promise<Baseline> => {
      const started = performance.now();
      return { outcome: await this.job.run(trial), durationMs: performance.now() - started };
    };
    const first = await timed();
    const { status, isolated } = first.outcome;
    if (status === "passed" || status.startsWith("pin-")) return { ...first, neededRestart: false };
    await this.job.restart();
    const second = await timed();
    if (isolated && second.outcome.status === "passed") this.#hasMetChance = true;
    return { ...second, neededRestart: true };
  }

  /** One run under a question's limits, with no control and no second try. */
  run(trial: Untimed, limits: Pick<Question, "usual" | "allowance">, isPatient: boolean = false): Promise<Outcome> {
    return this.job.run(limited(trial, limits, isPatient ? PATIENCE : 1));
  }

  /** Whether a red can stand for now, with its control put off. */
  canWait(question: Question, red: Outcome): boolean {
    return Boolean(red.sealed || red.isolated) && !this.#isWary && this.#redsNeeded(question, red) === 1;
  }

  /** `first` is the mutant's first run, if that has been made. */
  async answer(question: Question, first?: Outcome): Promise<Answer> {
    const { trial, isFresh } = question;
    const outcome = first ?? (await this.#runFor(question, trial, 1));
    if (outcome.status === "passed") return this.#confirmGreen(question, outcome);
    // Only a build that is made anew for each trial can fail for a reason other than the mutant.
    if (outcome.status === "does-not-compile" && !outcome.isolated) return { outcome };

    const { places, wasGreen } = question.controlOf(outcome);
    const { unit, pin, because } = trial;
    const untimed = { patch: question.original, unit, places, pin, because };
    const hasMissed = !trial.onDisk && outcome.run?.observed?.reached === false;
    if (!isFresh && !hasMissed && this.canWait(question, outcome)) {
      const key = JSON.stringify([unit?.index, places, pin, because]);
      const control = limited(untimed, question, PATIENCE);
      this.#putOff({ key, control, isTimeless: !!outcome.sealed, wasGreen }, outcome);
      return { outcome };
    }

    // A red that never reached the mutant is its own control.
    const control = hasMissed ? outcome : await this.#runFor(question, untimed, PATIENCE);
    if (control.status !== "passed") {
      if (isFresh) return { outcome, redControl: control };
      return this.answer((await question.rephrase?.(places)) ?? { ...question, isFresh: true });
    }
    const restarts = outcome.status === "timed-out" && question.restartsAfterTimeout;
    const repeated = restarts ? { ...question, isFresh: true } : question;
    let latest = outcome;
    for (let reds = 1; reds < this.#redsNeeded(question, latest); reds++) {
      latest = await this.#runFor(repeated, trial, PATIENCE);
      if (latest.status === "passed") return { ...(await this.#confirmGreen(repeated, latest)), wasRed: outcome };
    }
    return { outcome: latest };
  }

  /** The controls that were put off since the last call. */
  takeDebts(): Debt[] {
    return this.#debts.splice(0);
  }

  /**
   * Runs each of these controls once, and returns the debts whose reds do not stand. One that is known to be green is
   * still run if it is its unit's latest or has a suspect: that shows a process which is spoilt in a way that its runner
   * cannot see. A suspect that has been replaced can no longer be cleared.
   */
  async pay(debts: readonly Debt[]): Promise<Debt[]> {
    const failed = new Set<string>();
    const latest = new Map(debts.map((debt) => [debt.control.unit, debt]));
    for (const debt of new Map(debts.map((each) => [each.key, each])).values()) {
      const isKnown = debt.isTimeless && (debt.wasGreen || this.#paid.has(debt.key));
      if (isKnown && !debt.suspect && debt !== latest.get(debt.control.unit)) continue;
      const outcome = await this.job.run(debt.control);
      this.#acquit(debt.control, outcome);
      if (outcome.status === "passed" && !outcome.holdsBecause) this.#paid.add(debt.key);
      else for (const { key } of isKnown ? debts : [debt]) failed.add(key);
    }
    if (failed.size > 0) await this.job.restart();
    return debts.filter(({ key, suspect }) => failed.has(key) || suspect);
  }

  /** Does work in which every red gets a control of its own, at once. */
  async warily<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#isWary = true;
    return work().finally(() => (this.#isWary = false));
  }

  #putOff(debt: Debt, { sharedProcess, run }: Outcome): void {
    this.#debts.push(debt);
    if (!sharedProcess) return;
    debt.suspect = { process: sharedProcess, place: run!.tests.find(({ failure }) => failure)?.place };
    this.#suspected = [debt, ...this.#suspected].slice(0, MAX_WAITING);
  }

  /** A killer that passes later in the same process, under any mutant or none, was not failing by something left there. */
  #acquit({ unit }: Untimed, { status, sharedProcess, run }: Outcome): void {
    for (const debt of this.#suspected) {
      if (!debt.suspect || debt.suspect.process !== sharedProcess || debt.control.unit !== unit) continue;
      const { place } = debt.suspect;
      const hasPassed = run!.tests.some((test) => test.place === place && test.state === "passed");
      if (place === undefined ? status === "passed" : hasPassed) debt.suspect = undefined;
    }
  }

  /** How many times in a row a red must happen to stand. */
  #redsNeeded({ isChancy }: Question, { status, run, mayBeChance = status === "timed-out" }: Outcome): number {
    if (status === "timed-out") return mayBeChance ? 2 : 1;
    if (isChancy || this.#hasMetChance) return MOST_REDS;
    if (!mayBeChance) return 1;
    return Math.min(MOST_REDS, Math.max(2, Math.floor(CHEAP_REDS_MS / (run?.observed?.durationMs ?? Infinity))));
  }

  async #confirmGreen(question: Question, outcome: Outcome): Promise<Answer> {
    if (question.isFresh || !question.mayBeHidden(outcome)) return { outcome };
    return this.answer({ ...question, isFresh: true });
  }

  async #runFor(question: Question, trial: Untimed, patience: number): Promise<Outcome> {
    if (question.isFresh) await this.job.restart();
    const outcome = await this.job.run(limited(trial, question, patience));
    this.#acquit(trial, outcome);
    // What has read the mutant from the disk would remember it.
    if (trial.onDisk) await this.job.restart();
    return outcome;
  }
}
