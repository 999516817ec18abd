// Plays one proof, or one golden tape, on a freshly loaded reference that has one mutant switched on.
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { judgeProof } from "../../conformance/certify/judge-proof.ts";
import { allProofsOf } from "../../conformance/certify/select.ts";
import { BUILT_IN } from "../../conformance/games/index.ts";
import { compareRecords } from "../../conformance/compare/compare.ts";
import { readRecords, readScriptUpTo, readTape } from "../../conformance/tapes/tape.ts";
import { playInGame } from "../../conformance/game/watch.ts";
import type { Handler } from "../../reference/handler.ts";
import type { Script } from "../../schemas/generated/types.ts";
import { answerInCopy } from "../copy/answer.ts";
import { askParent } from "../killable.ts";
import { type CompiledReference, loadReference } from "../reference/load.ts";
import type { FileResult } from "../runners/vitest/messages.ts";
import { failureOf, OVERRUN } from "../runners/vitest/results.ts";
import { NO_MUTANT, Switchboard } from "../switchboard.ts";
import { Transcript } from "./transcript.ts";

/** A proof's number, or a tape's path. */
type Subject = number | string;

export interface ProofsRequest {
  subject: Subject;
  mutant: number;
  recordCoverage: boolean | undefined;
  maxSteps: number;
}

const switchboard = new Switchboard();
const proofs = new Map((await allProofsOf(BUILT_IN)).map((proof) => [proof.number, proof]));
const tapes = new Map<string, { script: Script; batches: unknown[][] }>();
const transcripts = new Map<Subject, Transcript>();
let reference: CompiledReference | undefined;

async function complaintOfProof(number: number, build: Build): Promise<string | undefined> {
  const { verdict, message } = await judgeProof(
    proofs.get(number)!,
    { build, referenceOf: () => undefined },
    BUILT_IN,
    "behaviour",
  );
  return verdict === "pass" ? undefined : message;
}

async function complaintOfTape(path: string, build: Build): Promise<string | undefined> {
  if (!tapes.has(path)) {
    const batches: unknown[][] = [];
    for await (const batch of readRecords(path)) batches.push(batch);
    const tape = await readTape(path);
    tapes.set(path, { script: await readScriptUpTo(path, tape, tape.header.ticks - 1), batches });
  }
  const { script, batches } = tapes.get(path)!;
  const played: unknown[][] = [];
  for await (const { records } of playInGame(build, await BUILT_IN.gameOf(script), script)) played.push(records ?? []);
  const { difference, equalRecords } = await compareRecords(batches, played);
  return difference && `record ${equalRecords + 1} differs`;
}

/** A new build loads the modules again, as a new process would. */
function createHandler(): Handler {
  return loadReference(reference!).createHandler();
}

/** Judges in full. With the mutant off, a pass leaves its transcript. */
async function play(subject: Subject, isControl: boolean): Promise<unknown> {
  const transcript = new Transcript();
  const build = new Build(isControl ? transcript.record(inProcess(createHandler)) : inProcess(createHandler));
  const judging = typeof subject === "number" ? complaintOfProof(subject, build) : complaintOfTape(subject, build);
  const complaint = await judging.catch((error: unknown) => error ?? "nothing was thrown");
  if (isControl && complaint === undefined) transcripts.set(subject, transcript);
  return complaint;
}

answerInCopy(async ({ subject, mutant, recordCoverage, maxSteps }: ProofsRequest): Promise<FileResult> => {
  reference ??= await askParent<CompiledReference>("reference");
  if (mutant !== NO_MUTANT && !transcripts.has(subject)) {
    switchboard.turnOn();
    await play(subject, true);
  }
  const started = performance.now();
  switchboard.turnOn(mutant, maxSteps, recordCoverage);
  const isSettled = transcripts.get(subject)?.isRepeatedBy(createHandler) || switchboard.overran;
  if (!isSettled) switchboard.turnOn(mutant, maxSteps, recordCoverage);
  const complaint = isSettled ? undefined : await play(subject, mutant === NO_MUTANT);
  const failure = complaint === undefined ? undefined : failureOf("body", complaint);
  const names = [typeof subject === "number" ? proofs.get(subject)!.name : "replays"];
  const durationMs = performance.now() - started;
  const { reached, steps, overran } = switchboard;
  const coverage = new Map(recordCoverage ? [[0, switchboard.takeReached()]] : []);
  return {
    tests: [{ place: 0, names, state: failure ? "failed" : "passed", failure, durationMs }],
    testCount: 1,
    failure: overran ? OVERRUN : undefined,
    loaded: new Map(),
    observed: {
      reached,
      durationMs,
      steps,
      coverage,
      mayTouchOutside: false,
      usedRealTimers: false,
      readsFromDisk: false,
      spent: false,
    },
  };
});
