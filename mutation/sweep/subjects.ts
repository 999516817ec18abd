// A game's proofs and goldens, as the tests of a sweep.
import type { Script } from "../../schemas/generated/types.ts";
import type { Build } from "../../conformance/builds/build.ts";
import { judgeProof } from "../../conformance/certify/judge-proof.ts";
import { allProofsOf } from "../../conformance/certify/select.ts";
import { compareRecords } from "../../conformance/compare/compare.ts";
import { Rules } from "../../conformance/compare/rules.ts";
import { shownPath } from "../../conformance/game/origin.ts";
import type { LoadedProof } from "../../conformance/game/proof.ts";
import type { Suite } from "../../conformance/game/suite.ts";
import { playRecords } from "../../conformance/game/watch.ts";
import { readRecords, readScriptUpTo, readTape } from "../../conformance/tapes/tape.ts";
import type { FileResult, TestResult } from "../runners/vitest/messages.ts";
import { failureOf, OVERRUN } from "../runners/vitest/results.ts";
import type { Job, Unit } from "./tester.ts";

/** What came of one subject on one build. */
export type Played = { state: "passed" | "skipped" } | { state: "failed"; complaint: unknown };

/** What the switches saw meanwhile. */
export interface Switched {
  reached: boolean;
  steps: number;
  overran: boolean;
  seen: number[];
}

/** Each is known by its index: the proofs first, then the goldens. */
export class Subjects {
  readonly #tapes = new Map<string, { script: Script; batches: unknown[][] }>();

  /** Those that passed with no mutant on. */
  readonly #passed = new Set<number>();

  private constructor(
    readonly suite: Suite,
    readonly proofs: LoadedProof[],
    readonly goldens: string[],
  ) {}

  static async of(suite: Suite): Promise<Subjects> {
    const proofs = (await allProofsOf(suite)).filter(({ waiver }) => waiver === undefined);
    const goldens = await Promise.all((await suite.load()).map((game) => game.goldens()));
    return new Subjects(suite, proofs, [...new Set(goldens.flat().map(({ path }) => path))].sort());
  }

  get units(): { units: Unit[]; goldens: Unit[] | undefined } {
    const goldens = this.goldens.map((path, index) => ({ index: this.proofs.length + index, name: shownPath(path) }));
    return {
      units: this.proofs.map(({ number }, index) => ({ index, name: `proof ${number}` })),
      goldens: goldens.length > 0 ? goldens : undefined,
    };
  }

  /** The same job, on which a proof fails if a mutant makes the reference stop claiming what it needs. */
  holdingToClaims(job: Job): Job {
    const run: Job["run"] = async (unit, attempt) => {
      const result = await job.run(unit, attempt);
      const [test] = result.tests;
      if (!attempt.mutant && test?.state === "passed") this.#passed.add(unit.index);
      if (test?.state !== "skipped" || !this.#passed.has(unit.index)) return result;
      const failure = failureOf("body", "the reference no longer claims what this proof needs");
      return { ...result, tests: [{ ...test, state: "failed", failure }] };
    };
    return { ...job, run };
  }

  async play(index: number, build: Build): Promise<Played> {
    const proof = this.proofs[index];
    const playing = proof ? this.#prove(proof, build) : this.#replay(this.goldens[index - this.proofs.length]!, build);
    return playing.catch((error: unknown) => ({ state: "failed", complaint: error ?? "nothing was thrown" }));
  }

  resultOf(index: number, played: Played, durationMs: number, { reached, steps, overran, seen }: Switched): FileResult {
    const failure = played.state === "failed" ? failureOf("body", played.complaint) : undefined;
    const names = [this.proofs[index]?.name ?? "replays"];
    const test: TestResult = { place: 0, names, state: played.state, failure, durationMs };
    const calm = { mayTouchOutside: false, usedRealTimers: false, readsFromDisk: false, spent: false };
    return {
      tests: [test],
      testCount: 1,
      failure: overran ? OVERRUN : undefined,
      loaded: new Map(),
      observed: { reached, durationMs, steps, coverage: new Map(seen.length > 0 ? [[0, seen]] : []), ...calm },
    };
  }

  async #prove(proof: LoadedProof, build: Build): Promise<Played> {
    const { verdict, message } = await judgeProof(
      proof,
      { build, referenceOf: () => undefined },
      this.suite,
      "behaviour",
    );
    if (verdict === "fail") return { state: "failed", complaint: message };
    return { state: verdict === "pass" ? "passed" : "skipped" };
  }

  async #replay(path: string, build: Build): Promise<Played> {
    if (!this.#tapes.has(path)) {
      const batches: unknown[][] = [];
      for await (const batch of readRecords(path)) batches.push(batch);
      const tape = await readTape(path);
      this.#tapes.set(path, { script: await readScriptUpTo(path, tape, tape.header.ticks - 1), batches });
    }
    const { script, batches } = this.#tapes.get(path)!;
    const game = await this.suite.gameOf(script);
    const { difference, equalRecords } = await compareRecords(
      batches,
      playRecords(build, game, script),
      new Rules(game.compare ?? []),
    );
    return difference ? { state: "failed", complaint: `record ${equalRecords + 1} differs` } : { state: "passed" };
  }
}
