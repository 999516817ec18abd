// The five ways in which a tape is replayed. Only the first looks at the tape's records. The others compare the build
// with its own first run, so that a change of balance fails one check and a lack of determinism fails another.
import { randomUUID } from "node:crypto";
import { renameSync } from "node:fs";
import type { Hello } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { InputError } from "../messages/input-error.ts";
import type { Case, Finding } from "../report/cases.ts";
import { CHANGED_BY_RESTORE, describeStop, findFirstStop } from "../scripts/first-stop.ts";
import type { PlayOptions, Points } from "../scripts/play.ts";
import { compareFiles } from "../compare/compare-files.ts";
import { compareRecords } from "../compare/compare.ts";
import { counted } from "../messages/counted.ts";
import { causeOf } from "../compare/cause.ts";
import { findingOfDifference, type Telling } from "../compare/finding.ts";
import type { Comparison } from "../compare/sides.ts";
import type { Difference } from "../compare/difference.ts";
import { type Rule, Rules } from "../compare/rules.ts";
import type { CheckName } from "./check-names.ts";
import type { Pending } from "./review.ts";
import { suggestForRerun } from "./suggest.ts";
import { replaceTape, warningOf } from "./update.ts";
import { readRecords, readScriptUpTo, streamScript, type Tape } from "../tapes/tape.ts";
import type { Game } from "../game/game.ts";
import { causeAt, failByBreach } from "../game/cause-of-breach.ts";
import { type Breach, failWrongAnswer, playRecords, watchRecords } from "../game/watch.ts";
import { writeTape } from "../tapes/write-tape.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";

/** A tape of up to this many ticks is restored at each of them. */
const SHORT_TAPE_TICKS = 200;
const LONG_TAPE_RESTORES = 100;
/** Each costs a start of the build, and an engine starts slowly. */
const MAX_JOINS = 3;

const NO_SNAPSHOTS = "the build does not claim snapshots";

export const CLAIMS = {
  tape: "The build publishes the tape's records, byte for byte.",
  again: "A second run in the same process publishes what the first did.",
  restore: "A run that is saved and restored along the way publishes what the first did.",
  fresh: "A run in a fresh process publishes what the first did.",
  join: "A fresh process that restores a snapshot, with no load before it, goes on as the first run did.",
  update: "A tape is recorded again only from a build that is deterministic.",
};

/** What a check claims where it does not compare bytes. */
export function claimOf(check: keyof typeof CLAIMS, rules: readonly Rule[]): string {
  return rules.length > 0 ? CLAIMS[check].replace("byte for byte", "under the comparison rules") : CLAIMS[check];
}

/** Throws an `InputError` for a tape whose passing would prove nothing. */
export function demandCompared(file: string, equalRecords: number, rules: Rules): void {
  if (rules.list.length > 0 && rules.comparedRecords === 0)
    throw new InputError(`the comparison rules leave nothing of ${file} to compare`);
  if (equalRecords === 0) throw new InputError(`${file} holds no record, so it proves nothing`);
}

/** One tape on one build. */
export interface Replaying {
  build: Build;
  hello: Hello;
  game: Game;
  /** The tape as the user named it, and where it can be read. */
  file: string;
  path: string;
  tape: Tape;
  /** Where the build's first run is kept, as a tape. */
  firstRunPath: string;
  update: boolean;
  /** The checks that were asked for by name. By default, all that the build can be given. */
  only: readonly CheckName[] | undefined;
  /** Where it is given, an update is left to the review. */
  onPending?(pending: Pending): void;
  restoreEveryTicks: number | undefined;
  /** The game's comparison rules and the run's, and whether the run has all of the game's tapes. */
  rules: readonly Rule[];
  isWholeRun: boolean;
  /** The command that replays this tape alone, with these flags for its rules. */
  rerunWith(words: string[]): string;
}

export type Check = [name: keyof typeof CLAIMS, judge: Case["judge"]];

export async function failAt(difference: Difference, path: string, tape: Tape, telling: Telling): Promise<Finding> {
  const script = await readScriptUpTo(path, tape, difference.tick ?? 0);
  return findingOfDifference(difference, { script, expected: "The tape", ...telling });
}

/** The sentence that names the restore behind a difference, if one is. `compare` plays with restores at these points. */
export async function blameRestore(
  points: Points,
  difference: Difference,
  compare: (points: Points) => Promise<Comparison>,
): Promise<string[]> {
  const changesRun = async (stops: number[]): Promise<boolean> => (await compare(stops)).difference !== undefined;
  const tick = await findFirstStop(points, difference.tick ?? 0, changesRun);
  return tick === undefined ? [] : [describeStop("restore", tick)];
}

