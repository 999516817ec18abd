import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { parseRules } from "../compare/rules.ts";
import { findFiles } from "../files/find-files.ts";
import { withSlashes } from "../files/slashes.ts";
import { InputError } from "../messages/input-error.ts";
import { blaming } from "../messages/members.ts";
import { isMeantAsTape } from "../tapes/tape.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { withRules } from "./with-rules.ts";
import { demandDefinition, type GameDefinition, SCHEMA_PARTS } from "./definition.ts";
import { deriveGame } from "./derive-game.ts";
import { findRepeat } from "./find-repeat.ts";
import { extendGame } from "./extend-game.ts";
import type { Game, Golden } from "./game.ts";
import { loadProofs, sortProofs } from "./load-proofs.ts";
import { locate, type Origin, shownPath } from "./origin.ts";
import type { LoadedProof } from "./proof.ts";
import { loadGameSchema } from "./schemas.ts";

/** Does some work when first asked, and only then. */
export function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | undefined;
  return () => (result ??= work());
}

async function loadSchemas({ schemas = {} }: GameDefinition, origin: Origin): Promise<Game["schemas"]> {
  const loaded: Game["schemas"] = {};
  for (const part of SCHEMA_PARTS) {
    if (schemas[part] === undefined) continue;
    const path = locate(origin, schemas[part]);
    if (!existsSync(path)) throw new InputError(`schemas.${part}: there is no file ${shownPath(path)}`);
    loaded[part] = await blaming(`schemas.${part}`, () => loadGameSchema(path, part));
  }
  return loaded;
}

async function findGoldens({ goldens = [] }: GameDefinition, origin: Origin): Promise<Golden[]> {
  const patterns = [goldens].flat().map((pattern) => shownPath(locate(origin, pattern)));
  return (await findFiles(patterns, isMeantAsTape)).map((file) => {
    const near = withSlashes(relative(origin.folder, file));
    return { name: near.startsWith("../") ? basename(file) : near, path: resolve(file) };
  });
}

/** Loads a definition, onto the game that it extends if it names one. An `InputError` names the member at fault. */
export async function loadGame(
  definition: GameDefinition,
  origin: Origin,
  loadBase: (rules: string) => Promise<Game>,
): Promise<Game> {
  demandDefinition(definition);
  const base =
    definition.extends === undefined ? undefined : await blaming("extends", () => loadBase(definition.extends!));
  const { rules = base!.rules, profiles: named = [], laws = [], reference } = definition;
  const amended = base?.rules === rules ? base : undefined;
  const isProfileImplied = !amended && named.length === 0;
  const profiles = isProfileImplied ? [rules] : [...(amended?.profiles ?? []), ...named];
  const repeated = findRepeat(profiles);
  if (repeated !== undefined) throw new InputError(`profiles: "${repeated}" is there twice`);

  if (reference && "module" in reference && !existsSync(resolve(origin.folder, reference.module)))
    throw new InputError(`reference: there is no file ${shownPath(resolve(origin.folder, reference.module))}`);

  async function loadOwnProofs(): Promise<LoadedProof[]> {
    const proofs = await loadProofs([definition.proofs ?? []].flat(), origin, [...profiles, SNAPSHOTS]);
    return sortProofs(proofs).map((proof) =>
      isProfileImplied && proof.profiles.length === 0 ? { ...proof, profiles } : proof,
    );
  }

  const { answers, fights, snapshotPlays, pictures, decoy, stepTicks } = definition;
  const own: Game = {
    rules,
    profiles,
    isProfileImplied,
    schemas: await loadSchemas(definition, origin),
    laws,
    answers,
    fights,
    snapshotPlays,
    pictures,
    decoy,
    stepTicks,
    reference: reference && { choice: reference, folder: origin.folder },
    proofs: once(() => blaming("proofs", loadOwnProofs)),
    goldens: once(() => blaming("goldens", () => findGoldens(definition, origin))),
    amendments: async () => [],
  };
  const twice = findRepeat(laws.map(({ name }) => name));
  if (twice !== undefined) throw new InputError(`laws: two are named "${twice}"`);
  const { waive = {}, compare } = definition;
  if (amended) return withRules(extendGame(amended, own, waive), parseRules(compare));
  return withRules(base ? deriveGame(base, own, Object.keys(waive)) : own, parseRules(compare));
}
