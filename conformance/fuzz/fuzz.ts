import { createHash } from "node:crypto";
import fc from "fast-check";
import type { Profile, Report, Script } from "../../schemas/generated/types.ts";
import { BuildFault } from "../builds/connection.ts";
import type { Requirement } from "../certify/certify.ts";
import { InputError } from "../messages/input-error.ts";
import { PROFILES } from "../profiles.ts";
import { counted } from "../messages/counted.ts";
import { type Finding, judgeCases, resultOfFailedStart } from "../report/cases.ts";
import { rerunCommand } from "../messages/quote.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { type Share, takeShard } from "../report/share.ts";
import { completeScript } from "../game/complete-script.ts";
import { DEFAULT_RUNS, DEFAULT_SEED } from "./defaults.ts";
import type { Fights } from "../game/fights.ts";
import { GENERATORS } from "./generators.ts";
import { type Failure, type Lockstep, OracleFailed, playInLockstep } from "./lockstep.ts";
import { reduce, saveFight } from "./reduce.ts";

// Fights are judged in blocks, and a block stops at its first failure. So a broken build costs a few shrinkings and not
// thousands, and what is reported does not depend on how the blocks are shared out.
const BLOCK_FIGHTS = 250;
const LEAST_BLOCKS = 2;
const MOST_BLOCKS = 64;

export interface FuzzOptions extends Share {
  /** How many fights of each rule set. */
  runs?: number;
  seed?: string;
  /** Only what these cover. The builds must claim them. By default, all that they claim. */
  profiles?: Profile[];
  /** Where a shrunk script and its tape go. With none, nothing is written. */
  outFolder?: string;
}

/** Fights `first` to `last` of one rule set, counted from 1. */
interface Block {
  rules: string;
  /** The claimed profiles that belong to the rule set. */
  profiles: Profile[];
  fights: Fights;
  first: number;
  last: number;
}

/** One fight, with its defaults left out. It depends on the seed, its number and the claimed profiles alone. */
export function generateFight({ scripts }: Fights, seed: string, number: number): Script {
  const hashed = createHash("sha256").update(`${seed}|${number}`).digest().readInt32BE();
  return fc.sample(scripts, { seed: hashed, numRuns: 1, unbiased: true })[0]!;
}

function describeSize({ commands, ticks }: Script): string {
  return `${counted(commands.length, "command")} in ${counted(ticks, "tick")}`;
}

/** The `fuzz` command that plays a block's rule set, and no other, as far as this fight. */
function rerunUpTo({ build }: Lockstep, { profiles }: Block, number: number, seed: string = DEFAULT_SEED): string {
  const seeded = seed === DEFAULT_SEED ? [] : ["--seed", seed];
  return rerunCommand("fuzz", "--profile", profiles.join(), "--runs", String(number), ...seeded, ...build.words);
}

async function reportFailure(
  builds: Lockstep,
  block: Block,
  number: number,
  fight: Script,
  first: Failure,
  { outFolder, seed }: FuzzOptions,
): Promise<Finding> {
  const { script, failure } = await reduce(builds, fight, first);
  const size = script === fight ? describeSize(fight) : `shrunk from ${describeSize(fight)} to ${describeSize(script)}`;
  const { finding } = failure;
  const detail = finding.detail ?? {
    runs: [{ label: `fight ${number}`, script: completeScript(script), records: [] }],
  };
  const message = `fight ${number}, ${size}:\n${finding.message}`;
  if (outFolder === undefined) {
    const hint = "The rerun command finds this fight again, and saves the shrunk script and its tape.";
    return { ...finding, message: `${message}\n${hint}`, detail, rerun: rerunUpTo(builds, block, number, seed) };
  }
  const [file, tape] = await saveFight(builds, script, outFolder);
  return {
    ...finding,
    message,
    detail,
    location: { file },
    rerun: rerunCommand("replay", tape, ...builds.build.words),
  };
}

function blameOracle(builds: Lockstep, number: number, error: unknown): never {
  if (!(error instanceof OracleFailed) || builds.oracle === builds.reference) throw error;
  const output = error.cause instanceof BuildFault ? error.cause.output : "";
  throw new BuildFault(`the build named by --against failed on fight ${number}: ${error.message}`, output);
}