/** The checks of one tape, to be judged in this order. */
export function planChecks(replaying: Replaying): Check[] {
  const { build, hello, game, file, path, tape, firstRunPath, update, only, onPending, restoreEveryTicks } = replaying;
  const { ticks, profiles } = tape.header;
  let firstRun: { recordCount: number; breach: Breach | undefined } | undefined;
  let hasPlayed = false;
  let isUnsteady = false;
  const unpassed = new Set<Check[0]>();
  const readsTape = update || (only?.includes("tape") ?? true);

  async function playFirst(): Promise<NonNullable<typeof firstRun>> {
    hasPlayed = true;
    const watched = watchRecords(build, game, streamScript(path, tape));
    const recording = { script: streamScript(path, tape), profiles, hello, batches: watched.stream };
    firstRun = { recordCount: await writeTape(firstRunPath, recording), breach: watched.breach };
    return firstRun;
  }

  async function failAtLine(difference: Difference, line: number | undefined): Promise<Finding> {
    const cause = causeAt(difference, firstRun?.breach);
    return { ...(await failAt(difference, path, tape, { cause })), location: { file, ...(line && { line }) } };
  }

  async function checkTape(rules: Rules): Promise<Finding> {
    const { recordCount, breach } = await playFirst();
    const { difference, items, equalRecords } = await compareFiles(path, firstRunPath, rules);
    if (difference) return failAtLine(difference, items![0]?.number);
    demandCompared(file, equalRecords, rules);
    return breach ? failByBreach(breach) : { verdict: "pass", message: counted(recordCount, "record") };
  }

  function compareRerun(rules: Rules, options: PlayOptions): Promise<Comparison> {
    const rerun = playRecords(build, game, streamScript(path, tape), options);
    return compareRecords(readRecords(firstRunPath), rerun, rules);
  }

  async function checkRerun(rules: Rules, options: PlayOptions, how?: string): Promise<Finding> {
    if (!hasPlayed) await playFirst();
    if (!firstRun) return { verdict: "not-run", message: "the first run did not finish" };
    if (firstRun.recordCount === 0) return { verdict: "not-run", message: "the first run published no record" };
    const { difference, equalRecords } = await compareRerun(rules, options);
    // Such a check holds the first run to the rules whole, and to the laws.
    if (readsTape) rules.hasStoppedEarly = false;
    if (!difference && (update || !readsTape)) demandCompared(file, equalRecords, rules);
    if (!difference && !readsTape && firstRun.breach) return failByBreach(firstRun.breach);
    if (!difference) return { verdict: "pass", ...(how && { message: how }) };
    return failRerun(difference, rules, options, how);
  }

  async function failRerun(difference: Difference, rules: Rules, options: PlayOptions, how?: string): Promise<Finding> {
    // Once a build has differed from itself with no restore, it is not the restores that do it.
    isUnsteady ||= !how;
    const cause = { name: isUnsteady ? `not deterministic: ${causeOf(difference)}` : CHANGED_BY_RESTORE };
    const finding = await failAt(difference, path, tape, { cause, expected: "The first run", seen: "The later run" });
    if (!how) return { ...finding, message: [finding.message, ...(await suggestFlags(rules, options))].join("\n") };
    const compare = (restoreAt: Points): Promise<Comparison> => compareRerun(new Rules(rules.list), { restoreAt });
    const blame = options.restoreAt && !isUnsteady ? await blameRestore(options.restoreAt, difference, compare) : [];
    return { ...finding, message: [how, finding.message, ...blame].join("\n") };
  }

  /** For the checks that restore nothing: what a snapshot loses is no timestamp. */
  async function suggestFlags(rules: Rules, { fresh }: PlayOptions): Promise<string[]> {
    const batches = watchRecords(build, game, streamScript(path, tape), { fresh }).stream;
    return suggestForRerun(firstRunPath, { script: streamScript(path, tape), profiles, hello, batches }, rules.list);
  }

  async function checkRestore(rules: Rules): Promise<Finding> {
    if (!hello.profiles.includes(SNAPSHOTS)) {
      return { verdict: restoreEveryTicks ? "fail" : "not-run", message: NO_SNAPSHOTS };
    }
    const everyTicks = restoreEveryTicks ?? (ticks <= SHORT_TAPE_TICKS ? 1 : Math.round(ticks / LONG_TAPE_RESTORES));
    if (everyTicks === 1) return checkRerun(rules, { restoreAt: "every-tick" }, `restored at every tick of ${ticks}`);
    const points = Math.floor((ticks - 1) / everyTicks);
    if (points === 0) return { verdict: "not-run", message: `the tape has no tick after its first ${everyTicks}` };
    return checkRerun(
      rules,
      { restoreAt: { everyTicks } },
      `restored at ${counted(points, "point")}, ${everyTicks} ticks apart`,
    );
  }

  async function checkFresh(rules: Rules): Promise<Finding> {
    return build.whyNotFresh ? { verdict: "not-run", message: build.whyNotFresh } : checkRerun(rules, { fresh: true });
  }

  async function checkJoin(rules: Rules): Promise<Finding> {
    if (!hello.profiles.includes(SNAPSHOTS)) return { verdict: "not-run", message: NO_SNAPSHOTS };
    if (build.whyNotFresh) return { verdict: "not-run", message: build.whyNotFresh };
    const evenly = Array.from({ length: MAX_JOINS }, (_, index) => Math.floor((ticks * (index + 1)) / (MAX_JOINS + 1)));
    const restartAt = [...new Set(evenly)];
    return checkRerun(rules, { restartAt }, `joined at tick ${restartAt.join(", ")}`);
  }

  async function updateTape(rules: Rules): Promise<Finding> {
    if (!hello.profiles.includes(SNAPSHOTS)) {
      unpassed.delete("join");
      if (!restoreEveryTicks) unpassed.delete("restore");
    }
    if (!hasPlayed) await playFirst();
    const failed = unpassed.size > 0 ? `it did not pass ${[...unpassed].join(", ")}` : undefined;
    const refusal = firstRun?.breach?.message ?? failed;
    const refuse = (): Finding => ({ verdict: "fail", message: `not updated: ${refusal}` });
    if (!firstRun) return refuse();
    const { difference, items, equalRecords } = await compareFiles(path, firstRunPath, rules);
    const line = items?.[0]?.number;
    const replacing = { path, tape, draft: firstRunPath, rules: replaying.rules };
    if (!difference || !onPending) {
      onPending?.({ ...replacing, file, isRefused: false });
      if (refusal !== undefined) return refuse();
      if (difference) return replaceTape(replacing);
      demandCompared(file, equalRecords, rules);
      return { verdict: "pass", message: "unchanged" };
    }
    const [finding, warning] = [await failAtLine(difference, line), await warningOf(replacing)];
    // The next tape's first run would take its place.
    const draft = `${firstRunPath}-${randomUUID()}`;
    renameSync(firstRunPath, draft);
    onPending({ ...replacing, draft, file, difference, line, isRefused: refusal !== undefined });
    const message = `not updated: ${refusal ?? "its first difference is not accepted"}\n${finding.message}`;
    return { ...finding, ...warning, message, ...(refusal === undefined && { claim: claimOf("tape", rules.list) }) };
  }

  // Fresh processes come last, so that what differs between processes fails those checks alone.
  type Planned = [Check[0], (rules: Rules) => Promise<Finding>];
  const reruns: Planned[] = [
    ["again", (rules) => checkRerun(rules, {})],
    ["restore", checkRestore],
    ["fresh", checkFresh],
    ["join", checkJoin],
  ];
  const isWanted = ([name]: Planned): boolean => only?.includes(name as CheckName) ?? true;
  const first: Planned = ["tape", checkTape];
  const checks: Planned[] = update
    ? [...reruns.filter(isWanted), ["update", updateTape]]
    : [first, ...reruns].filter(isWanted);
  for (const [name] of reruns.filter(isWanted)) unpassed.add(name);
  return checks.map(([name, judge]) => [
    name,
    async () => {
      const rules = new Rules(replaying.rules, replaying.isWholeRun);
      const finding = await judge(rules).catch(failWrongAnswer);
      if (!firstRun) rules.hasStoppedEarly = true;
      if (only && (firstRun || !hasPlayed) && finding.verdict === "not-run")
        return { verdict: "fail", message: `It was asked for, and could not be run: ${finding.message}` };
      if (finding.verdict === "pass") unpassed.delete(name);
      if (rules.list.length === 0 || finding.verdict === "not-run") return finding;
      return {
        ...finding,
        ...rules.tally(),
        ...(!rules.hasStoppedEarly && { rerun: replaying.rerunWith(rules.words) }),
      };
    },
  ]);
}
