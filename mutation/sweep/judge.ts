// The policy of a sweep. Any red that stands is a kill, and a survivor has been through every test of every unit that
// reaches it.
import type { Allowance, Question, Trials } from "../engine/trials.ts";
import { type Mutant, patchedText, type SourceFile } from "../languages/mutant.ts";
import type { Outcome, Trial } from "../runners/runner.ts";
import type { Observed } from "../runners/unit-run.ts";
import { Order } from "./order.ts";
import { describeRed, failedTestOf, type Survey, type Surveyed } from "./survey.ts";

/** What became of a mutant, under one unit or under all. */
export interface Fate {
  status: "Killed" | "Timeout" | "Survived" | "NoCoverage" | "CompileError" | "RuntimeError";
  reason?: string;
  killer?: { unit: Surveyed; place: number | undefined };
}

/** What earlier sweeps found, for as long as it must still be true. */
export interface Memory {
  /** A kill by this unit, or what came of the whole of it. */
  recall(mutant: Mutant, unit: Surveyed): Fate | undefined;
  /** After every stage. `observed` is that of the run which decided it, if the fate holds for the whole unit. */
  note(mutant: Mutant, unit: Surveyed, fate: Fate, observed: Observed | undefined): void;
}

type Places = Trial["places"];
type Tried = Fate & Pick<Observed, "isWarm">;

const TIME_FACTOR = 10;
const SLOW_UNIT_MS = 2000;
const UNLOADABLE = 'throw new Error("the sweep checks whether this file is read");\n';
/** Of several units' fates, the first here is the mutant's. */
const PRECEDENCE: Fate["status"][] = ["RuntimeError", "Survived", "NoCoverage"];

/** The tests that a red run got through, unless the mutant changed which tests there are. */
function controlOf({ run }: Outcome, unit: Surveyed, asked: Places): ReturnType<Question["controlOf"]> {
  const isSameUnit = run?.testCount === unit.testCount && run.failure === undefined;
  if (!isSameUnit) return { places: asked, wasGreen: asked === undefined };
  const ran = run.tests.filter(({ state }) => state !== "skipped");
  // The survey ran the first tests just so.
  const wasGreen = ran.every(({ place }, index) => place === unit.tests[index]?.place);
  return { places: run.tests.map(({ place }) => place), wasGreen };
}

function fateOf(unit: Surveyed, outcome: Outcome, onDisk: boolean | undefined): Fate {
  const { status, message, output, run } = outcome;
  if (status === "passed") return { status: !onDisk && run!.observed?.reached === false ? "NoCoverage" : "Survived" };
  if (status === "does-not-compile")
    return { status: "CompileError", reason: [message, output].filter(Boolean).join("\n") };
  const killer = { unit, place: failedTestOf(outcome)?.place };
  return { status: status === "timed-out" ? "Timeout" : "Killed", reason: describeRed(unit, outcome), killer };
}

export class Judge {
  readonly #order = new Order();
  readonly #turns = new Map<Surveyed, Promise<unknown>>();
  readonly #diskProbes = new Map<string, Promise<boolean>>();
  readonly #allowance: Allowance;

  /** `graceMs` is added to a multiple of a unit's own time, to make its limit. */
  constructor(
    readonly survey: Survey,
    graceMs: number,
    readonly sources: readonly SourceFile[],
    readonly memory?: Memory,
  ) {
    this.#allowance = { graceMs, multiple: TIME_FACTOR };
  }

  async judge(mutant: Mutant, trials: Trials): Promise<Fate> {
    const fates: Fate[] = [];
    for await (const fate of this.#fates(mutant, trials)) {
      if (!PRECEDENCE.includes(fate.status)) return fate;
      fates.push(fate);
    }
    const worst = PRECEDENCE.map((status) => fates.find((each) => each.status === status)).find(Boolean);
    return worst ?? { status: "NoCoverage" };
  }

