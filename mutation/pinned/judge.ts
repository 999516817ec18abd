// The policy of pinned mutations: only the pin's own body can kill, and every other way to go red has its own verdict.
import { relative } from "node:path";
import type { MutationOutcome } from "../../schemas/generated/types.ts";
import type { Baseline, Question, Trials } from "../engine/trials.ts";
import type { Mutation } from "../manifests/manifest.ts";
import type { Plan } from "./plan.ts";
import { holdsText } from "../runners/because.ts";
import type { Outcome } from "../runners/runner.ts";
import type { ChancyTests } from "../runners/chancy-tests.ts";

export interface Judgement {
  outcome: MutationOutcome;
  message?: string;
  output?: string;
}

/** A mutant may take this long, and this many times its control on top. */
const LEAST_LIMIT_MS = 2000;
const CONTROL_MULTIPLE = 5;

function judgement(outcome: MutationOutcome, lead: string, cause?: Outcome): Judgement {
  return { outcome, message: [lead, cause?.message].filter(Boolean).join("\n"), output: cause?.output };
}

function judgeRedControl(outcome: Outcome): Judgement {
  const { status } = outcome;
  if (status === "pin-missing" || status === "pin-skipped" || status === "pin-ambiguous")
    return judgement(status, "", outcome);
  const what = { "timed-out": "timed out", "does-not-compile": "does not compile" }[status as string] ?? "fails";
  return judgement("control-red", `With no mutant on, it already ${what}.`, outcome);
}

/** What a pin that went red shows of a mutant that should fail it, or should hang. */
function judgeRed({ expect, because }: Mutation, mutant: Outcome, control: Outcome): Judgement {
  if (because === undefined) {
    if (mutant.status === "failed-somewhere") {
      return judgement(
        "unproven",
        `The pin went red, but the results do not show whether its own body failed, a hook did or a time limit passed. Give the mutation "because:", a text that its failure must hold.`,
        mutant,
      );
    }
    return expect === "red"
      ? { outcome: "killed" }
      : judgement("survived", "It was meant to hang, and the pin failed instead.", mutant);
  }
  if (control.holdsBecause) {
    return judgement(
      "unproven",
      `The tests print "${because}" with no mutant on too. Give "because:" a text that only the failure holds.`,
      mutant,
    );
  }
  if (!(mutant.holdsBecause ?? holdsText(mutant.message ?? "", because)))
    return judgement("wrong-reason", `The failure does not hold "${because}".`, mutant);
  return { outcome: expect === "red" ? "killed" : "hung" };
}

function judgeGreen({ expect }: Mutation, mutant: Outcome, control: Outcome): Judgement {
  if (expect !== "green") {
    const printed = mutant.holdsBecause && !control.holdsBecause;
    return judgement(
      "survived",
      printed ? "The tests printed that text, but ended with exit code 0." : "The pin stayed green.",
    );
  }
  const [before = 0, after = 0] = [control.testsRun, mutant.testsRun];
  if (after >= before) return { outcome: "tolerated" };
  return judgement("not-tolerated", `Only ${after} of the ${before} tests still ran.`);
}

function judgeMutant(mutation: Mutation, mutant: Outcome, control: Outcome): Judgement {
  const { expect, pin } = mutation;
  const { status, unloaded = [] } = mutant;
  if (status === "does-not-compile") return judgement(status, "", mutant);
  if (status === "timed-out") {
    if (expect === "timeout") return { outcome: "hung" };
    return judgement(
      status,
      `It timed out twice, which is not a kill. If it is meant to hang, say "expect: timeout".`,
      mutant,
    );
  }
  if (status !== "passed" && status !== "failed" && status !== "failed-somewhere") {
    if (expect === "green") return judgement("not-tolerated", "", mutant);
    return judgement(
      "failed-outside-pin",
      "Something other than the pin's own body failed, which any test would show.",
      mutant,
    );
  }
  if (unloaded.length > 0) {
    const files = unloaded.map((path) => relative(".", path)).join(" or ");
    return judgement(
      "not-reached",
      `${pin === undefined ? "No test loaded" : "The pin did not load"} the patched ${files}.`,
    );
  }
  if (status === "passed") return judgeGreen(mutation, mutant, control);
  return expect === "green" ? judgement("not-tolerated", "", mutant) : judgeRed(mutation, mutant, control);
}

