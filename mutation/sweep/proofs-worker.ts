// Plays one proof, or one golden tape, on a freshly loaded reference that has one mutant switched on.
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { openSuite } from "../../conformance/games/index.ts";
import type { Handler } from "../../reference/handler.ts";
import { answerInCopy } from "../copy/answer.ts";
import { askParent } from "../killable.ts";
import { type CompiledReference, loadReference } from "../reference/load.ts";
import type { FileResult } from "../runners/vitest/messages.ts";
import { NO_MUTANT, Switchboard } from "../switchboard.ts";
import { type Played, Subjects } from "./subjects.ts";
import { Transcript } from "./transcript.ts";

export interface ProofsRequest {
  /** The index of a proof or a golden. */
  subject: number;
  mutant: number;
  recordCoverage: boolean | undefined;
  maxSteps: number;
}

const switchboard = new Switchboard();
const subjects = await Subjects.of(await openSuite(process.env.PROOFHOUSE_GAME));
const transcripts = new Map<number, Transcript>();
let reference: CompiledReference | undefined;

/** A new build loads the modules again, as a new process would. */
function createHandler(): Handler {
  return loadReference(reference!).createHandler();
}

/** Judges in full. With the mutant off, a pass leaves its transcript. */
async function play(subject: number, isControl: boolean): Promise<Played> {
  const transcript = new Transcript();
  const build = new Build(isControl ? transcript.record(inProcess(createHandler)) : inProcess(createHandler));
  const played = await subjects.play(subject, build);
  if (isControl && played.state === "passed") transcripts.set(subject, transcript);
  return played;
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
  const played: Played = isSettled ? { state: "passed" } : await play(subject, mutant === NO_MUTANT);
  const { reached, steps, overran } = switchboard;
  const switched = { reached, steps, overran, seen: switchboard.takeReached() };
  return subjects.resultOf(subject, played, performance.now() - started, switched);
});
