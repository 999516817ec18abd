import { type Certification, certifyBuild } from "../conformance/certify/certify.ts";
import { loadAddedProofs } from "../conformance/game/added-proofs.ts";
import type { Proof } from "../conformance/game/proof.ts";
import { openSuite } from "../conformance/games/index.ts";
import { demandMembers, either, LIST, oneOf, TEXT, TEXTS } from "../conformance/messages/members.ts";
import type { Report } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions, LEVELS, SHARE_MEMBERS } from "./options.ts";

export interface CertifyOptions extends BuildOptions, Omit<Certification, "added"> {
  /** Proofs to run beside the game's, or globs of the files that export them. */
  ownProofs?: readonly (Proof | string)[];
}

const MEMBERS = {
  ...BUILD_MEMBERS,
  ...SHARE_MEMBERS,
  level: oneOf(LEVELS),
  profiles: TEXTS,
  proofs: LIST,
  ownProofs: LIST,
  knownFailing: either(TEXT, LIST),
  artifacts: TEXTS,
};

/**
 * Runs the proofs on a build, and prints nothing. A build that fails gives a report all the same: ask `exitCodeOf`.
 * Bad options reject with an `InputError`.
 */
export async function certify(options: CertifyOptions): Promise<Report> {
  demandMembers("certify's argument", options, MEMBERS, ["build"]);
  const suite = await openSuite(options.game);
  const added = await loadAddedProofs(options.ownProofs ?? [], suite);
  return judgeBuild(options, suite, (builds) => certifyBuild(builds, suite, { ...options, added }));
}
