// What a proof and a play must be. A file that jiti loads has had no type check.
import { InputError } from "../messages/input-error.ts";
import {
  COUNT,
  countUpTo,
  type Demand,
  demandMembers,
  FLAG,
  FUNCTION,
  OBJECT,
  TEXT,
  TEXTS,
} from "../messages/members.ts";
import { suggest } from "../messages/nearest.ts";
import type { Play } from "../scripts/play.ts";
import { playsOf, type Proof } from "./proof.ts";

/** As many as the protocol lets one `advance` ask for. */
export const STEP_TICKS: Demand = countUpTo(1_000_000);

const PROOF_MEMBERS = {
  number: COUNT,
  name: TEXT,
  profiles: TEXTS,
  claim: TEXT,
  rule: TEXT,
  scripts: OBJECT,
  luck: OBJECT,
  check: FUNCTION,
};

const LUCK_MEMBERS = { failed: FUNCTION, reroll: FUNCTION };

/** A point past the script's end never comes, so what was meant to happen there would be left out unseen. */
function pointsUpTo(ticks: number): Demand {
  const isPoint = (point: unknown): boolean =>
    Number.isInteger(point) && Number(point) >= 0 && !(Number(point) > ticks);
  return [
    `"every-tick", { everyTicks }, or a list of whole numbers from 0 to ${ticks}`,
    (points) => {
      if (Array.isArray(points)) return points.every(isPoint);
      const { everyTicks, ...others } = Object(points);
      return points === "every-tick" || (everyTicks > 0 && isPoint(everyTicks) && Object.keys(others).length === 0);
    },
  ];
}

export function demandProfiles(owner: string, named: readonly string[], profiles: readonly string[]): void {
  const unknown = named.find((profile) => !profiles.includes(profile));
  if (unknown !== undefined)
    throw new InputError(`${owner}: there is no profile "${unknown}"${suggest(unknown, profiles)}`);
}

export function demandPlay(owner: string, play: Play): void {
  const points = pointsUpTo(play?.script?.ticks);
  const stops = { inspectAt: points, saveAt: points, restoreAt: points, restartAt: points };
  const members = { script: OBJECT, stepTicks: STEP_TICKS, ...stops, fresh: FLAG, invalid: FLAG, needs: TEXT };
  demandMembers(owner, play, members, ["script"]);
}

/** Throws an `InputError` for a proof that is malformed, or names any profile but these. */
export function demandProof(owner: string, proof: Proof, profiles: readonly string[]): void {
  demandMembers(owner, proof, PROOF_MEMBERS, ["number", "name", "claim", "scripts", "check"]);
  if (proof.luck) demandMembers(`${owner}: luck`, proof.luck, LUCK_MEMBERS, ["failed", "reroll"]);
  const plays = playsOf(proof);
  const empty = Object.keys(proof.scripts).find((key) => !plays.some(({ name }) => name === key));
  if (plays.length === 0 || empty !== undefined)
    throw new InputError(`${owner}: scripts${empty ? `.${empty}` : ""} must hold at least one { script }`);
  for (const { label, play } of plays) demandPlay(`${owner}: scripts.${label}`, play);
  demandProfiles(owner, [...(proof.profiles ?? []), ...plays.flatMap(({ play }) => play.needs ?? [])], profiles);
}
