// A misspelt claim in a build's hello would leave its profile unjudged, and the run green.
import { distance } from "fastest-levenshtein";
import { BuildFault } from "../builds/connection.ts";
import { suggest } from "../messages/nearest.ts";
import type { Suite } from "./suite.ts";

const MAX_SLIP_CHARACTERS = 2;

function faultOfClaim(claim: string, hint: string): BuildFault {
  return new BuildFault(`the build's hello claims "${claim}", and there is no such profile${hint}`);
}

/** Refuses a claim that is nearly one of `profiles`. A build may also play other games, whose profiles are no slip. */
export function demandNoSlip(suite: Suite, claims: readonly string[], profiles: readonly string[]): void {
  const unclaimed = profiles.filter((profile) => !claims.includes(profile));
  for (const claim of claims.filter((each) => !suite.profiles.includes(each))) {
    if (unclaimed.some((profile) => distance(profile.toLowerCase(), claim.toLowerCase()) <= MAX_SLIP_CHARACTERS))
      throw faultOfClaim(claim, suggest(claim, unclaimed));
  }
}

/** With no game file, it also refuses any other claim that the built-in games do not know. */
export function demandKnownClaims(suite: Suite, claims: readonly string[]): void {
  demandNoSlip(suite, claims, suite.profiles);
  const unknown = claims.find((claim) => !suite.profiles.includes(claim));
  if (unknown !== undefined && suite.options.isDefault)
    throw faultOfClaim(unknown, "; for a game of your own, write a proofhouse.game.ts");
}
