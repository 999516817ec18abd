import type { Level, Report, Result } from "../../schemas/generated/types.ts";
import type { Builds } from "../game/builds.ts";
import type { LoadedProof } from "../game/proof.ts";
import { demandKnownClaims } from "../game/claims.ts";
import type { Suite } from "../game/suite.ts";
import { blaming } from "../messages/members.ts";
import { judgeCases, resultOfFailedStart } from "../report/cases.ts";
import { withCertificate } from "../report/certificate.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { takeShard, type Share } from "../report/share.ts";
import { digestArtifacts, digestSuite } from "./digests.ts";
import { readKnownFailing } from "./known-failing.ts";
import { planCertification } from "./plan.ts";
import { type Filter, lookUpProof, select } from "./select.ts";

export interface Certification extends Filter, Share {
  /** By default, `behaviour`. */
  level?: Level;
  /** Proofs that belong to no game, and run beside the games' own. */
  added?: readonly LoadedProof[];
  /** The path of a known-failing list, or the numbers themselves. */
  knownFailing?: string | readonly number[];
  /** Files or folders whose SHA-256 goes into the report. */
  artifacts?: readonly string[];
}

async function findKnownFailing(suite: Suite, { added = [], knownFailing = [] }: Certification): Promise<number[]> {
  const entries =
    typeof knownFailing === "string"
      ? await readKnownFailing(knownFailing)
      : knownFailing.map((number) => ({ number, place: "knownFailing" }));
  const numbers = new Set<number>();
  for (const { number, place } of entries)
    numbers.add((await blaming(place, () => lookUpProof(suite, added, number))).number);
  return [...numbers].sort((a, b) => a - b);
}

function markKnown(result: Result, knownFailing: number[]): Result {
  const isJudged = result.verdict === "pass" || result.verdict === "fail";
  if (!isJudged || result.waiver !== undefined || !knownFailing.includes(Number(result.id))) return result;
  const message = result.verdict === "pass" ? "It passes now: take it off the known-failing list." : result.message;
  return { ...result, knownFailing: true, message };
}

/** Runs the proofs on a build. It prints nothing; bad options, or a build that claims nothing, are an `InputError`. */
export async function certifyBuild(builds: Builds, suite: Suite, options: Certification = {}): Promise<Report> {
  const started = performance.now();
  const { level = "behaviour", added = [], artifacts = [], shard, onProgress } = options;
  const selection = await select(suite, added, options);
  const knownFailing = await findKnownFailing(suite, options);
  const report = createReport({
    command: "certify",
    ...suite.describe(),
    level,
    settings: {
      ...(selection.named.length > 0 && { proofs: selection.named.map(({ number }) => number).sort((a, b) => a - b) }),
      ...(selection.askedFor.length > 0 && { askedFor: selection.askedFor }),
      ...(knownFailing.length > 0 && { knownFailing }),
    },
    artifacts: await digestArtifacts(artifacts),
    ...(shard && { shard }),
    results: [],
  });

  // The build starts while the digest is taken.
  const greeting = builds.build
    .start()
    .then(({ profiles }) => (demandKnownClaims(suite, profiles), profiles))
    .catch((error: unknown) => void report.results.push(resultOfFailedStart(error, shard)));
  [, report.suite.digest] = await Promise.all([greeting, digestSuite(suite, added)]);
  const claims = await greeting;
  if (claims) {
    const { cases, profiles, notes } = await planCertification({ builds, suite, level, added, selection }, claims);
    const share = takeShard(cases, shard);
    const results = await judgeCases(share, (done) => onProgress?.(done, share.length));
    report.profiles = profiles;
    report.results = results.map((result) => markKnown(result, knownFailing));
    if (notes.length > 0) report.notes = notes;
  }
  return withCertificate({ ...report, build: builds.build.describe(), durationSeconds: secondsSince(started) });
}
