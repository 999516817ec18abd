// What the parity level adds to the proofs: the reference's bytes on their scripts, the goldens, and generated fights.
import { compareRecords } from "../compare/compare.ts";
import { causeOf } from "../compare/cause.ts";
import { findingOfDifference } from "../compare/finding.ts";
import { Rules, wordsOfRules } from "../compare/rules.ts";
import type { Build } from "../builds/build.ts";
import type { Comparison } from "../compare/sides.ts";
import { DEFAULT_RUNS } from "../fuzz/defaults.ts";
import type { Builds } from "../game/builds.ts";
import { causeAt, failByBreach } from "../game/cause-of-breach.ts";
import { playExpected } from "../game/expected.ts";
import { type Game, type Golden, profilesClaimed } from "../game/game.ts";
import { shownPath } from "../game/origin.ts";
import type { Played } from "../game/run.ts";
import type { Suite } from "../game/suite.ts";
import { failWrongAnswer, playRecords, watchRecords } from "../game/watch.ts";
import { counted } from "../messages/counted.ts";
import { InputError } from "../messages/input-error.ts";
import { rerunCommand } from "../messages/quote.ts";
import { blameRestore, claimOf, demandCompared, failAt } from "../replay/checks.ts";
import type { Finding } from "../report/cases.ts";
import { CHANGED_BY_RESTORE } from "../scripts/first-stop.ts";
import type { Points } from "../scripts/play.ts";
import { needsFreshProcess } from "../scripts/player.ts";
import { readRecords, readTape, streamScript, type Tape } from "../tapes/tape.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import type { GeneratedOptions } from "./generated/names.ts";
import type { Requirement } from "./requirement.ts";

const INSPECTIONS = 8;
const RESTORES = 24;
const PARITY_CLAIM = "At the parity level, the build publishes the same records as the reference.";

/** The first of a proof's runs whose records are not the reference's, as a failure. Under rules, a pass has their tally. */
export async function compareWithReference(played: Played[], builds: Builds): Promise<Finding | undefined> {
  const rules = new Rules(played.flatMap(({ game }) => game.compare ?? []));
  let hasRecords = false;
  for (const { play, game, run } of played) {
    // The rules say nothing of what follows from a wrong script.
    const reference = play.invalid ? undefined : builds.referenceOf(game);
    if (!reference) continue;
    const expected = playExpected({ build: reference, name: "the reference" }, game, run.script);
    const { difference } = await compareRecords(expected, [run.records], game.compare && rules);
    hasRecords ||= game.compare !== undefined && run.records.length > 0;
    if (!difference) continue;
    const cause = { name: causeOf(difference), claim: PARITY_CLAIM };
    const finding = findingOfDifference(difference, { script: run.script, label: run.label, cause });
    rules.hasStoppedEarly = true;
    return { ...finding, message: `${run.label} differs from the reference at ${finding.message}`, ...rules.tally() };
  }
  const isUnrun = builds.build?.whyNotFresh && played.some(({ play }) => needsFreshProcess(play));
  return hasRecords && !isUnrun ? { verdict: "pass", ...rules.tally() } : undefined;
}

/** Plays a golden as `replay` does, then with stops that must change nothing: to inspect, and to restore. */
async function judgeGolden(
  build: Build,
  suite: Suite,
  game: Game,
  path: string,
  tape: Tape,
  rules: Rules,
): Promise<Finding> {
  const watched = watchRecords(build, game, streamScript(path, tape));
  const plain = await compareRecords(readRecords(path), watched.stream, rules);
  if (plain.difference)
    return failAt(plain.difference, path, tape, { cause: causeAt(plain.difference, watched.breach) });
  if (watched.breach) return failByBreach(watched.breach);
  demandCompared(shownPath(path), plain.equalRecords, rules);
  const stops = [
    // A game that says nothing of its state need not answer `inspect`.
    ...(game.schemas.state ? [["an inspect", "inspectAt", INSPECTIONS] as const] : []),
    ...((await build.start()).profiles.includes(SNAPSHOTS) ? [["a restore", "restoreAt", RESTORES] as const] : []),
  ];
  for (const [what, option, count] of stops) {
    const everyTicks = Math.ceil(tape.header.ticks / count);
    const compare = (points: Points): Promise<Comparison> => {
      const stopped = playRecords(build, game, streamScript(path, tape), { [option]: points });
      return compareRecords(readRecords(path), stopped, new Rules(rules.list));
    };
    const { difference } = await compare({ everyTicks });
    if (!difference) continue;
    const isRestore = option === "restoreAt";
    const cause = { name: isRestore ? CHANGED_BY_RESTORE : "an inspect changes the fight" };
    const finding = await failAt(difference, path, tape, { cause });
    const blame = isRestore ? await blameRestore({ everyTicks }, difference, compare) : [];
    const filter = tape.header.profiles.length > 0 ? ["--profile", tape.header.profiles.join()] : [];
    return {
      ...finding,
      message: [`only with ${what} every ${counted(everyTicks, "tick")}:`, finding.message, ...blame].join("\n"),
      rerun: rerunCommand("certify", ...suite.words, "--level", "parity", ...filter, ...rules.words, ...build.words),
    };
  }
  return { verdict: "pass" };
}

