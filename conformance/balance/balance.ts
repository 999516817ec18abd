import type { Report, Script } from "../../schemas/generated/types.ts";
import { againstWords } from "../builds/against.ts";
import type { Build } from "../builds/build.ts";
import { type CompareRules, parseRules, Rules, settingsOfRules } from "../compare/rules.ts";
import type { Builds } from "../game/builds.ts";
import { blameExpected, type Expected } from "../game/expected.ts";
import type { Game } from "../game/game.ts";
import type { Suite } from "../game/suite.ts";
import { InputError } from "../messages/input-error.ts";
import { blaming } from "../messages/members.ts";
import { rerunCommand } from "../messages/quote.ts";
import { type Case, judgeCases, resultOfFailedStart } from "../report/cases.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { judgeRules } from "../report/rule-use.ts";
import type { Share } from "../report/share.ts";
import { compareOdds, type Trial } from "./compare-odds.ts";
import { DEFAULT_RUNS, DEFAULT_SEED, FALSE_ALARM_CHANCE } from "./defaults.ts";
import { describeBalances } from "./describe.ts";
import { varySeeds } from "./seeds.ts";

export interface Balancing extends Pick<Share, "onProgress"> {
  /** Where each script has its seeds. */
  vary: readonly string[];
  /** How many seeds each script is played under. */
  runs?: number;
  /** Another one gives other seeds. */
  seed?: string;
  /** The build whose odds are expected, in the place of each game's reference. */
  against?: Build;
  /** Comparison rules, which add to the game's. */
  compare?: Pick<CompareRules, "drop" | "ignore">;
}

/** A complete script. */
export interface NamedScript {
  name: string;
  /** Where it can be read again. */
  file?: string;
  script: Script;
}

function expectedOf(builds: Builds, game: Game, against: Build | undefined): Expected {
  if (against) return { build: against, name: "the build named by --against" };
  const build = builds.referenceOf(game);
  if (!build) throw new InputError(`${game.rules} has no reference: give it one, or name a build with --against`);
  return { build, name: "the reference" };
}

function rerunOf(file: string, { build, rules }: Trial, suite: Suite, options: Balancing): string {
  const { vary, runs = DEFAULT_RUNS, seed = DEFAULT_SEED, against } = options;
  const flags = [...suite.words, ...vary.flatMap((pointer) => ["--vary", pointer]), "--runs", String(runs)];
  if (seed !== DEFAULT_SEED) flags.push("--seed", seed);
  flags.push(...againstWords(against));
  return rerunCommand("balance", file, ...flags, ...rules.words, ...build.words);
}

function caseOf({ name, file }: NamedScript, trial: Trial, suite: Suite, options: Balancing): Case {
  return {
    heading: { id: name, group: "balance", claim: `Its fights have the same odds as on ${trial.expected.name}.` },
    async judge() {
      const finding = await blaming(name, () => compareOdds(trial));
      return { ...finding, ...(file !== undefined && { rerun: rerunOf(file, trial, suite, options) }) };
    },
  };
}

async function startBuilds(trials: readonly Trial[]): Promise<void> {
  for (const { build, expected } of trials) {
    await build.start();
    await expected.build.start().catch((error: unknown) => blameExpected(expected, error));
  }
}

/** Plays each script under many seeds on two builds, and compares their odds. It prints nothing. */
export async function balanceBuild(
  builds: Builds,
  suite: Suite,
  scripts: readonly NamedScript[],
  options: Balancing,
): Promise<Report> {
  const started = performance.now();
  const { vary, runs = DEFAULT_RUNS, seed = DEFAULT_SEED, against, onProgress } = options;
  const flags = parseRules(options.compare, true);
  let done = 0;
  const trials: Trial[] = [];
  for (const { name, script } of scripts) {
    const game = await suite.gameOf(script);
    trials.push({
      game,
      build: builds.build,
      expected: expectedOf(builds, game, against),
      script,
      fights: await blaming(name, () => varySeeds(script, game, { vary, runs, seed })),
      vary,
      // A tolerance is for two single numbers, and says nothing of how far two means may lie apart.
      rules: new Rules([...(game.compare ?? []).filter(({ type }) => type !== "tolerance"), ...flags]),
      chance: FALSE_ALARM_CHANCE / scripts.length,
      onFight: () => onProgress?.(++done, runs * scripts.length),
    });
  }
  const cases = trials.map((trial, index) => caseOf(scripts[index]!, trial, suite, options));
  const results = await startBuilds(trials).then(
    () => judgeCases(cases.entries()),
    (error: unknown) => [resultOfFailedStart(error, undefined)],
  );
  const report = createReport({
    command: "balance",
    ...suite.describe(),
    settings: { vary, runs, seed, against: against?.describe().command ?? "--reference", ...settingsOfRules(flags) },
    build: builds.build.describe(),
    results,
    notes: describeBalances(results),
    durationSeconds: secondsSince(started),
  });
  return judgeRules(report);
}
