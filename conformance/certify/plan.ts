// What a certification judges, once the build has said what it claims.
import type { Level, ProfileEntry } from "../../schemas/generated/types.ts";
import { wordsOfRules } from "../compare/rules.ts";
import type { Builds } from "../game/builds.ts";
import type { Game } from "../game/game.ts";
import type { LoadedProof } from "../game/proof.ts";
import type { Suite } from "../game/suite.ts";
import { InputError } from "../messages/input-error.ts";
import { rerunCommand } from "../messages/quote.ts";
import type { Case, Finding } from "../report/cases.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { explainFailure } from "./explain-failure.ts";
import { checkId, type GeneratedOptions } from "./generated/names.ts";
import { judgeProof } from "./judge-proof.ts";
import { requireParity } from "./parity.ts";
import type { Requirement } from "./requirement.ts";
import { type Listed, proofsInReach, type Selection } from "./select.ts";

export interface Certifying extends GeneratedOptions {
  builds: Builds;
  suite: Suite;
  level: Level;
  /** Proofs that belong to no game. */
  added: readonly LoadedProof[];
  selection: Selection;
}

export interface Plan {
  cases: Case[];
  profiles: ProfileEntry[];
  notes: string[];
}

/** What a proof with no profile is listed under. */
const OWN_GROUP = "own";

/** What a filter asks for must be judged. */
function demandRun(finding: Finding, { profiles, isNamed }: Selection): Finding {
  if (finding.verdict !== "not-run" || (profiles.length === 0 && !isNamed)) return finding;
  return { verdict: "fail", message: `It was asked for, and could not be run: ${finding.message}` };
}

function requireProof(proof: Listed, claimed: readonly string[], certifying: Certifying): Requirement {
  const { builds, suite, level, selection } = certifying;
  const { number, name, profiles, claim, rule, file, game, isAdded, waiver } = proof;
  const words = [
    ...suite.words,
    ...(level === "behaviour" ? [] : ["--level", level]),
    ...wordsOfRules(game?.compare ?? []),
    ...(isAdded && file ? ["--proofs", file] : []),
    "--proof",
    String(number),
  ];

  async function judge(): Promise<Finding> {
    const judged = await judgeProof(proof, builds, suite, level);
    if (judged.verdict === "not-run") return demandRun(judged, selection);
    const finding = judged.verdict === "fail" ? await explainFailure(judged, proof, certifying) : judged;
    // The contract level does not run the check, which is what a waiver is about.
    const isWaived = finding.verdict === "fail" || (finding.verdict === "pass" && level !== "contract");
    if (waiver === undefined || !isWaived) return finding;
    return {
      ...finding,
      waiver,
      ...(finding.verdict === "pass" && { message: "It passes now: take its waiver out." }),
    };
  }

  return {
    heading: {
      id: String(number),
      name,
      group: profiles[0] ?? OWN_GROUP,
      claim,
      rule,
      // No command line can name a proof that came as an object.
      ...(!(isAdded && !file) && { rerun: rerunCommand("certify", ...words, ...builds.build.words) }),
      ...(file !== undefined && { location: { file } }),
    },
    profiles: profiles.length > 0 ? profiles.slice(0, 1) : (game?.profiles ?? claimed),
    judge,
  };
}

/** The generated checks of these games. */
async function requireChecks(
  certifying: Certifying,
  games: readonly Game[],
  profiles: Record<"claimed" | "judged", readonly string[]>,
): Promise<Requirement[]> {
  const { level, selection } = certifying;
  const withFights = level === "contract" ? [] : games.filter(({ fights }) => fights);
  const isBreeding = level === "parity" && profiles.judged.includes(SNAPSHOTS);
  const drawn = isBreeding ? games : withFights;

  // A run of a few proofs is spared the generators, and needs to know only that it leaves something out.
  if (drawn.length === 0 || (drawn.length === withFights.length && selection.isNamed && selection.checks.length === 0))
    return withFights.map((game) => ({
      ...decided(checkId(game, "fights"), "fights", { verdict: "not-run" }),
      profiles: [...game.profiles, SNAPSHOTS],
    }));
  const { requireGenerated } = await import("./generated/require.ts");
  const required: Requirement[] = [];
  for (const game of drawn)
    required.push(...(await requireGenerated(game, profiles, { ...certifying, filter: selection.profiles })));
  return required.map((each) => ({
    ...each,
    async judge() {
      const finding = { played: 0, ...(await each.judge()) };
      // Where no fresh process is to be had, proof 902 says so, and one entry of a list excuses that.
      const isToldAlready = each.heading.group === SNAPSHOTS && !selection.isNamed;
      return isToldAlready ? finding : { ...finding, ...demandRun(finding, selection) };
    },
  }));
}

