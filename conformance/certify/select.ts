import type { Game } from "../game/game.ts";
import { sortProofs } from "../game/load-proofs.ts";
import type { LoadedProof } from "../game/proof.ts";
import { makeSnapshotProofs } from "../game/snapshot-proofs.ts";
import type { Suite } from "../game/suite.ts";
import { InputError } from "../messages/input-error.ts";
import { suggest } from "../messages/nearest.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { type CheckName, checksNear } from "./generated/names.ts";

export interface Filter {
  /** Only the proofs listed under these. The build must claim them. */
  profiles?: readonly string[];
  /** Only these, by number or name, and these generated checks. The build must claim what they need. */
  proofs?: readonly (number | string)[];
}

/** A proof, and where it belongs. */
export interface Listed extends LoadedProof {
  /** Absent for the snapshot proofs, and for those that were added to the run. */
  game?: Game;
  /** It is no game's: `--proofs` or the library added it to the run. */
  isAdded?: boolean;
}

const keyOf = (typed: number | string): string => String(typed).trim().toLowerCase();

function matches(typed: number | string): (proof: LoadedProof) => boolean {
  const key = keyOf(typed);
  return ({ number, name }) => (/^\d+$/.test(key) ? number === Number(key) : name.toLowerCase() === key);
}

/** A proof by its number, or its name in any letter case. The error names the nearest one. */
export function findProof<Each extends LoadedProof>(proofs: readonly Each[], typed: number | string): Each {
  const found = proofs.find(matches(typed));
  if (found) return found;
  const key = String(typed).trim();
  const names = proofs.map(({ name }) => name);
  if (!/^\d+$/.test(key)) throw new InputError(`there is no proof named "${typed}"${suggest(key, names)}`);
  const [nearest] = proofs.toSorted((a, b) => Math.abs(a.number - Number(key)) - Math.abs(b.number - Number(key)));
  throw new InputError(
    `there is no proof ${key}${nearest ? `; the nearest is ${nearest.number} ${nearest.name}` : ""}`,
  );
}

/** The proofs of some games, those of `snapshots` on the scripts of `played`, and the added ones, by number. */
export async function gatherProofs(
  games: readonly Game[],
  added: readonly LoadedProof[] = [],
  played: readonly Game[] = games,
): Promise<Listed[]> {
  const ofGames = await Promise.all(
    games.map(async (game) => (await game.proofs()).map((proof) => ({ ...proof, game }))),
  );
  const known = ofGames.flat();
  // A glob may also match the files of a game's own proofs.
  const isNew = ({ file, number }: LoadedProof): boolean =>
    file === undefined || !known.some((proof) => proof.file === file && proof.number === number);
  const others = added.filter(isNew).map((proof) => ({ ...proof, isAdded: true }));
  return sortProofs([...known, ...(await makeSnapshotProofs(played, others)), ...others]);
}

/** Every proof of a suite. */
export async function allProofsOf(suite: Suite): Promise<Listed[]> {
  return gatherProofs(await suite.load());
}

/** A proof of any game, which loads no more games than it takes to find it. */
export async function lookUpProof(
  suite: Suite,
  added: readonly LoadedProof[],
  typed: number | string,
): Promise<Listed> {
  const inHand = (await gatherProofs([], added)).find(matches(typed));
  if (inHand) return inHand;
  const likely = suite.entries.filter((entry) => entry.seemsToHaveProof?.(keyOf(typed)));
  for (const entry of new Set([...likely, ...suite.entries])) {
    const game = await entry.load();
    const proof = (await game.proofs()).find(matches(typed));
    if (proof) return { ...proof, game };
  }
  return findProof(await gatherProofs(await suite.load(), added), typed);
}

/** A generated check by its name in any letter case, or else a proof. */
export async function lookUp(
  suite: Suite,
  added: readonly LoadedProof[],
  typed: number | string,
): Promise<Listed | CheckName> {
  const [near, key] = [await checksNear(suite, typed), keyOf(typed)];
  const check = near.find(({ id }) => id.toLowerCase() === key);
  if (check) return check;
  return lookUpProof(suite, added, typed).catch((error: unknown) => {
    if (near.length === 0 || !(error instanceof InputError)) throw error;
    throw new InputError(
      `there is no check named "${typed}"; those of its game are ${near.map(({ id }) => id).join(", ")}`,
    );
  });
}

/** A filter whose every part matches something. */
export interface Selection {
  profiles: string[];
  named: Listed[];
  checks: CheckName[];
  /** It names proofs or checks, and so leaves nothing else. */
  isNamed: boolean;
  /** The profiles that the build must claim for it. */
  askedFor: string[];
  leaves(proof: Listed): boolean;
}

/** Checks a filter. Any part of it that matches nothing is an `InputError`. */
export async function select(suite: Suite, added: readonly LoadedProof[], filter: Filter): Promise<Selection> {
  const profiles = (filter.profiles ?? []).map((typed) => suite.findProfile(typed));
  const [named, checks]: [Listed[], CheckName[]] = [[], []];
  for (const typed of filter.proofs ?? []) {
    const found = await lookUp(suite, added, typed);
    if ("number" in found) named.push(found);
    else checks.push(found);
  }
  const isNamed = named.length + checks.length > 0;
  // A proof with no profile belongs to every profile of its game.
  const isListed = ({ profiles: [first], game }: Listed): boolean =>
    profiles.length === 0 || (first ? [first] : (game?.profiles ?? profiles)).some((each) => profiles.includes(each));
  const stray = named.find((proof) => !isListed(proof));
  if (stray) throw new InputError(`proof ${stray.number} is not listed under ${profiles.join(" or ")}`);
  const asked = [...profiles, ...named.flatMap((proof) => proof.profiles)];
  return {
    profiles,
    named,
    checks,
    isNamed,
    askedFor: suite.profiles.filter((profile) => asked.includes(profile)),
    leaves: (proof) => isListed(proof) && (!isNamed || named.some(({ number }) => number === proof.number)),
  };
}

/** The proofs that a run must know of, for a build that has these profiles. No other game is loaded. */
export async function proofsInReach(
  suite: Suite,
  added: readonly LoadedProof[],
  { profiles, named, checks, isNamed, askedFor }: Selection,
  claimed: readonly string[],
): Promise<{ games: Game[]; played: Game[]; proofs: Listed[] }> {
  const ofNamed = [...named, ...checks].flatMap(({ game }) => game?.profiles ?? []);
  const wanted = profiles.length > 0 || isNamed ? [...askedFor, ...ofNamed] : claimed;
  // A proof with no profile runs on any build of its game, and where there is one game, every build is of it.
  const games = await suite.load(suite.entries.length === 1 ? undefined : wanted);
  const played = wanted.includes(SNAPSHOTS) ? await suite.load(claimed) : [];
  return { games, played, proofs: await gatherProofs(games, added, played) };
}
