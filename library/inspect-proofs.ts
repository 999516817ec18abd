// What `list` and `explain` show.
import { findNeeds, listScripts, type Needs } from "../conformance/certify/explain.ts";
import { findProof, gatherProofs, type Listed, lookUpProof, select } from "../conformance/certify/select.ts";
import { loadAddedProofs } from "../conformance/game/added-proofs.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { SNAPSHOTS } from "../conformance/wire/profiles.ts";
import { openReferences } from "./references.ts";

/** The proofs of a suite's games and of these files, under these profiles if any is named. */
export async function listProofs(
  suite: Suite,
  files: readonly string[],
  profiles?: readonly string[],
): Promise<Listed[]> {
  const added = await loadAddedProofs(files, suite);
  const selection = await select(suite, added, { profiles });
  const games = await suite.load(profiles && selection.profiles);
  const proofs = (await gatherProofs(games, added, [])).filter(selection.leaves);
  if (proofs.length === 0) throw new InputError(`no proof is listed under ${selection.profiles.join(" or ")}`);
  return proofs;
}

/** One proof, by its number or its name. */
export async function takeProof(suite: Suite, files: readonly string[], typed: string): Promise<Listed> {
  const added = await loadAddedProofs(files, suite);
  const proof = await lookUpProof(suite, added, typed);
  if (proof.game || proof.isAdded || !proof.profiles.includes(SNAPSHOTS)) return proof;
  return findProof(await gatherProofs([], added, await suite.load()), typed);
}

export { listScripts };

/** What a proof needs of a build. It plays the proof on the game's reference, if there is one. */
export async function explainProof(suite: Suite, proof: Listed): Promise<Needs> {
  const references = openReferences();
  return findNeeds(proof, suite, references.referenceOf).finally(references.stop);
}
