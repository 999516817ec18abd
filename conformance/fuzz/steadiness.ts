// A difference between two builds means nothing unless each agrees with itself.
import type { AnyRecord, Script } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { BuildFault } from "../builds/connection.ts";
import { compareRecords } from "../compare/compare.ts";
import { describeSuggestedRules, type RunPair } from "../compare/suggest-rules.ts";
import { playRecords } from "../game/watch.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { type Failure, failureOfUnsteady, headlineOfUnsteady, type Lockstep, uncountedRules } from "./lockstep.ts";

interface Wavering {
  failure: Failure;
  /** Two plays in one process were equal. */
  isBetweenProcesses: boolean;
  pairs: RunPair[];
}

export interface Unsteady extends Omit<Wavering, "pairs"> {
  /** The build under test is steady. */
  isExpectedAlone: boolean;
  /** What else there is to say: that the other build is unsteady too, and the flags that would hide it. */
  remarks: string[];
}

async function findWavering(
  builds: Lockstep,
  build: Build,
  name: string,
  script: Script,
): Promise<Wavering | undefined> {
  /** A build may break down after the failure, so a play counts as far as it went. */
  async function play(fresh: boolean): Promise<AnyRecord[][]> {
    const batches: AnyRecord[][] = [];
    try {
      for await (const records of playRecords(build, builds.game, script, { fresh })) batches.push(records);
    } catch (error) {
      if (!(error instanceof BuildFault || error instanceof ErrorReplied)) throw error;
    }
    return batches;
  }

  const used = await play(false);
  const fresh = await play(true);
  // One that will not start again has published nothing, which is no other fight.
  if (fresh.length === 0) return undefined;
  const across = (await compareRecords(used, fresh, uncountedRules(builds))).difference;
  if (!across) return undefined;
  const again = await play(false);
  const within = (await compareRecords(fresh, again, uncountedRules(builds))).difference;
  const isBetweenProcesses = !within && !build.whyNotFresh;
  const failure = failureOfUnsteady(script, within ?? across, headlineOfUnsteady(name, isBetweenProcesses));
  return { failure, isBetweenProcesses, pairs: [() => [used, fresh], () => [fresh, again]] };
}

/** Compares each build with itself on a complete script, at the cost of one restart of each. */
export async function findUnsteady(builds: Lockstep, script: Script): Promise<Unsteady | undefined> {
  const { build, expected } = builds;
  const [own, other] = await Promise.all([
    findWavering(builds, build, "the build", script),
    expected && findWavering(builds, expected.build, expected.name, script),
  ]);
  const first = own ?? other;
  if (!first) return undefined;
  const pairs = [own, other].flatMap((each) => each?.pairs ?? []);
  const remarks = [
    ...(own && other ? [`Nor is ${expected!.name} deterministic.`] : []),
    ...(await describeSuggestedRules(pairs, uncountedRules(builds).list)),
  ];
  return { failure: first.failure, isBetweenProcesses: first.isBetweenProcesses, isExpectedAlone: !own, remarks };
}