async function readGolden({ path }: Golden, game: Game, suite: Suite): Promise<Tape> {
  const tape = await readTape(shownPath(path));
  // Several games may share a folder, but a golden that none of them has would never be played.
  await suite.gameOf(tape);
  const stray = tape.header.profiles.find((profile) => !suite.profiles.includes(profile));
  if (stray !== undefined && tape.scenario.rules === game.rules)
    throw new InputError(`${shownPath(path)} needs the profile "${stray}", which ${game.rules} does not have`);
  return tape;
}

/** The goldens of a game that use only claimed profiles. */
export async function requireGoldens(
  build: Build,
  suite: Suite,
  game: Game,
  claimed: readonly string[],
): Promise<Requirement[]> {
  const required: Requirement[] = [];
  const { compare = [] } = game;
  const isWholeRun = game.profiles.every((profile) => claimed.includes(profile));
  for (const golden of await game.goldens()) {
    const tape = await readGolden(golden, game, suite);
    const { profiles } = tape.header;
    if (tape.scenario.rules !== game.rules || !profiles.every((profile) => claimed.includes(profile))) continue;
    const rerun = rerunCommand(
      "replay",
      shownPath(golden.path),
      ...suite.words,
      ...wordsOfRules(compare),
      ...build.words,
    );
    const own = profiles.filter((profile) => game.profiles.includes(profile));
    required.push({
      heading: { id: golden.name, group: "goldens", claim: claimOf("tape", compare), rerun },
      profiles: own.length > 0 ? profiles : game.profiles,
      async judge() {
        const rules = new Rules(compare, isWholeRun);
        const finding = await judgeGolden(build, suite, game, golden.path, tape, rules).catch(failWrongAnswer);
        return { ...finding, ...rules.tally() };
      },
    });
  }
  return required;
}

/** The goldens, and the generated fights of the default `fuzz`, for a build that claims these profiles. */
export async function requireParity(
  builds: Builds,
  suite: Suite,
  games: readonly Game[],
  claimed: readonly string[],
  { runs = 0, seed }: GeneratedOptions = {},
): Promise<{ required: Requirement[]; notes: string[] }> {
  const { planFuzz } = await import("../fuzz/fuzz.ts");
  const [goldens, fights, notes]: [Requirement[], Requirement[], string[]] = [[], [], []];
  for (const game of games) {
    const profiles = profilesClaimed(game, claimed).filter((profile) => claimed.includes(profile));
    if (profiles.length === 0) continue;
    const own = await requireGoldens(builds.build, suite, game, claimed);
    goldens.push(...own);
    const reference = builds.referenceOf(game);
    if (reference) {
      const expected = { build: reference, name: "the reference" };
      fights.push(
        ...(await planFuzz({ build: builds.build, expected, game }, suite, profiles, {
          runs: Math.max(runs, DEFAULT_RUNS),
          seed,
        })),
      );
      continue;
    }
    const bare = profiles.find((profile) => !own.some((golden) => golden.profiles.includes(profile)));
    if (bare !== undefined)
      throw new InputError(`parity has no bytes to compare for ${bare}: give the game a reference, or goldens`);
    notes.push(`${game.rules} has no reference, so parity compared only its goldens.`);
  }
  return { required: [...goldens, ...fights], notes };
}
