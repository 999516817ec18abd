// Plays proofs and golden tapes on a freshly loaded reference: one that is patched, or one that has a switch turned on.
import "../../../conformance/processes/optimise-later.ts";
import { Build } from "../../../conformance/builds/build.ts";
import { inProcess } from "../../../conformance/builds/in-process.ts";
import { openSuite } from "../../../conformance/games/index.ts";
import type { Handler } from "../../../reference/handler.ts";
import { answerInCopy } from "../../copy/answer.ts";
import { askParent } from "../../workers/killable.ts";
import { type CompiledReference, loadReference } from "../../reference/load.ts";
import { Switchboard } from "../../switches/switchboard.ts";
import type { Outcome, Pin, Trial } from "../runner.ts";
import { outcomeOfProofs } from "./pinned-proof.ts";
import { type Played, Subjects } from "./subjects.ts";
import { Transcript } from "./transcript.ts";

interface PinnedTrial {
  reference: CompiledReference;
  patched: string[];
  pin: Pin | undefined;
}

interface SweptTrial extends Pick<Trial, "mutant" | "recordCoverage" | "maxSteps"> {
  /** The index of a proof or a golden. */
  subject: number;
}

export type ProofsTrial = PinnedTrial | SweptTrial;

class LoadFailure extends Error {}

// Before the first trial, whose time is limited.
const subjects = await Subjects.of(await openSuite(process.env.PROOFHOUSE_GAME));
const switchboard = new Switchboard();
const transcripts = new Map<number, Transcript>();
let switched: CompiledReference | undefined;

async function runPinned({ reference, patched, pin }: PinnedTrial): Promise<Outcome> {
  let unloaded = patched;
  // A restart runs the modules anew, so that what a mutant keeps in them is lost as in a fresh process.
  function createHandler(): Handler {
    try {
      const { createHandler, loaded } = loadReference(reference);
      unloaded = patched.filter((path) => !loaded.has(path));
      return createHandler();
    } catch (error) {
      throw new LoadFailure(`The reference did not load: ${error}`);
    }
  }
  try {
    const outcome = await outcomeOfProofs(subjects.suite, pin, new Build(inProcess(createHandler)));
    return { ...outcome, unloaded };
  } catch (error) {
    if (error instanceof LoadFailure) return { status: "failed-outside", message: error.message, unloaded };
    throw error;
  }
}

function createSwitchedHandler(): Handler {
  return loadReference(switched!).createHandler();
}

/** Judges in full. With the mutant off, a pass leaves its transcript. */
async function play(subject: number, isControl: boolean): Promise<Played> {
  const [transcript, transport] = [new Transcript(), inProcess(createSwitchedHandler)];
  const played = await subjects.play(
    subject,
    new Build(isControl ? transcript.record(transport) : transport),
    isControl,
  );
  if (isControl && played.state === "passed") transcripts.set(subject, transcript);
  return played;
}

async function runSwept({ subject, mutant, recordCoverage, maxSteps }: SweptTrial): Promise<Outcome> {
  switched ??= await askParent<CompiledReference>("reference");
  if (mutant !== undefined && !transcripts.has(subject)) {
    switchboard.turnOn();
    await play(subject, true);
  }
  const started = performance.now();
  switchboard.turnOn(mutant, maxSteps, recordCoverage);
  const isSettled = transcripts.get(subject)?.isRepeatedBy(createSwitchedHandler) || switchboard.overran;
  if (!isSettled) switchboard.turnOn(mutant, maxSteps, recordCoverage);
  const played: Played = isSettled ? { state: "passed" } : await play(subject, mutant === undefined);
  const { reached, steps, overran } = switchboard;
  const { ids: seen, inert } = switchboard.take();
  return subjects.outcomeOf(subject, played, performance.now() - started, { reached, steps, overran, seen, inert });
}

answerInCopy((trial: ProofsTrial) => ("subject" in trial ? runSwept(trial) : runPinned(trial)));