async function judgeBlock(builds: Lockstep, block: Block, options: FuzzOptions, onFight: () => void): Promise<Finding> {
  const { seed = DEFAULT_SEED } = options;
  const reached = {
    rules: block.rules,
    fights: 0,
    kinds: Object.fromEntries(block.fights.kinds.map((kind) => [kind, 0])),
  };
  for (let number = block.first; number <= block.last; number++) {
    const fight = generateFight(block.fights, seed, number);
    const kinds = new Set<string>();
    const failure = await playInLockstep(builds, completeScript(fight), kinds).catch((error: unknown) =>
      blameOracle(builds, number, error),
    );
    if (failure) return { ...(await reportFailure(builds, block, number, fight, failure, options)), reached };
    reached.fights += 1;
    for (const kind of block.fights.kinds) if (kinds.has(kind)) reached.kinds[kind]! += 1;
    onFight();
  }
  if (Object.values(reached.kinds).some((count) => count > 0)) return { verdict: "pass", reached };
  return { verdict: "not-run", message: "neither build published a record", reached };
}

/** A case for each block of fights, of each rule set that the profiles belong to. */
export function planFuzz(
  builds: Lockstep,
  claimed: Profile[],
  options: FuzzOptions,
  onFight: () => void = () => {},
): (Requirement & { fights: number })[] {
  const { runs = DEFAULT_RUNS } = options;
  const blockCount = Math.min(runs, MOST_BLOCKS, LEAST_BLOCKS * Math.ceil(runs / BLOCK_FIGHTS / LEAST_BLOCKS));
  const claim = `Generated fights obey the laws, and their records equal ${builds.oracle === builds.reference ? "the reference's" : "those of the older build"}.`;
  return [...GENERATORS].flatMap(([rules, generator]) => {
    const fights = generator(new Set(claimed));
    if (!fights) return [];
    const profiles = claimed.filter((profile) => generator(new Set([profile])));
    return Array.from({ length: blockCount }, (_, index) => {
      const [before, last] = [index, index + 1].map((edge) => Math.floor((edge * runs) / blockCount)) as [
        number,
        number,
      ];
      const block = { rules, profiles, fights, first: before + 1, last };
      return {
        heading: {
          id: `${rules} fights ${block.first} to ${last}`,
          group: "fuzz",
          claim,
          rerun: rerunUpTo(builds, block, last, options.seed),
        },
        profiles,
        fights: last - before,
        judge: () => judgeBlock(builds, block, options, onFight),
      };
    });
  });
}

async function sharedProfiles({ build, oracle }: Lockstep, asked: Profile[]): Promise<Profile[]> {
  const { profiles } = await build.start();
  const expected = await oracle.start().catch((fault: BuildFault) => {
    throw fault instanceof BuildFault
      ? new BuildFault(`the build named by --against: ${fault.message}`, fault.output)
      : fault;
  });
  const shared = PROFILES.filter((profile) => profiles.includes(profile) && expected.profiles.includes(profile));
  const unclaimed = asked.find((profile) => !shared.includes(profile));
  if (unclaimed)
    throw new InputError(
      `--profile ${unclaimed} is not claimed by ${profiles.includes(unclaimed) ? "the build named by --against" : "the build"}`,
    );
  return shared.filter((profile) => asked.length === 0 || asked.includes(profile));
}

async function fuzzShare(builds: Lockstep, claimed: Profile[], options: FuzzOptions): Promise<Report["results"]> {
  let done = 0;
  const cases = planFuzz(builds, claimed, options, () => options.onProgress?.(++done, total));
  if (cases.length === 0) {
    const whose = builds.oracle === builds.reference ? "the build claims" : "both builds claim";
    throw new InputError(
      `fights are generated only for the rules of our profiles, and ${whose} ${claimed.join(", ") || "none"}`,
    );
  }
  const share = takeShard(cases, options.shard);
  const total = share.reduce((sum, [, { fights }]) => sum + fights, 0);
  return judgeCases(share);
}

/** Plays generated fights on two builds in lockstep, and shrinks what fails. It prints nothing. */
export async function fuzzBuild(builds: Lockstep, options: FuzzOptions = {}): Promise<Report> {
  const started = performance.now();
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, profiles = [], shard } = options;
  const claimed = await sharedProfiles(builds, profiles).catch((error: unknown) => resultOfFailedStart(error, shard));
  const results = Array.isArray(claimed) ? await fuzzShare(builds, claimed, options) : [claimed];
  const unused = Array.isArray(claimed)
    ? PROFILES.filter((each) => each !== "snapshots" && !claimed.includes(each))
    : [];
  return createReport({
    command: "fuzz",
    settings: { runs, seed, profiles, against: builds.oracle.describe().command },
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
