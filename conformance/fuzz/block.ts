// Judges a run of fights of one game.
import { setImmediate } from "node:timers/promises";
import { Rules } from "../compare/rules.ts";
import { kindOf } from "../compare/difference.ts";
import { failWrongAnswer } from "../game/watch.ts";
import { type Finding, findingOfFault } from "../report/cases.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { concludeFailure } from "./conclude.ts";
import { type Fight, Guide, type Source } from "./guide.ts";
import { type Failure, type Lockstep, playInLockstep } from "./lockstep.ts";
import { recordedBuild } from "./recorded.ts";

/** With nothing to compare against, one fight in so many is played again in a fresh process, which costs a start. */
const FRESH_EVERY_FIGHTS = 50;
/** Each hang costs the whole timeout, so even a block that keeps going ends after so many. */
const MAX_TIMEOUTS = 3;

/** What the blocks of one game share, in one process. */
export interface Campaign {
  builds: Lockstep;
  source(): Promise<Source>;
  /** The game's rules must each match something. */
  isWholeRun: boolean;
  /** With `--keep-going`: the causes that have been shrunk. */
  shrunkCauses?: Set<string>;
  outFolder?: string;
  /** The flags that give a rerun the same games. */
  words: readonly string[];
  /** The `fuzz` command that plays this game as far as a fight. */
  rerunUpTo(number: number): string;
  onFight(): void;
}

function buildsFor({ builds }: Campaign, number: number): Lockstep {
  const isSecondPlayFresh = number % FRESH_EVERY_FIGHTS === 1 && builds.build.whyNotFresh === undefined;
  return builds.expected ? builds : { ...builds, isSecondPlayFresh };
}

async function judgeFight(builds: Lockstep, { script, records, error }: Fight): Promise<Failure | undefined> {
  const expected = builds.expected && { ...builds.expected, build: recordedBuild(records) };
  const failure = await playInLockstep({ ...builds, expected }, script);
  if (failure || !error) return failure;
  // The only build went wrong on its first play, and on no other.
  const finding = error instanceof ErrorReplied ? failWrongAnswer(error) : findingOfFault(error);
  const message = `the build is not deterministic: it failed on one play of the script and not on the next\n${finding.message}`;
  const cause = "not deterministic: fails now and then";
  return { type: "unsteady", cause, finding: { ...finding, message }, tick: script.ticks - 1 };
}

async function conclude(campaign: Campaign, number: number, fight: Fight, failure: Failure): Promise<Finding> {
  const { outFolder, words } = campaign;
  const how = { label: `fight ${number}`, outFolder, words };
  const builds = failure.type === "unsteady" ? buildsFor(campaign, number) : campaign.builds;
  const finding = await concludeFailure(builds, fight.draft, failure, how);
  const lines = [finding.message];
  const isShared = failure.type === "breach" || (!builds.expected && failure.type !== "unsteady");
  if (isShared && (await campaign.source()).isBred)
    lines.push("The script was bred from tapes. If it is nonsense, have the game's schemas or its adapter refuse it.");
  if (outFolder !== undefined) return { ...finding, message: lines.join("\n") };
  lines.push("The rerun command finds this fight again, and saves the shrunk script and its tape.");
  return { ...finding, message: lines.join("\n"), rerun: campaign.rerunUpTo(number) };
}

/**
 * Judges fights `first` to `last`, counted from 1, and stops at the first that fails. If it keeps going, it gives a
 * finding for each cause; one that an earlier block has shrunk only adds to that one's count.
 */
export async function judgeBlock(campaign: Campaign, first: number, last: number): Promise<Finding[]> {
  const { builds, shrunkCauses } = campaign;
  const source = await campaign.source();
  const guide = new Guide(builds, source.isBred);
  const rules = new Rules(builds.game.compare ?? [], campaign.isWholeRun);
  const counts = new Map(source.kinds?.map((kind) => [kind, 0]));
  const causes = new Map<string, Finding>();
  let [passed, timeouts, number] = [0, 0, first];
  let stop: Finding | undefined;

  function countPass({ records }: Fight): void {
    passed += 1;
    for (const kind of new Set(records.map(kindOf) as string[]))
      if (!source.kinds || counts.has(kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }

  async function countFailure(fight: Fight, failure: Failure, shrunk: Set<string>): Promise<void> {
    const { cause } = failure;
    const finding =
      causes.get(cause) ?? (shrunk.has(cause) ? failure.finding : await conclude(campaign, number, fight, failure));
    shrunk.add(cause);
    const id = `${builds.game.rules}: ${cause}`;
    const failed = { rules: builds.game.rules, cause, fights: (finding.failed?.fights ?? 0) + 1 };
    causes.set(cause, { ...finding, id, failed });
    if (failure.type === "timeout" && ++timeouts === MAX_TIMEOUTS && number < last)
      stop = { verdict: "build-fault", message: `gave up after fight ${number}, when ${timeouts} had timed out` };
  }

  try {
    let drawn: Promise<Fight> | undefined;
    for (; number <= last && !stop; number++) {
      const fight = await (drawn ?? source.draw(number, guide));
      // A build that will not start again would seem to crash on every fight.
      await builds.build.start();
      const judged = judgeFight({ ...buildsFor(campaign, number), rules }, fight);
      // The expected build plays the next fight while the other plays this one.
      drawn = builds.expected && number < last ? setImmediate().then(() => source.draw(number + 1, guide)) : undefined;
      await Promise.allSettled([judged, drawn]);
      const failure = await judged;
      if (!failure) countPass(fight);
      else if (shrunkCauses) await countFailure(fight, failure, shrunkCauses);
      else stop = await conclude(campaign, number, fight, failure);
      rules.isCut ||= failure !== undefined;
      campaign.onFight();
    }
  } catch (error) {
    const finding = findingOfFault(error);
    stop = { ...finding, message: `fight ${number}: ${finding.message}` };
  }

  const findings = [...causes.values(), ...(stop ? [stop] : [])];
  const hasRecords = [...counts.values()].some((count) => count > 0);
  const calm: Finding = hasRecords ? { verdict: "pass" } : { verdict: "not-run", message: "no fight held a record" };
  const reached = { rules: builds.game.rules, fights: passed, kinds: Object.fromEntries(counts), ...guide.tally };
  // One finding carries the counts of the whole block.
  return [{ ...(findings[0] ?? calm), reached, ...rules.tally() }, ...findings.slice(1)];
}
