import { createHash } from "node:crypto";
import fc from "fast-check";
import type { Report, Script } from "../../schemas/generated/types.ts";
import { againstWords } from "../builds/against.ts";
import type { Build } from "../builds/build.ts";
import type { Builds } from "../game/builds.ts";
import { completeScript } from "../game/complete-script.ts";
import { SNAPSHOTS } from "../game/definition.ts";
import { blameExpected, type Expected } from "../game/expected.ts";
import type { Fights } from "../game/fights.ts";
import { type Game, profilesClaimed } from "../game/game.ts";
import type { Suite } from "../game/suite.ts";
import { InputError } from "../messages/input-error.ts";
import { rerunCommand } from "../messages/quote.ts";
import { type Case, type Finding, judgeCases, resultOfFailedStart } from "../report/cases.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { type Share, takeShard } from "../report/share.ts";
import { concludeFailure } from "./conclude.ts";
import { DEFAULT_RUNS, DEFAULT_SEED } from "./defaults.ts";
import { type Failure, type Lockstep, playInLockstep } from "./lockstep.ts";

// Fights are judged in blocks, and a block stops at its first failure. So a broken build costs a few shrinkings and not
// thousands, and what is reported does not depend on how the blocks are shared out.
const BLOCK_FIGHTS = 250;
const LEAST_BLOCKS = 2;
const MOST_BLOCKS = 64;

export interface Fuzzing extends Share {
  /** How many fights of each game. */
  runs?: number;
  seed?: string;
  /** Only what these cover. The builds must claim them. By default, all that they claim. */
  profiles?: readonly string[];
  /** The build whose records are expected, in the place of each game's reference. */
  against?: Build;
  /** Where a shrunk script and its tape go. With none, nothing is written. */
  outFolder?: string;
}

/** Fights `first` to `last` of one game, counted from 1. */
interface Block {
  suite: Suite;
  /** The claimed profiles that belong to the game. */
  profiles: readonly string[];
  fights: Fights;
  first: number;
  last: number;
}

type PlannedBlock = Case & { profiles: readonly string[]; fights: number };

/** A game's fights, for a build that claims these profiles. */
export async function fightsOf({ fights }: Game, profiles: readonly string[]): Promise<Fights | undefined> {
  const given = typeof fights === "function" ? await fights(new Set(profiles)) : fights;
  return given && ("scripts" in given ? given : { scripts: given });
}

/** One fight, with its defaults left out. It depends on the seed, its number and the claimed profiles alone. */
export function generateFight({ scripts }: Fights, seed: string, number: number): Script {
  const hashed = createHash("sha256").update(`${seed}|${number}`).digest().readInt32BE();
  return fc.sample(scripts, { seed: hashed, numRuns: 1, unbiased: true })[0]!;
}

/** The `fuzz` command that plays a block's game, and no other, as far as this fight. */
function rerunUpTo({ build }: Lockstep, { suite, profiles }: Block, number: number, options: Fuzzing): string {
  const { seed = DEFAULT_SEED, against } = options;
  const flags = [...suite.words, "--profile", profiles.join(), "--runs", String(number)];
  if (seed !== DEFAULT_SEED) flags.push("--seed", seed);
  return rerunCommand("fuzz", ...flags, ...againstWords(against), ...build.words);
}

async function reportFailure(
  builds: Lockstep,
  block: Block,
  number: number,
  fight: Script,
  first: Failure,
  options: Fuzzing,
): Promise<Finding> {
  const { outFolder } = options;
  const label = `fight ${number}`;
  const finding = await concludeFailure(builds, fight, first, { label, outFolder, words: block.suite.words });
  if (outFolder !== undefined) return finding;
  const hint = "The rerun command finds this fight again, and saves the shrunk script and its tape.";
  return { ...finding, message: `${finding.message}\n${hint}`, rerun: rerunUpTo(builds, block, number, options) };
}