/** Judges mutations on one job, one at a time. */
export class Judge {
  /** By pin. Those that a later trial cannot have made untrue. */
  readonly #controls = new Map<string, Baseline>();
  readonly #controlledFiles = new Set<string>();
  /** A green control of a runner whose trials are isolated. It stands in for those of other pins until they are run. */
  #standIn: Baseline | undefined;

  constructor(
    readonly trials: Trials,
    readonly chancyTests: Pick<ChancyTests, "has">,
  ) {}

  async judge(id: number, mutation: Mutation, plan: Plan, mostMs: number): Promise<Judgement> {
    const { pin, because } = mutation;
    const allowance = { graceMs: LEAST_LIMIT_MS, multiple: CONTROL_MULTIPLE, mostMs };
    const questionAfter = (usual: Baseline): Question => ({
      trial: { mutant: id, patch: plan.mutant, pin, because },
      original: plan.control,
      usual,
      allowance,
      isChancy: this.chancyTests.has(pin, because),
      restartsAfterTimeout: true,
      // Something that a control left behind, such as a cache, can hide a mutant.
      mayBeHidden: ({ sealed }) => !sealed,
      controlOf: () => ({ wasGreen: usual !== this.#standIn }),
    });

    let first: Outcome | undefined;
    if (this.#standIn) {
      // A plain kill needs no control before it: the one that follows serves every mutation of its pin.
      const question = questionAfter(this.#standIn);
      first = await this.trials.run(question.trial, question);
      const early = judgeMutant(mutation, first, this.#standIn.outcome);
      if (early.outcome === "killed" && this.trials.canWait(question, first)) {
        await this.trials.answer(question, first);
        return early;
      }
      // The limit was another pin's.
      if (first.status === "timed-out") first = undefined;
    }

    const control = await this.#controlOf(mutation, plan, mostMs);
    if (control.outcome.status !== "passed") return judgeRedControl(control.outcome);
    const question = questionAfter(control);
    const { outcome: mutant, redControl, wasRed } = await this.trials.answer(question, first);
    if (redControl) return judgeRedControl(redControl);
    if (wasRed && wasRed.status !== "timed-out" && mutant.status === "passed" && mutation.expect === "red")
      return judgement(
        "survived",
        "The pin went red and then green on the same mutant, so it fails at random.",
        wasRed,
      );

    if (mutant.status === "passed" && mutant.unloaded === undefined) {
      for (const [index, { file, line }] of plan.shown.entries()) {
        if ((await this.trials.run({ patch: plan.broken[index]!, pin, because }, question)).status !== "passed")
          continue;
        return judgement(
          "not-reached",
          `Even a syntax error at ${file}:${line} changes nothing, so that code is not built or loaded.`,
        );
      }
    }
    return judgeMutant(mutation, mutant, control.outcome);
  }

  async #controlOf({ pin, because }: Mutation, plan: Plan, mostMs: number): Promise<Baseline> {
    const [key, files] = [JSON.stringify([pin, because, mostMs]), [...plan.control.keys()]];
    const known = this.#controls.get(key);
    if (known && files.every((file) => this.#controlledFiles.has(file))) return known;
    const control = await this.trials.baseline({ patch: plan.control, pin, because, timeoutMs: mostMs });
    const { status, sealed, isolated } = control.outcome;
    if (status !== "passed" || sealed || isolated) this.#controls.set(key, control);
    if (status === "passed" && isolated && !sealed) this.#standIn ??= control;
    for (const file of files) this.#controlledFiles.add(file);
    return control;
  }
}
