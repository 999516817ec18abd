import type { Suite } from "../../conformance/game/suite.ts";
import { InputError } from "../../conformance/messages/input-error.ts";
import { secondsSince } from "../../conformance/report/report.ts";
import { schedule } from "../engine/schedule.ts";
import { Trials } from "../engine/trials.ts";
import type { Mutant, SourceFile } from "../languages/mutant.ts";
import type { Cut, Entry, Mutation } from "../manifests/manifest.ts";
import type { Plan } from "./plan.ts";
import { createRunner } from "../runners/create.ts";
import { RedTests, type Runner, type Work } from "../runners/runner.ts";
import { ChancyTests } from "../runners/chancy-tests.ts";
import { Judge, type Judgement } from "./judge.ts";

/** A mutation whose edits have been found. */
export interface Planned {
  id: number;
  cut: Cut;
  mutation: Mutation;
  plan: Plan;
}

export interface Timed extends Judgement {
  durationSeconds: number;
}

function keyOf({ settings, timeoutSeconds }: Cut): string {
  return JSON.stringify([settings, settings.build && timeoutSeconds]);
}

function workOf(planned: Planned[], jobs: number): Work {
  const sources = new Map<string, SourceFile>();
  const mutants = planned.flatMap(({ id, plan }) =>
    plan.changes.map(({ path, name, ...change }): Mutant => {
      if (!sources.has(path)) sources.set(path, { path, name, text: plan.control.get(path)! });
      return { ...change, id, source: sources.get(path)! };
    }),
  );
  const pins = new Map(planned.map(({ id, mutation }) => [id, mutation.pin]));
  return { policy: "pinned", sources: [...sources.values()], mutants, pins, jobCount: Math.min(jobs, planned.length) };
}

/** Gives each manifest the runner that it asks for. Those that ask for the same share it, with its copies and its build. */
export class Runners {
  readonly #runners = new Map<string, Promise<Runner>>();
  readonly #chancyTests = new ChancyTests();

  /** `suites` holds the games of each manifest whose pins are proofs. */
  constructor(readonly suites: ReadonlyMap<Cut, Suite>) {}

  /** A runner that is made early can start its tools while the anchors are being found. */
  startEarly(entries: Entry[]): void {
    const mutations = entries.flatMap(({ cut, item }) => ("edits" in item ? [{ cut, edits: item.edits }] : []));
    const own = mutations.filter(({ cut }) => keyOf(cut) === keyOf(mutations[0]!.cut));
    const files = new Set(own.flatMap(({ edits }) => edits.map(({ file }) => file)));
    if (own.length > 0) this.#runnerOf(own[0]!.cut, [...files]).catch(() => {});
  }

  #runnerOf(cut: Cut, mutatedFiles?: string[]): Promise<Runner> {
    const choice = {
      ...cut.settings,
      suite: this.suites.get(cut),
      buildTimeoutMs: cut.timeoutSeconds * 1000,
      mutatedFiles,
    };
    if (!this.#runners.has(keyOf(cut))) this.#runners.set(keyOf(cut), createRunner(choice));
    return this.#runners.get(keyOf(cut))!;
  }

  /** The judgements by `id`. One runner works at a time, on all the jobs. */
  async judgeAll(planned: Planned[], jobs: number, onDone: () => void): Promise<Map<number, Timed>> {
    const judged = new Map<number, Timed>();
    for (const key of new Set(planned.map(({ cut }) => keyOf(cut)))) {
      const own = planned.filter(({ cut }) => keyOf(cut) === key);
      const results = await this.#judgeOnOne(own, jobs, onDone).catch((error: unknown) => {
        throw error instanceof InputError ? new InputError(`${own[0]!.cut.file}: ${error.message}`) : error;
      });
      for (const [index, { id }] of own.entries()) judged.set(id, results[index]!);
      await this.#close(key);
    }
    return judged;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#runners.keys()].map((key) => this.#close(key)));
  }

  async #close(key: string): Promise<void> {
    const runner = await this.#runners.get(key)!.catch(() => undefined);
    this.#runners.delete(key);
    await runner?.close();
  }

  async #judgeOnOne(planned: Planned[], jobCount: number, onDone: () => void): Promise<Timed[]> {
    const runner = await this.#runnerOf(planned[0]!.cut);
    const opened = await runner.open(workOf(planned, jobCount)).catch((error: unknown) => {
      if (error instanceof RedTests) return error;
      throw error;
    });
    if (opened instanceof RedTests) {
      const message = `With no mutant on, ${opened.message}`;
      return planned.map(() => ({ outcome: "control-red", message, durationSeconds: 0 }));
    }
    const { jobs, uncompiled } = opened;
    const judges = new Map(
      jobs.map((job) => new Trials(job)).map((trials) => [trials, new Judge(trials, this.#chancyTests)]),
    );
    async function judge({ id, cut, mutation, plan }: Planned, trials: Trials): Promise<Timed> {
      const started = performance.now();
      const judgement: Judgement = uncompiled?.has(id)
        ? { outcome: "does-not-compile", message: uncompiled.get(id) }
        : await judges.get(trials)!.judge(id, mutation, plan, cut.timeoutSeconds * 1000);
      return { ...judgement, durationSeconds: secondsSince(started) };
    }
    return schedule(planned, [...judges.keys()], judge, onDone);
  }
}
