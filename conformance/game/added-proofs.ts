import { InputError } from "../messages/input-error.ts";
import { loadProofs } from "./load-proofs.ts";
import { demandPlayable } from "./open-suite.ts";
import { teamOrigin } from "./origin.ts";
import type { LoadedProof, Proof } from "./proof.ts";
import type { Suite } from "./suite.ts";

/** The built-in games' numbers stay below this. */
const FIRST_FREE_NUMBER = 1000;

/** Proofs that belong to no game, as `--proofs` names them. Paths are relative to the working directory. */
export async function loadAddedProofs(sources: readonly (string | Proof)[], suite: Suite): Promise<LoadedProof[]> {
  if (sources.length === 0) return [];
  const added = await loadProofs(sources, teamOrigin("."), suite.profiles);
  await demandPlayable(added, suite);
  if (added.every(({ number }) => number >= FIRST_FREE_NUMBER)) return added;
  // A run may never load the game whose number this is, and the report would then be ambiguous.
  const known = (await Promise.all((await suite.load()).map((game) => game.proofs()))).flat();
  for (const { number, file } of added) {
    const taken = known.find((proof) => proof.number === number && (file === undefined || proof.file !== file));
    if (taken) throw new InputError(`${file ?? `proof ${number}`}: number ${number} belongs to ${taken.name}`);
  }
  return added;
}
