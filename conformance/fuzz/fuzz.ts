import { createHash } from "node:crypto";
import type { Report, Result } from "../../schemas/generated/types.ts";
import { parseRules, settingsOfRules } from "../compare/rules.ts";
import type { Builds } from "../game/builds.ts";
import type { Suite } from "../game/suite.ts";
import { counted } from "../messages/counted.ts";
import { InputError } from "../messages/input-error.ts";
import { judgeCases, resultOfFailedStart } from "../report/cases.ts";
import { joinCauses } from "../report/causes.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { judgeRules } from "../report/rule-use.ts";
import { takeShard } from "../report/share.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { type Founder, MAX_COMMANDS, readNamedFounders } from "./breed/stock.ts";
import { DEFAULT_RUNS, DEFAULT_SEED } from "./defaults.ts";
import { type Pairing, pairUp } from "./pair-up.ts";
import { type Fuzzing, type PlannedBlock, planFuzz } from "./plan.ts";

export { fightsOf, generateFight } from "./generator.ts";
export { type Fuzzing, planFuzz } from "./plan.ts";

async function judgeShare(blocks: PlannedBlock[], { shard, keepGoing }: Fuzzing): Promise<Result[]> {
  const share = takeShard(blocks, shard);
  const results: Result[] = [];
  // One by one, so that a run which keeps going does not give up on a build that crashes in every block.
  for (const cases of keepGoing ? share.map((each) => [each]) : [share]) results.push(...(await judgeCases(cases)));
  const withOthers = results.flatMap((result) => {
    const { heading, otherFindings } = blocks[result.position]!;
    const shared = { position: result.position, ...heading, durationSeconds: 0 };
    return [result, ...otherFindings.map((finding) => ({ ...shared, ...finding }))];
  });
  return joinCauses(withOthers);
}

async function planAll(
  pairings: Pairing[],
  suite: Suite,
  options: Fuzzing,
  named?: Founder[],
): Promise<PlannedBlock[]> {
  let done = 0;
  const blocks: PlannedBlock[] = [];
  for (const { builds, profiles } of pairings) {
    const onFight = (): void => options.onProgress?.(++done, total);
    const own = await planFuzz(builds, suite, profiles, { ...options, founders: named, onFight });
    const { rules } = builds.game;
    if (own.length === 0 && (named || (await builds.game.goldens()).length > 0))
      throw new InputError(`no tape of ${rules} keeps to the profiles in use, which are ${profiles.join(", ")}`);
    if (own.length === 0)
      throw new InputError(`${rules} has no fights to generate: give it fights or goldens, or name tapes with --from`);
    blocks.push(...own);
  }
  const total = takeShard(blocks, options.shard).reduce((sum, [, { fights }]) => sum + fights, 0);
  return blocks;
}

function describePairing({ builds: { game, expected } }: Pairing, blocks: PlannedBlock[]): string[] {
  const founders = blocks.find(({ rules }) => rules === game.rules)?.founders;
  const truncated = founders?.filter(({ isTruncated }) => isTruncated) ?? [];
  const alone =
    `Compared nothing: ${game.rules} has no reference, and --against names no build. ` +
    `Only ${game.isBare ? "determinism was" : "the schemas, the laws and determinism were"} checked.`;
  return [
    ...(founders ? [`The ${game.rules} fights were bred from ${counted(founders.length, "tape")}.`] : []),
    ...truncated.map(({ path }) => `Of ${path}, only the first ${counted(MAX_COMMANDS, "command")} were used.`),
    ...(expected ? [] : [alone]),
  ];
}

function describeRun(pairings: Pairing[], blocks: PlannedBlock[], suite: Suite, named?: Founder[]): string[] {
  const used = new Set(blocks.flatMap(({ founders }) => founders ?? []));
  const unusedTapes = named?.filter((founder) => !used.has(founder)) ?? [];
  const isUnused = (profile: string): boolean =>
    !named && profile !== SNAPSHOTS && !pairings.some(({ profiles }) => profiles.includes(profile));
  const unused = suite.profiles.filter(isUnused);
  const why = "Not claimed or not asked for, so";
  return [
    ...pairings.flatMap((pairing) => describePairing(pairing, blocks)),
    ...(unused.length > 0 ? [`${why} not generated: ${unused.join(", ")}.`] : []),
    ...(unusedTapes.length > 0 ? [`${why} left out: ${counted(unusedTapes.length, "tape")}.`] : []),
  ];
}

/** Shards merge only if they bred from the same tapes. */
function digestOf(founders: Founder[]): string {
  return createHash("sha256")
    .update(founders.map(({ digest }) => digest).join())
    .digest("hex");
}

/** Plays generated fights on two builds in lockstep, and shrinks what fails. It prints nothing. */
export async function fuzzBuild(builds: Builds, suite: Suite, options: Fuzzing = {}): Promise<Report> {
  const started = performance.now();
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, profiles = [], against, shard, from, keepGoing } = options;
  const flags = parseRules(options.compare, true);
  const named = from && (await readNamedFounders(from));
  const pairings = await pairUp(builds, suite, { ...options, flags, named }).catch((error: unknown) =>
    resultOfFailedStart(error, shard),
  );
  const hasStarted = Array.isArray(pairings);
  const blocks = hasStarted ? await planAll(pairings, suite, options, named) : [];
  const results = hasStarted ? await judgeShare(blocks, options) : [pairings];
  const report = createReport({
    command: "fuzz",
    ...suite.describe(),
    settings: {
      runs,
      seed,
      profiles,
      against: against?.describe().command ?? "--reference",
      ...(named && { tapes: digestOf(named) }),
      ...(keepGoing && { keepGoing }),
      ...settingsOfRules(flags),
    },
    build: builds.build.describe(),
    ...(shard && { shard }),
    results,
    notes: [`Seed: ${seed}.`, ...(hasStarted ? describeRun(pairings, blocks, suite, named) : [])],
    durationSeconds: secondsSince(started),
  });
  return judgeRules(report);
}
