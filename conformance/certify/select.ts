import type { Profile } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";
import { suggest } from "../messages/nearest.ts";
import { PROFILES } from "../profiles.ts";
import type { Proof } from "../game/proof.ts";

export interface Filter {
  /** Only the proofs listed under these. The build must claim them. */
  profiles?: readonly string[];
  /** Only these, by number or name. The build must claim what they need. */
  proofs?: readonly (number | string)[];
}

/** The proofs that a filter leaves, and the profiles that it thereby asks for. */
export interface Selection {
  proofs: Proof[];
  askedFor: Profile[];
  /** The profiles that the filter names itself, and whether it names proofs. */
  profiles: Profile[];
  namesProofs: boolean;
}

/** A proof by its number, or its name in any letter case. The error names the nearest one. */
export function findProof(proofs: Proof[], typed: number | string): Proof {
  const key = String(typed).trim().toLowerCase();
  const isNumber = /^\d+$/.test(key);
  const found = proofs.find(({ number, name }) => (isNumber ? number === Number(key) : name.toLowerCase() === key));
  if (found) return found;
  if (!isNumber)
    throw new InputError(
      `there is no proof named "${typed}"${suggest(
        key,
        proofs.map(({ name }) => name),
      )}`,
    );
  const [nearest] = proofs.toSorted((a, b) => Math.abs(a.number - Number(key)) - Math.abs(b.number - Number(key)));
  throw new InputError(
    `there is no proof ${key}${nearest ? `; the nearest is ${nearest.number} ${nearest.name}` : ""}`,
  );
}

export function findProfile(typed: string): Profile {
  const found = PROFILES.find((profile) => profile === typed.trim().toLowerCase());
  if (!found) throw new InputError(`there is no profile "${typed}"${suggest(typed, PROFILES)}`);
  return found;
}

/** Applies a filter. Any part of it that matches nothing is an `InputError`. */
export function selectProofs(all: Proof[], filter: Filter): Selection {
  const profiles = (filter.profiles ?? []).map(findProfile);
  const named = (filter.proofs ?? []).map((typed) => findProof(all, typed));
  const isListed = (proof: Proof): boolean => profiles.length === 0 || profiles.includes(proof.profiles[0]!);
  const stray = named.find((proof) => !isListed(proof));
  if (stray) throw new InputError(`proof ${stray.number} is not listed under ${profiles.join(" or ")}`);
  const empty = profiles.find((profile) => !all.some((proof) => proof.profiles[0] === profile));
  if (empty) throw new InputError(`no proof is listed under ${empty}`);
  const asked = [...profiles, ...named.flatMap((proof) => proof.profiles)];
  return {
    proofs: all.filter((proof) => isListed(proof) && (named.length === 0 || named.includes(proof))),
    askedFor: PROFILES.filter((profile) => asked.includes(profile)),
    profiles,
    namesProofs: named.length > 0,
  };
}