function decided(id: string, group: string, finding: Finding, name?: string): Case {
  return { heading: { id, group, name }, judge: async () => finding };
}

async function listProfiles(
  { suite, level }: Certifying,
  games: Game[],
  claimed: readonly string[],
  required: Requirement[],
): Promise<ProfileEntry[]> {
  const amendments = (await Promise.all(games.map((game) => game.amendments()))).flat();
  // A game that was not loaded has proofs that this run does not know, so it must not be certified by the added ones.
  const isJudged = (name: string): boolean =>
    games.some(({ profiles }) => profiles.includes(name)) || name === SNAPSHOTS;
  return suite.profiles.map((name) => {
    const changes = amendments
      .filter(({ profiles, isParityOnly }) => profiles.includes(name) && (level === "parity" || !isParityOnly))
      .map(({ profiles: _profiles, isParityOnly: _isParityOnly, ...change }) => change);
    const needed = isJudged(name) ? required.filter(({ profiles }) => profiles.includes(name)) : [];
    return {
      name,
      game: suite.entries.find(({ profiles }) => profiles.includes(name))?.rules,
      claimed: claimed.includes(name),
      requires: needed.map(({ heading }) => heading.id),
      ...(changes.length > 0 && { changes }),
    };
  });
}

/** Everything that the claimed profiles require, and the part of it that the filter leaves. */
export async function planCertification(certifying: Certifying, claims: readonly string[]): Promise<Plan> {
  const { builds, suite, level, added, selection } = certifying;
  const claimed = suite.claimedBy(claims);
  const { games, played, proofs } = await proofsInReach(suite, added, selection, claimed);
  const isClaimed = ({ profiles: [first] }: Listed): boolean => first === undefined || claimed.includes(first);
  const applicable = proofs.filter(isClaimed);
  const required = applicable.map((proof) => requireProof(proof, claimed, certifying));
  const helloClaims = `hello claims ${claims.filter((claim) => claimed.includes(claim)).join(", ") || "no profile"}`;
  const cases = [
    ...selection.askedFor
      .filter((profile) => !claimed.includes(profile))
      .map((profile) =>
        decided(`${profile} is claimed`, profile, {
          verdict: "fail",
          message: `the build was asked for ${profile}, and its ${helloClaims}`,
        }),
      ),
    ...required.filter((_, index) => selection.leaves(applicable[index]!)),
  ];

  const judged = claimed.filter((profile) => selection.profiles.length === 0 || selection.profiles.includes(profile));
  const generated = await requireChecks(certifying, [...new Set([...games, ...played])], { claimed, judged });
  const isNamed = ({ heading }: Case): boolean => selection.checks.some(({ id }) => id === heading.id);
  cases.push(...generated.filter((each) => !selection.isNamed || isNamed(each)));
  for (const { id } of selection.checks.filter((check) => !generated.some(({ heading }) => heading.id === check.id))) {
    const message = `It was asked for, and is waived, or is no part of this level and of the profiles ${judged.join(", ")}.`;
    cases.push(decided(id, "fights", { verdict: "fail", message }));
  }
  const parity =
    level === "parity" ? await requireParity(builds, suite, games, judged, certifying) : { required: [], notes: [] };
  if (!selection.isNamed) cases.push(...parity.required);
  const profiles = await listProfiles(certifying, games, claimed, [...required, ...generated, ...parity.required]);
  const empty = profiles.find(
    ({ name, claimed: has, requires }) => has && requires.length === 0 && selection.profiles.includes(name),
  );
  if (empty) throw new InputError(`no proof is listed under ${empty.name}`);
  if (cases.length === 0) {
    const why = claimed.length > 0 ? `no proof is listed under ${claimed.join(" or ")}` : `the build's ${helloClaims}`;
    throw new InputError(`${why}, so no proof can run; the profiles are ${suite.profiles.join(", ")}`);
  }

  // Whoever adds a proof to a run must hear of it, also where the build or the filter leaves it out.
  const isLeftOut = (proof: Listed): boolean =>
    Boolean(proof.isAdded) && !(isClaimed(proof) && selection.leaves(proof));
  for (const proof of selection.isNamed ? [] : proofs.filter(isLeftOut)) {
    const [first = OWN_GROUP] = proof.profiles;
    const message = `it is listed under ${first}, which ${isClaimed(proof) ? "the filter leaves out" : "the build does not claim"}`;
    cases.push(decided(String(proof.number), first, { verdict: "not-run", message }, proof.name));
  }
  return { cases, profiles, notes: parity.notes };
}
