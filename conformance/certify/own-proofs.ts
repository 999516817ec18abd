import { relative } from "node:path";
import { findFiles } from "../files/find-files.ts";
import { InputError } from "../messages/input-error.ts";
import { suggest } from "../messages/nearest.ts";
import { PROFILES } from "../profiles.ts";
import { loadProofs } from "../proofs/load.ts";
import type { Proof } from "../game/proof.ts";
import { completeScript } from "../game/complete-script.ts";
import { playsOf } from "./try-proof.ts";
import { withSlashes } from "../files/slashes.ts";

/** A team's proof, with the file that it came from, if any. */
export type OwnProof = Proof & { file?: string };

/** A file written in JavaScript has had no type check. */
function findFlaw(proof: Proof): string | undefined {
  if (typeof proof?.check !== "function") return "its default export must be defineProof({…}), or a list of them";
  if (!Number.isSafeInteger(proof.number) || proof.number < 1) return "number must be a whole number from 1";
  const missing = (["name", "claim"] as const).find((key) => typeof proof[key] !== "string");
  if (missing) return `${missing} must be a string`;
  if (typeof (proof.rule ?? "") !== "string") return "rule must be a string";
  if (!Array.isArray(proof.profiles)) return "profiles must be a list, which may be empty";
  const unknown = proof.profiles.find((profile) => !PROFILES.includes(profile));
  if (unknown !== undefined) return `there is no profile "${unknown}"${suggest(String(unknown), PROFILES)}`;
  const given = Object.values(proof.scripts ?? {}).flat();
  if (given.length === 0 || !given.every((play) => play?.script))
    return "scripts must name at least one { script }, and nothing else";
  for (const { label, play } of playsOf(proof)) {
    try {
      completeScript(play.script, play.invalid);
    } catch (error) {
      return `${label}: ${(error as Error).message}`;
    }
  }
  return undefined;
}

async function importProofs(file: string): Promise<OwnProof[]> {
  const { loadUserModule } = await import("../files/user-module.ts");
  const exported = await loadUserModule(file).catch((error: Error) => {
    throw new InputError(`cannot load ${file}: ${error?.message ?? error}`);
  });
  const proofs = [exported.default].flat() as Proof[];
  if (proofs.length === 0) throw new InputError(`${file}: its list of proofs is empty`);
  return proofs.map((proof) => ({ ...proof, file }));
}

/** Imports the proofs that the files matching these patterns export. */
export async function loadOwnProofs(patterns: readonly string[]): Promise<OwnProof[]> {
  const files = new Set((await findFiles(patterns)).map((path) => withSlashes(relative(".", path))));
  const proofs: OwnProof[] = [];
  for (const file of [...files].sort()) proofs.push(...(await importProofs(file)));
  return proofs;
}

/** The built-in proofs and a team's own, by number. An own proof that is malformed is an `InputError`. */
export async function gatherProofs(ownProofs: readonly OwnProof[] = []): Promise<OwnProof[]> {
  const proofs: OwnProof[] = await loadProofs();
  for (const proof of ownProofs) {
    const taken = proofs.find(({ number }) => number === proof.number);
    const flaw =
      findFlaw(proof) ?? (taken && `number ${taken.number} belongs to ${taken.name}; Proofhouse's own stay below 1000`);
    if (flaw) throw new InputError(`${proof.file ?? `proof ${proof.number}`}: ${flaw}`);
    proofs.push(proof);
  }
  return proofs.sort((a, b) => a.number - b.number);
}
