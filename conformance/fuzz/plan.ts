// Divides the fights of one game into the cases of a run.
import { againstWords } from "../builds/against.ts";
import type { Build } from "../builds/build.ts";
import { type CompareRules, wordsOfRules } from "../compare/rules.ts";
import { once } from "../game/load-game.ts";
import { shownPath } from "../game/origin.ts";
import type { Suite } from "../game/suite.ts";
import { rerunCommand } from "../messages/quote.ts";
import type { Case, Finding } from "../report/cases.ts";
import type { Share } from "../report/share.ts";
import { type Campaign, judgeBlock } from "./block.ts";
import { bredSource } from "./breed/source.ts";
import { type Founder, foundersOf, readFounders } from "./breed/stock.ts";
import { DEFAULT_RUNS, DEFAULT_SEED } from "./defaults.ts";
import { fightsOf, generatedSource } from "./generator.ts";
import type { Lockstep } from "./lockstep.ts";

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
  /** The files, folders or globs of tapes to breed from, in the place of the game's fights and goldens. */
  from?: readonly string[];
  /** Plays every fight, and gives one result for each cause of failure. */
  keepGoing?: boolean;
  /** Comparison rules, which add to the game's. */
  compare?: CompareRules;
  /** Where a shrunk script and its tape go. With none, nothing is written. */
  outFolder?: string;
}

export interface PlannedBlock extends Case {
  rules: string;
  profiles: readonly string[];
  fights: number;
  /** The tapes, if its fights are bred. */
  founders?: readonly Founder[];
  /** Once a block that keeps going has been judged: the findings after its first. */
  otherFindings: Finding[];
}

interface Planning extends Fuzzing {
  /** The tapes of `from`, of whatever game. */
  founders?: readonly Founder[];
  onFight?(): void;
}

/** The `fuzz` command that plays one game as far as a fight. */
function rerunUpTo(
  builds: Lockstep,
  suite: Suite,
  profiles: readonly string[],
  options: Fuzzing,
  runs: number,
): string {
  const { seed = DEFAULT_SEED, against, from = [], keepGoing } = options;
  return rerunCommand(
    "fuzz",
    ...suite.words,
    ...from.flatMap((tapes) => ["--from", tapes]),
    ...(profiles.length > 0 ? ["--profile", profiles.join()] : []),
    "--runs",
    String(runs),
    ...(seed === DEFAULT_SEED ? [] : ["--seed", seed]),
    ...(keepGoing ? ["--keep-going"] : []),
    ...wordsOfRules(builds.game.compare ?? []),
    ...againstWords(against),
    ...builds.build.words,
  );
}

function claimOf({ game, expected }: Lockstep, isBred: boolean): string {
  const [fights, other] = [isBred ? "Fights bred from tapes" : "Generated fights", expected?.name ?? "a second play"];
  if (game.isBare) return `${fights} give the same records as on ${other}.`;
  return `${fights} obey the laws, and their records equal those of ${other}.`;
}

/** A case for each block of one game's fights, or none if it has neither fights nor tapes. */
export async function planFuzz(
  builds: Lockstep,
  suite: Suite,
  profiles: readonly string[],
  options: Planning,
): Promise<PlannedBlock[]> {
  const { game } = builds;
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED } = options;
  const readGoldens = once(async () => readFounders((await game.goldens()).map(({ path }) => shownPath(path))));
  const generator = options.founders ? undefined : await fightsOf(game, profiles);
  const founders = generator ? undefined : foundersOf(options.founders ?? (await readGoldens()), game, profiles);
  if (founders?.length === 0) return [];
  const taped = game.compare?.length ? [...(options.founders ?? []), ...(await readGoldens())] : [];

  const campaign: Campaign = {
    builds,
    source: once(async () =>
      generator ? generatedSource(generator, game, seed) : bredSource(founders!, game, profiles, seed),
    ),
    isWholeRun: game.profiles.every((profile) => profiles.includes(profile)),
    tapedRecords: taped.flatMap(({ records }) => records),
    explained: options.keepGoing ? new Map() : undefined,
    outFolder: options.outFolder,
    words: suite.words,
    rerunUpTo: (number) => rerunUpTo(builds, suite, profiles, options, number),
    onFight: () => options.onFight?.(),
  };
  const blockCount = Math.min(runs, MOST_BLOCKS, LEAST_BLOCKS * Math.ceil(runs / BLOCK_FIGHTS / LEAST_BLOCKS));
  const edgeOf = (index: number): number => Math.floor((index * runs) / blockCount);
  return Array.from({ length: blockCount }, (_, index) => {
    const [first, last] = [edgeOf(index) + 1, edgeOf(index + 1)];
    const id = `${game.rules} fights ${first} to ${last}`;
    const block: PlannedBlock = {
      heading: { id, group: "fuzz", claim: claimOf(builds, !generator), rerun: campaign.rerunUpTo(last) },
      rules: game.rules,
      profiles,
      fights: last - first + 1,
      founders,
      otherFindings: [],
      async judge() {
        const [finding, ...others] = await judgeBlock(campaign, first, last);
        block.otherFindings = others;
        return finding!;
      },
    };
    return block;
  });
}