  /** What each unit makes of the mutant, the cheapest to know first. */
  async *#fates(mutant: Mutant, trials: Trials): AsyncGenerator<Fate> {
    const open = [];
    for (const cover of this.survey.covers.get(mutant.id) ?? []) {
      const known: Fate | undefined = cover.isInert ? { status: "Survived" } : this.memory?.recall(mutant, cover.unit);
      if (known) yield known;
      else open.push(cover);
    }
    const patch = new Map([[mutant.source.path, patchedText(mutant)]]);
    const base = { mutant: mutant.id, patch, recordCoverage: this.memory !== undefined };
    // The list grows by a run on fresh code for each unit that has passed as a whole only on warm code.
    const stages = this.#order.stagesOf(mutant, open);
    for (const { cover, places, isLastResort } of stages) {
      const { unit, outsideTests } = cover;
      // Since the stages were planned, the unit may have turned out to need all its tests.
      if (places && unit.needs !== "nothing") continue;
      // A slow unit is not worth a run on warm code that a run on fresh code would have to follow.
      const isStatic = outsideTests || isLastResort === true || (!places && unit.durationMs > SLOW_UNIT_MS);
      const trial = { ...base, places, isStatic };
      const { isWarm, ...fate } = await this.#try(mutant, trials, unit, trial);
      if (isWarm && !places && !trial.isStatic) stages.push({ cover, isLastResort: true });
      yield fate;
    }
    for (const unit of this.survey.units.filter(({ readsFromDisk }) => readsFromDisk)) {
      // Most units need no source from the disk, which one run shows.
      if (!(await this.#needsOnDisk(trials, unit, this.sources))) continue;
      if (await this.#needsOnDisk(trials, unit, [mutant.source]))
        yield await this.#try(mutant, trials, unit, { ...base, onDisk: true });
    }
  }

  async #try(mutant: Mutant, trials: Trials, unit: Surveyed, trial: Question["trial"]): Promise<Tried> {
    const wasInTurn = unit.mayTouchOutside;
    const { outcome, redControl } = await this.#inTurn(unit, () =>
      trials.answer(this.#questionOf(trials, unit, trial, trial.onDisk)),
    );
    const observed = outcome.run?.observed;
    unit.mayTouchOutside ||= observed?.mayTouchOutside === true;
    // The mutant led the tests to something that another job may have held.
    if (!wasInTurn && unit.mayTouchOutside && outcome.status !== "passed")
      return this.#try(mutant, trials, unit, trial);
    const fate: Fate = redControl
      ? { status: "RuntimeError", reason: `red with the mutant off too: ${describeRed(unit, redControl)}` }
      : fateOf(unit, outcome, trial.onDisk);
    this.#order.learn(mutant, unit, outcome.run, fate.killer);
    const holdsForUnit = !redControl && !trial.onDisk && (fate.killer || !trial.places);
    this.memory?.note(mutant, unit, fate, holdsForUnit ? observed : undefined);
    return observed?.isWarm ? { ...fate, isWarm: true } : fate;
  }

  #questionOf(trials: Trials, unit: Surveyed, trial: Question["trial"], isAlone: boolean = false): Question {
    const isFresh = isAlone || unit.needs === "own-process";
    const places = isFresh ? undefined : trial.places;
    return {
      trial: { ...trial, unit, places },
      original: new Map(),
      usual: unit,
      allowance: this.#allowance,
      isFresh,
      // Something that the process remembers may have hidden the mutant, or some of the tests. A whole run will follow a part.
      mayBeHidden: ({ run }) =>
        !places &&
        (run!.observed?.reached === false || run!.testCount !== unit.testCount || !!run!.observed?.usesPackage),
      controlOf: (red) => controlOf(red, unit, places),
      rephrase: async (ran) => {
        await this.#learnNeeds(trials, unit, places && ran);
        return this.#questionOf(trials, unit, { ...trial, places: undefined }, unit.needs !== "every-test" || !places);
      },
    };
  }

  /** Whether a unit runs these files past its runner, as a child process, a thread or `require` does. */
  #needsOnDisk(trials: Trials, unit: Surveyed, sources: readonly SourceFile[]): Promise<boolean> {
    const key = JSON.stringify([unit.index, sources.map(({ path }) => path)]);
    const probe = async (): Promise<boolean> => {
      const patch = new Map(sources.map(({ path }) => [path, UNLOADABLE]));
      await trials.job.restart();
      const { status } = await trials.run({ unit, patch, onDisk: true }, { usual: unit, allowance: this.#allowance });
      await trials.job.restart();
      return status !== "passed";
    };
    if (!this.#diskProbes.has(key)) this.#diskProbes.set(key, this.#inTurn(unit, probe));
    return this.#diskProbes.get(key)!;
  }

  /** A framework never runs one unit twice at once, so a unit is free to use a fixed port or path. */
  #inTurn<Result>(unit: Surveyed, work: () => Promise<Result>): Promise<Result> {
    if (!unit.mayTouchOutside) return work();
    const done = (this.#turns.get(unit) ?? Promise.resolve()).then(work, work);
    this.#turns.set(unit, done);
    return done;
  }

  /** After a red control: finds out whether the unit is to blame, or only what a mutant left in the process. */
  async #learnNeeds(trials: Trials, unit: Surveyed, subset: Places): Promise<void> {
    const limits = { usual: unit, allowance: this.#allowance };
    const isRed = async (places: Places): Promise<boolean> =>
      (await trials.run({ unit, places, patch: new Map() }, limits, true)).status !== "passed";
    await trials.job.restart();
    if (subset && (await isRed(subset))) {
      if (unit.needs === "nothing") unit.needs = "every-test";
    } else if ((await isRed(undefined)) || (await isRed(undefined))) unit.needs = "own-process";
    await trials.job.restart();
  }
}
