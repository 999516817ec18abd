// Runs one trial at a time, and chooses the load context that it needs.
import { Copy } from "../../copy/copy.ts";
import type { Called } from "../../workers/killable.ts";
import { type Job, type Outcome, outcomeOfRun, type Patch, type Trial, type Unit } from "../runner.ts";
import { Bench, type Run } from "./bench.ts";
import { describeErrors } from "./build-errors.ts";
import { Builder } from "./build.ts";
import { NO_MUTANT, type Reply } from "./messages.ts";
import type { MSBuild } from "./msbuild.ts";
import { findPinned, type Listed } from "./pins.ts";
import type { Project } from "./projects.ts";
import { outcomeOfTests, unitRunOf } from "./results.ts";

/** Calls count as steps too, so a loop that is merely long needs more room than in other languages. */
const SPARE_STEPS = 2_000_000;

/** One class of a project, or with no name all of them. */
export interface TestUnit extends Unit {
  project: Project;
  className?: string;
}

export interface Shared {
  msbuild: MSBuild;
  tests: Listed[];
  /** By their `index`. */
  units: TestUnit[];
  /** The mutants that have no switch. */
  unswitched: ReadonlySet<number>;
}

function isGreen(called: Called<Reply>): boolean {
  return (
    called.kind === "answered" &&
    !called.reply.strayed &&
    outcomeOfRun(unitRunOf(called, 0, true, false)).status === "passed"
  );
}

export class DotnetJob implements Job {
  /** A second copy, for the mutants that need a build of their own. */
  #patched: { bench: Bench; builder: Builder; mutant?: number; refusal?: Outcome } | undefined;
  /** A control runs where the run before it did. */
  #wasWarm = false;
  #isRestarted = false;
  /** A fresh run is of the whole unit, whichever tests were asked for, so one green answers for all its parts. */
  #greens = { mutant: NO_MUTANT, byUnit: new Map<number, Outcome>() };

  constructor(
    readonly bench: Bench,
    readonly shared: Shared,
  ) {}

  async run(trial: Trial): Promise<Outcome> {
    const { mutant, patch } = trial;
    const isPatched = mutant === undefined ? !this.bench.copy.isControl(patch) : this.shared.unswitched.has(mutant);
    const refusal = isPatched ? await this.#buildAlone(mutant, patch) : undefined;
    if (refusal) return refusal;
    const bench = isPatched ? this.#patched!.bench : this.bench;
    const maxSteps = Number.isFinite(trial.maxSteps) ? trial.maxSteps! + SPARE_STEPS : undefined;
    const run = { mutant: mutant ?? NO_MUTANT, maxSteps };
    return trial.unit ? this.#runUnit(bench, run, trial) : this.#runPin(bench, run, trial);
  }

  async restart(): Promise<void> {
    this.#isRestarted = true;
    this.#greens.byUnit.clear();
    await Promise.all([this.bench.stop(), this.#patched?.bench.stop()]);
  }

  async close(): Promise<void> {
    await this.restart();
    this.#patched?.bench.copy.close();
  }

  async #runUnit(bench: Bench, given: Run, trial: Trial): Promise<Outcome> {
    const { unit, mutant, places, isStatic, timeoutMs } = trial;
    const { project, className } = this.shared.units[unit!.index]!;
    if (this.#greens.mutant !== given.mutant) this.#greens = { mutant: given.mutant, byUnit: new Map() };
    const known = this.#greens.byUnit.get(unit!.index);
    if (known) return known;
    const recordsCoverage = mutant === undefined && trial.recordCoverage;
    const run = { ...given, className, bails: true, recordsCoverage };
    const isSwitched = bench === this.bench;
    const isWarm =
      isSwitched && !isStatic && !recordsCoverage && !this.#isRestarted && (mutant !== undefined || this.#wasWarm);
    [this.#wasWarm, this.#isRestarted] = [isWarm, false];
    let called = isWarm
      ? await bench.runWarm(project, { ...run, places }, timeoutMs)
      : await bench.runAgain(project, run, timeoutMs);
    // What another class left in a context must not kill a mutant.
    if (!called || !(isWarm || isGreen(called))) called = await bench.runFresh(project, run, timeoutMs);
    const unitRun = unitRunOf(called, timeoutMs, className !== undefined, isWarm);
    if (!isSwitched && unitRun.observed) unitRun.observed.reached = true;
    const outcome = { ...outcomeOfRun(unitRun), sealed: !isWarm, ...(called.wasIdle && { mayBeChance: false }) };
    if (!isWarm && mutant !== undefined && outcome.status === "passed") this.#greens.byUnit.set(unit!.index, outcome);
    return outcome;
  }

  async #runPin(bench: Bench, run: Run, { pin, patch, because, timeoutMs }: Trial): Promise<Outcome> {
    const pinned = pin === undefined ? undefined : findPinned(this.shared.tests, String(pin));
    if (pinned && "status" in pinned) return pinned;
    let [testsRun, reached] = [0, false];
    let outcome: Outcome = { status: "passed" };
    for (const project of pinned ? [pinned.project] : new Set(this.shared.tests.map((test) => test.project))) {
      const called = await bench.runFresh(
        project,
        { ...run, className: pinned?.className, picks: pinned?.picks },
        timeoutMs,
      );
      reached ||= called.kind !== "answered" || called.reply.reached;
      const own = outcomeOfTests(called, timeoutMs, pinned !== undefined, because);
      testsRun += own.testsRun ?? 0;
      // A project in which every test is skipped has no say.
      if (pinned || own.status !== "pin-missing") outcome = own;
      if (outcome.status !== "passed") break;
    }
    const unloaded = reached || run.mutant === NO_MUTANT ? [] : [...patch.keys()];
    return { ...outcome, testsRun, sealed: true, ...(bench === this.bench && { unloaded }) };
  }

  async #buildAlone(mutant: number | undefined, patch: Patch): Promise<Outcome | undefined> {
    if (!this.#patched) {
      const { copy, solution, switchCount, usual } = this.bench;
      const own = new Copy(copy.original);
      this.#patched = {
        bench: new Bench(own, solution, switchCount, usual),
        builder: new Builder(own, this.shared.msbuild, solution),
      };
    }
    const patched = this.#patched;
    if (mutant !== undefined && patched.mutant === mutant) return patched.refusal;
    const { bench, builder } = patched;
    await bench.stop();
    bench.copy.restore();
    const errors = await builder.build(patch);
    bench.copy.adopt();
    patched.mutant = mutant;
    return (patched.refusal =
      errors.length > 0 ? { status: "does-not-compile", message: describeErrors(errors) } : undefined);
  }
}
