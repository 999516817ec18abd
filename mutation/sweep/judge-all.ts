import { InputError } from "../../conformance/messages/input-error.ts";
import { isTypeScriptOrJavaScript } from "../anchors/outline.ts";
import { schedule } from "../engine/schedule.ts";
import { Trials } from "../engine/trials.ts";
import { type Mutant, patchedText } from "../languages/mutant.ts";
import { type Opened, RedTests, type Runner } from "../runners/runner.ts";
import type { Chosen } from "./choose.ts";
import { type Fate, Judge } from "./judge.ts";
import { Kept, type KeepOptions } from "./kept/kept.ts";
import { survey, type Survey } from "./survey.ts";
import { isUndetected, type Judged } from "./verdicts.ts";

export interface JudgeOptions extends KeepOptions {
  jobs: number;
  graceSeconds: number;
  typeCheck?: boolean;
  /** The tests are not run on a known survivor. The goldens still are. */
  skipKnown?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface Swept {
  judged: Judged[];
  tests: Survey;
  notes: string[];
  /** How many verdicts came from an earlier sweep. */
  keptCount?: number;
}

/** Each holds a copy of its file, so they are checked a few at a time. */
const MAX_CHECKED_AT_ONCE = 1000;

async function surveyTests(
  opened: Opened,
  chosen: Chosen,
  options: KeepOptions,
): Promise<[Opened, Trials[], Survey, Kept | undefined]> {
  const { units, uncompiled, unswitched, basis } = opened;
  const jobs = opened.jobs.map((job) => new Trials(job));
  const switched = chosen.mutants.filter(({ id }) => !uncompiled?.has(id) && !unswitched?.has(id));
  const kept = basis && new Kept(options, basis, chosen.sources, switched);
  try {
    return [opened, jobs, await survey(units!, jobs, unswitched, kept), kept];
  } catch (error) {
    if (!(error instanceof RedTests) || !opened.fallBack) throw error;
    return surveyTests(await opened.fallBack(`a test is red: ${error.message}`), chosen, options);
  }
}

async function findTypeErrors(all: readonly Mutant[]): Promise<Map<number, string>> {
  const mutants = all.filter(({ source }) => isTypeScriptOrJavaScript(source.path));
  const errors = new Map<number, string>();
  for (let first = 0; first < mutants.length; first += MAX_CHECKED_AT_ONCE) {
    const plans = mutants.slice(first, first + MAX_CHECKED_AT_ONCE).map((each) => {
      const { path, text } = each.source;
      return { id: each.id, mutant: new Map([[path, patchedText(each)]]), control: new Map([[path, text]]) };
    });
    const found = (await import("../engine/type-check.ts")).findCompileErrors(plans, true);
    for (const plan of plans) if (found.has(plan)) errors.set(plan.id, found.get(plan)!);
  }
  return errors;
}

/** Runs the tests with no mutant on, and then with each. It throws `RedTests` before the first mutant, or not at all. */
export async function judgeAll(chosen: Chosen, runner: Runner, options: JudgeOptions): Promise<Swept> {
  const { sources, mutants, marks } = chosen;
  const { graceSeconds, typeCheck, skipKnown, onProgress } = options;
  const work = { policy: "swept", sources, mutants, jobCount: options.jobs } as const;
  const [opened, jobs, tests, kept] = await surveyTests(await runner.open(work), chosen, options);
  const { goldens, uncompiled, unswitched, notes = [] } = opened;
  if (tests.units.every((unit) => unit.tests.length === 0)) throw new InputError("there is no test to run");
  const judge = new Judge(tests, graceSeconds * 1000, sources, kept);
  const goldensJudge =
    goldens && new Judge(await survey(goldens, jobs, unswitched), graceSeconds * 1000, sources, kept);
  const typeErrors = await findTypeErrors(typeCheck ? mutants : []);

  async function judgeOne(mutant: Mutant, trials: Trials): Promise<Judged> {
    kept?.begin(mutant);
    const reason = uncompiled?.get(mutant.id) ?? typeErrors.get(mutant.id);
    const isSkipped = skipKnown && marks.has(mutant);
    const unjudged: Fate = reason === undefined ? { status: "Survived" } : { status: "CompileError", reason };
    const fate = reason !== undefined || isSkipped ? unjudged : await judge.judge(mutant, trials);
    const onGoldens = isUndetected(fate) ? await goldensJudge?.judge(mutant, trials) : undefined;
    return { mutant, fate, onGoldens, mark: marks.get(mutant) };
  }

  let done = 0;
  const judged = await schedule(mutants, jobs, judgeOne, () => onProgress?.(++done, mutants.length));
  const alone = tests.units.filter(({ needs }) => needs === "own-process").map(({ name }) => name);
  const onAlone =
    alone.length > 0 && `These pass only in a new process, so each of their runs got one: ${alone.join(", ")}.`;
  const onSkipped = skipKnown && "The tests were not run on the known survivors, so an entry may be stale.";
  const onKept = kept?.save();
  return {
    judged,
    tests,
    notes: [...notes, onAlone || [], onSkipped || [], onKept ?? []].flat(),
    keptCount: kept?.count,
  };
}