async function judgeBlock(builds: Lockstep, block: Block, options: Fuzzing, onFight: () => void): Promise<Finding> {
  const { seed = DEFAULT_SEED } = options;
  const { kinds: wanted } = block.fights;
  const counts = new Map((wanted ?? []).map((kind) => [kind, 0]));
  let fights = 0;
  const reached = (): Finding["reached"] => ({ rules: builds.game.rules, fights, kinds: Object.fromEntries(counts) });
  for (let number = block.first; number <= block.last; number++) {
    const fight = generateFight(block.fights, seed, number);
    const kinds = new Set<string>();
    const failure = await playInLockstep(builds, completeScript(fight, builds.game), kinds);
    if (failure)
      return { ...(await reportFailure(builds, block, number, fight, failure, options)), reached: reached() };
    fights += 1;
    for (const kind of kinds) if (!wanted || counts.has(kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    onFight();
  }
  if ([...counts.values()].some((count) => count > 0)) return { verdict: "pass", reached: reached() };
  return { verdict: "not-run", message: "neither build published a record", reached: reached() };
}

/** A case for each block of one game's fights. */
export async function planFuzz(
  builds: Lockstep,
  suite: Suite,
  profiles: readonly string[],
  options: Fuzzing,
  onFight: () => void = () => {},
): Promise<PlannedBlock[]> {
  const fights = await fightsOf(builds.game, profiles);
  if (!fights) return [];
  const { runs = DEFAULT_RUNS } = options;
  const blockCount = Math.min(runs, MOST_BLOCKS, LEAST_BLOCKS * Math.ceil(runs / BLOCK_FIGHTS / LEAST_BLOCKS));
  const edgeOf = (index: number): number => Math.floor((index * runs) / blockCount);
  return Array.from({ length: blockCount }, (_, index) => {
    const block = { suite, profiles, fights, first: edgeOf(index) + 1, last: edgeOf(index + 1) };
    return {
      heading: {
        id: `${builds.game.rules} fights ${block.first} to ${block.last}`,
        group: "fuzz",
        claim: `Generated fights obey the laws, and their records equal those of ${builds.expected?.name ?? "a second play"}.`,
        rerun: rerunUpTo(builds, block, block.last, options),
      },
      profiles,
      fights: block.last - block.first + 1,
      judge: () => judgeBlock(builds, block, options, onFight),
    };
  });
}

/** Each game that the build plays, with its expected build and the profiles that both claim. */
async function pairUp(builds: Builds, suite: Suite, options: Fuzzing): Promise<[Lockstep, string[]][]> {
  const { build } = builds;
  const asked = (options.profiles ?? []).map((typed) => suite.findProfile(typed));
  const claimed = suite.claimedBy((await build.start()).profiles);
  const unclaimed = asked.find((profile) => !claimed.includes(profile));
  if (unclaimed) throw new InputError(`--profile ${unclaimed} is not claimed by the build`);
  const pairs: [Lockstep, string[]][] = [];
  for (const game of await suite.load(asked.length > 0 ? asked : claimed)) {
    const oracle = options.against ?? builds.referenceOf(game);
    if (!oracle) throw new InputError(`${game.rules} has no reference: give it one, or name a build with --against`);
    const expected: Expected = {
      build: oracle,
      name: options.against ? "the build named by --against" : "the reference",
    };
    const hello = await oracle.start().catch((error: unknown) => blameExpected(expected, error));
    const wanted = game.profiles.filter((profile) => (asked.length > 0 ? asked : claimed).includes(profile));
    const shared = profilesClaimed(game, hello.profiles).filter((profile) => wanted.includes(profile));
    const lacking = asked.find((profile) => wanted.includes(profile) && !shared.includes(profile));
    if (lacking) throw new InputError(`--profile ${lacking} is not claimed by ${expected.name}`);
    if (shared.length > 0) pairs.push([{ game, build, expected }, shared]);
  }
  return pairs;
}

async function fuzzShare(pairs: [Lockstep, string[]][], suite: Suite, options: Fuzzing): Promise<Report["results"]> {
  if (pairs.length === 0)
    throw new InputError(`the builds share no profile that has fights; the profiles are ${suite.profiles.join(", ")}`);
  let done = 0;
  const cases: PlannedBlock[] = [];
  for (const [builds, profiles] of pairs) {
    const blocks = await planFuzz(builds, suite, profiles, options, () => options.onProgress?.(++done, total));
    if (blocks.length === 0) throw new InputError(`${builds.game.rules} has no fights to generate`);
    cases.push(...blocks);
  }
  const share = takeShard(cases, options.shard);
  const total = share.reduce((sum, [, { fights }]) => sum + fights, 0);
  return judgeCases(share);
}

/** Plays generated fights on two builds in lockstep, and shrinks what fails. It prints nothing. */
export async function fuzzBuild(builds: Builds, suite: Suite, options: Fuzzing = {}): Promise<Report> {
  const started = performance.now();
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, profiles = [], against, shard } = options;
  const pairs = await pairUp(builds, suite, options).catch((error: unknown) => resultOfFailedStart(error, shard));
  const results = Array.isArray(pairs) ? await fuzzShare(pairs, suite, options) : [pairs];
  const isUnused = (profile: string): boolean =>
    Array.isArray(pairs) && profile !== SNAPSHOTS && !pairs.some(([, used]) => used.includes(profile));
  const unused = suite.profiles.filter(isUnused);
  return createReport({
    command: "fuzz",
    ...suite.describe(),
    settings: { runs, seed, profiles, against: against?.describe().command ?? "--reference" },
    build: builds.build.describe(),
    ...(shard && { shard }),
    results,
    notes: [
      `Seed: ${seed}.`,
      ...(unused.length > 0 ? [`Not claimed or not asked for, so not generated: ${unused.join(", ")}.`] : []),
    ],
    durationSeconds: secondsSince(started),
  });
}
