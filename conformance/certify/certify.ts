import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Level, Profile, Report, Result } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { InputError } from "../messages/input-error.ts";
import { PACKAGE_ROOT } from "../files/package.ts";
import { PROFILES } from "../profiles.ts";
import { requireParity } from "./parity.ts";
import { judgeCases, resultOfFailedStart, type Case } from "../report/cases.ts";
import { withCertificate } from "../report/certificate.ts";
import { rerunCommand } from "../messages/quote.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { takeShard, type Share } from "../report/share.ts";
import { digestArtifacts, digestSuite } from "./digests.ts";
import { addReferenceRuns } from "./evidence.ts";
import { judgeProof } from "./judge-proof.ts";
import { readKnownFailing } from "./known-failing.ts";
import { gatherProofs, type OwnProof } from "./own-proofs.ts";
import { findProof, selectProofs, type Filter, type Selection } from "./select.ts";

export interface CertifyOptions extends Filter, Share {
  /** By default, `behaviour`. */
  level?: Level;
  /** A team's own proofs, run beside the built-in ones. */
  ownProofs?: OwnProof[];
  /** The path of a known-failing list, or the numbers themselves. */
  knownFailing?: string | readonly number[];
  /** Files or folders whose SHA-256 goes into the report. */
  artifacts?: readonly string[];
}

/** The builds of one run. Whoever made them stops them. */
export interface Builds {
  build: Build;
  /** What parity compares with, and what a failure is shown beside. */
  reference: Build;
}

/** A case, and the profiles that are not certified unless it passes. */
export interface Requirement extends Case {
  profiles: Profile[];
}

/** What a team's proof that needs no profile is listed under. */
const OWN_GROUP = "own";

/** The path of a proof's rule, where it names a page of ours; otherwise, whatever a team's proof says. */
export function rulePageOf({ rule }: OwnProof): string | undefined {
  const path = rule && `docs/rules/${rule.replace(/#|$/, ".md$&")}`;
  return path && existsSync(join(PACKAGE_ROOT, path.split("#")[0]!)) ? path : rule;
}

function requireProof(proof: OwnProof, { build, reference }: Builds, level: Level): Requirement {
  const { number, name, profiles, claim, file } = proof;
  const words = [
    ...(level === "behaviour" ? [] : ["--level", level]),
    ...(file === undefined ? [] : ["--proofs", file]),
    "--proof",
    String(number),
  ];
  return {
    heading: {
      id: String(number),
      name,
      group: profiles[0] ?? OWN_GROUP,
      claim,
      rule: rulePageOf(proof),
      rerun: rerunCommand("certify", ...words, ...build.words),
      ...(file !== undefined && { location: { file } }),
    },
    profiles: profiles.slice(0, 1),
    async judge() {
      const finding = await judgeProof(proof, { build, reference }, level);
      // At the contract level a build has formulas of its own, and the reference's figures would only mislead.
      return level === "contract" ? finding : addReferenceRuns(finding, proof, reference);
    },
  };
}

function failUnclaimed(profile: Profile, claimed: Profile[]): Case {
  const message = `the build was asked for ${profile}, and its hello claims ${claimed.join(", ") || "no profile"}`;
  return {
    heading: { id: `${profile} is claimed`, group: profile },
    judge: async () => ({ verdict: "fail", message }),
  };
}

/** Everything that the claimed profiles require, and the part of it that the filter leaves. */
async function planCases(
  all: OwnProof[],
  selection: Selection,
  claimed: Profile[],
  builds: Builds,
  level: Level,
): Promise<{ required: Requirement[]; chosen: Case[] }> {
  const applicable = all.filter(({ profiles: [first] }) => first === undefined || claimed.includes(first));
  const required = applicable.map((proof) => requireProof(proof, builds, level));
  const unclaimed = selection.askedFor.filter((profile) => !claimed.includes(profile));
  const chosen = [
    ...unclaimed.map((profile) => failUnclaimed(profile, claimed)),
    ...required.filter((_, index) => selection.proofs.includes(applicable[index]!)),
  ];
  if (chosen.length === 0) {
    throw new InputError(
      `the build's hello claims ${claimed.join(", ") || "no profile"}, so no proof can run; the profiles are ${PROFILES.join(", ")}`,
    );
  }
  if (level !== "parity") return { required, chosen };
  const judged = claimed.filter((profile) => selection.profiles.length === 0 || selection.profiles.includes(profile));
  const parity = await requireParity(builds, judged);
  return { required: [...required, ...parity], chosen: selection.namesProofs ? chosen : [...chosen, ...parity] };
}

function markKnown(result: Result, knownFailing: number[]): Result {
  const isJudged = result.verdict === "pass" || result.verdict === "fail";
  if (!isJudged || !knownFailing.includes(Number(result.id))) return result;
  const message = result.verdict === "pass" ? "It passes now: take it off the known-failing list." : result.message;
  return { ...result, knownFailing: true, message };
}

/** Runs the proofs on a build. It prints nothing; bad options, or a build that claims nothing, are an `InputError`. */
export async function certifyBuild(builds: Builds, options: CertifyOptions = {}): Promise<Report> {
  const started = performance.now();
  const { level = "behaviour", ownProofs = [], knownFailing: list = [], artifacts = [], shard, onProgress } = options;
  const all = await gatherProofs(ownProofs);
  const selection = selectProofs(all, options);
  const knownFailing =
    typeof list === "string" ? await readKnownFailing(list, all) : list.map((number) => findProof(all, number).number);
  const isFiltered = selection.proofs.length < all.length;
  const report = createReport({
    command: "certify",
    level,
    settings: {
      ...(isFiltered && { proofs: selection.proofs.map(({ number }) => number), askedFor: selection.askedFor }),
      ...(knownFailing.length > 0 && { knownFailing: [...new Set(knownFailing)].sort((a, b) => a - b) }),
    },
    artifacts: await digestArtifacts(artifacts),
    ...(shard && { shard }),
    results: [],
  });
  report.suite.digest = digestSuite(ownProofs);

  const claimed = await builds.build.start().then(
    (hello) => hello.profiles,
    (error: unknown) => void report.results.push(resultOfFailedStart(error, shard)),
  );
  if (claimed) {
    const { required, chosen } = await planCases(all, selection, claimed, builds, level);
    report.profiles = PROFILES.map((name) => ({
      name,
      claimed: claimed.includes(name),
      requires: required.filter(({ profiles }) => profiles.includes(name)).map(({ heading }) => heading.id),
    }));
    const share = takeShard(chosen, shard);
    const results = await judgeCases(share, (done) => onProgress?.(done, share.length));
    report.results = results.map((result) => markKnown(result, knownFailing));
  }
  return withCertificate({ ...report, build: builds.build.describe(), durationSeconds: secondsSince(started) });
}
