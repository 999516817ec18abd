// Puts the shrinker's tries to the builds, and holds each to the first failure's cause.
import { createHash } from "node:crypto";
import type { Script } from "../../schemas/generated/types.ts";
import { BuildFault } from "../builds/connection.ts";
import { NormaliseFault } from "../compare/view.ts";
import { LawFault } from "../game/checker.ts";
import { fillDefaults } from "../game/complete-script.ts";
import { ExpectedFailed } from "../game/expected.ts";
import { counted } from "../messages/counted.ts";
import { endingAt, type Judge, type Miss, type Sighting } from "../shrink/search.ts";
import { shrinkScript } from "../shrink/shrink.ts";
import { canonicalJson } from "../wire/canonical.ts";
import { type Failure, type Lockstep, playInLockstep, uncountedRules } from "./lockstep.ts";

// Counts and not seconds, so that a script shrinks alike on any machine.
const DEFAULT_MOST_PLAYS = 1500;
/** Each crash costs a restart, and an engine starts slowly. */
const DEFAULT_MOST_RESTARTS = 24;
/** A hang costs the whole timeout as well. */
const RESTARTS_PER_HANG = 8;
const MAX_WORDING_CHARACTERS = 120;
/** The line of a crash's output that says what went wrong, and not one of its stack. */
const COMPLAINT = /^(?!\s+at ).*(error|exception|panic|fatal|assert).*/gim;

export interface Reducing {
  /** How many crashes it may cause. */
  mostRestarts?: number;
  mostPlays?: number;
  /** Judges a complete script. By default, the builds play it in lockstep. */
  play?(script: Script): Promise<Failure | undefined>;
}

/** A failing script, with its defaults left out, and how it fails. */
export interface Reduced {
  script: Script;
  failure: Failure;
  isShrunk: boolean;
  /** The flags of the comparison rules that match anything in it. */
  ruleWords: string[];
  /** Why shrinking ended before its trims did. */
  stoppedBy?: string;
}

/**
 * Nonsense can make a server throw, or publish a null, with the same cause as the true fault. So the words of an error
 * must stay as well, but for their numbers, and so must the types of the values that differ.
 */
function fingerprintOf({ type, cause, finding: { message = "", output = "", detail, claim } }: Failure): string {
  const wording = (text: string = ""): string => text.replaceAll(/-?\w*\d[\w.]*/g, "").slice(0, MAX_WORDING_CHARACTERS);
  if (type === "error") return `${cause} ${wording(message.replace(/.*? with the error /, ""))}`;
  if (type === "crash")
    return `${/, the build (.*)/.exec(message)?.[1]?.replace(/:.*/, "")} ${wording(output.match(COMPLAINT)?.at(-1))}`;
  if (type === "breach") return `${cause} ${claim} ${/\b(undefined|null|NaN)\b/.test(message)}`;
  const [{ expected, seen } = {}] = detail?.differences ?? [];
  return [cause, ...[expected, seen].map((value) => (value === null ? "null" : typeof value))].join(" ");
}

function sightingOf({ tick, clues, finding }: Failure): Sighting {
  return { tick, clues: clues ?? finding.message! };
}

class LockstepJudge implements Judge {
  readonly #builds: Lockstep;
  readonly #fingerprint: string;
  readonly #how: Reducing;
  #plays = 0;
  #restarts = 0;
  readonly isTimed: boolean;
  stoppedBy: string | undefined;
  /** The last play that failed as the first did. */
  last: Pick<Reduced, "failure" | "ruleWords"> | undefined;

  constructor(builds: Lockstep, first: Failure, how: Reducing) {
    this.#builds = builds;
    this.#fingerprint = fingerprintOf(first);
    this.#how = how;
    // A failure of two runs together, as a `play` of the caller's may find, has no tick of its own.
    this.isTimed = !how.play && first.type !== "crash" && first.type !== "error";
  }

  get isSpent(): boolean {
    return this.stoppedBy !== undefined;
  }

  #complete(draft: Script): Script | undefined {
    const script: Script = JSON.parse(JSON.stringify(draft));
    return fillDefaults(script, this.#builds.game) ? undefined : script;
  }

  identify(draft: Script): string | undefined {
    const script = this.#complete(draft);
    return script && createHash("sha256").update(canonicalJson(script)).digest("base64");
  }

  #noteFault(isHang: boolean): void {
    this.#restarts += isHang ? RESTARTS_PER_HANG : 1;
    const { mostRestarts = DEFAULT_MOST_RESTARTS } = this.#how;
    if (this.#restarts >= mostRestarts) this.stoppedBy = "too many tries crashed or hung a build";
  }

  async #start(): Promise<boolean> {
    const { build, expected } = this.#builds;
    const starts = await Promise.allSettled([build.start(), expected?.build.start()]);
    if (starts.some(({ status }) => status === "rejected")) this.stoppedBy = "a build would not start again";
    return !this.isSpent;
  }

  async play(draft: Script): Promise<Sighting | Miss> {
    // A build that will not start again would seem to fail on every script.
    if (!(await this.#start())) return "passes";
    const rules = uncountedRules(this.#builds);
    const { mostPlays = DEFAULT_MOST_PLAYS, play = (script) => playInLockstep({ ...this.#builds, rules }, script) } =
      this.#how;
    if (++this.#plays >= mostPlays) this.stoppedBy = `it had made ${counted(mostPlays, "try", "tries")}`;
    try {
      const failure = await play(this.#complete(draft)!);
      if (!failure) return "passes";
      const isFault = failure.type === "crash" || failure.type === "timeout";
      if (isFault) this.#noteFault(failure.type === "timeout");
      if (fingerprintOf(failure) === this.#fingerprint) {
        this.last = { failure, ruleWords: rules.words };
        return sightingOf(failure);
      }
      const isNonsense = !this.#builds.expected && (isFault || failure.type === "error" || failure.type === "refusal");
      return isNonsense ? "refused" : "passes";
    } catch (error) {
      // A team's code has the right to count on a field that the game always has.
      if (error instanceof LawFault || error instanceof NormaliseFault) return "refused";
      if (!(error instanceof ExpectedFailed)) throw error;
      if (error.cause instanceof BuildFault) this.#noteFault(error.cause.isTimeout);
      return "refused";
    }
  }
}

/** Shrinks a failing fight to a small legal one that fails in the same way. Nothing, if it does not fail so again. */
export async function reduce(
  builds: Lockstep,
  fight: Script,
  first: Failure,
  how: Reducing = {},
): Promise<Reduced | undefined> {
  const judge = new LockstepJudge(builds, first, how);
  for (const start of new Set([endingAt(fight, first.tick), fight])) {
    const sighting = await judge.play(start);
    if (typeof sighting === "string") continue;
    const script = await shrinkScript(start, sighting, judge);
    const isShrunk = judge.identify(script) !== judge.identify(fight);
    return { script, ...judge.last!, isShrunk, stoppedBy: judge.stoppedBy };
  }
  const { stoppedBy } = judge;
  return stoppedBy
    ? { script: fight, failure: first, isShrunk: false, ruleWords: uncountedRules(builds).words, stoppedBy }
    : undefined;
}
