// A game that is nearly another. Whatever it takes away or replaces is an amendment, which the certificate shows.
import type { Amendment } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { SCHEMA_PARTS } from "./definition.ts";
import type { Game, GameAmendment } from "./game.ts";
import { keptLaws } from "./kept-laws.ts";
import { sortProofs } from "./load-proofs.ts";
import type { LoadedProof } from "./proof.ts";

type Waivers = Record<string, string>;

const isNumber = (key: string): boolean => /^\d+$/.test(key);

/** A generated check is named after its game. Whether there is one of that name shows when the fights are loaded. */
function waiversOfChecks({ rules, laws }: Game, waivers: Waivers): Waivers {
  const isCheck = (key: string): boolean => key.startsWith(`${rules}-`) && !laws.some(({ name }) => name === key);
  return Object.fromEntries(Object.entries(waivers).filter(([key]) => isCheck(key)));
}

async function joinProofs(base: Game, own: Game, waivers: Waivers): Promise<LoadedProof[]> {
  const proofs = new Map((await base.proofs()).map((proof) => [proof.number, proof]));
  const added = await own.proofs();
  for (const key of Object.keys(waivers).filter(isNumber)) {
    const proof = proofs.get(Number(key));
    if (!proof) throw new InputError(`waive: ${base.rules} has no proof ${key}`);
    if (added.some(({ number }) => number === proof.number))
      throw new InputError(`waive: proof ${key} is also replaced`);
    proofs.set(proof.number, { ...proof, waiver: waivers[key] });
  }
  for (const proof of added) {
    const replaced = proofs.get(proof.number);
    proofs.set(
      proof.number,
      replaced && proof.profiles.length === 0 ? { ...proof, profiles: replaced.profiles } : proof,
    );
  }
  return sortProofs([...proofs.values()]);
}

async function listAmendments(base: Game, own: Game, waivers: Waivers): Promise<GameAmendment[]> {
  const changeTo = (key: string | number, isReplaced: boolean): Omit<Amendment, "what"> | undefined =>
    Object.hasOwn(waivers, key)
      ? { how: "waived", reason: waivers[key] }
      : isReplaced
        ? { how: "replaced" }
        : undefined;
  const replaced = new Set((await own.proofs()).map(({ number }) => number));
  const { profiles } = base;
  const amendments: GameAmendment[] = [];
  for (const { number, profiles: needed } of await base.proofs()) {
    const change = changeTo(number, replaced.has(number));
    if (change) amendments.push({ what: `proof ${number}`, ...change, profiles: needed.slice(0, 1) });
  }
  for (const { name } of base.laws) {
    const change = changeTo(
      name,
      own.laws.some((law) => law.name === name),
    );
    if (change) amendments.push({ what: `law ${name}`, ...change, profiles });
  }
  for (const part of SCHEMA_PARTS) {
    if (own.schemas[part] && base.schemas[part]) amendments.push({ what: `${part} schema`, how: "replaced", profiles });
  }
  if (own.answers && base.answers) amendments.push({ what: "answers", how: "replaced", profiles });
  for (const [name, reason] of Object.entries(waiversOfChecks(base, waivers))) {
    const needing = /-rest(ores|arts)$/.test(name) ? [SNAPSHOTS] : profiles;
    amendments.push({ what: `check ${name}`, how: "waived", reason, profiles: needing });
  }
  if (own.fights && base.fights) amendments.push({ what: "fights", how: "replaced", profiles });
  if (own.reference && base.reference)
    amendments.push({ what: "reference", how: "replaced", profiles, isParityOnly: true });
  return amendments;
}

/** `own` holds what the extending game says itself, and the profiles of both. */
export function extendGame(base: Game, own: Game, waivers: Waivers): Game {
  const waivedChecks = waiversOfChecks(base, waivers);
  const waivedLaws = Object.keys(waivers).filter((key) => !isNumber(key) && !Object.hasOwn(waivedChecks, key));
  const given = Object.entries(own).filter(([, member]) => member !== undefined);
  return {
    ...base,
    ...Object.fromEntries(given),
    schemas: { ...base.schemas, ...own.schemas },
    laws: [...keptLaws(base, own, waivedLaws), ...own.laws],
    waivedChecks,
    proofs: () => joinProofs(base, own, waivers),
    // Goldens are one reference's bytes, so they go with it.
    goldens: async () => [...(own.reference ? [] : await base.goldens()), ...(await own.goldens())],
    amendments: () => listAmendments(base, own, waivers),
  };
}
