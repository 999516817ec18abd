import type { Profile } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { Disproof } from "../game/expect.ts";
import type { Plays, Proof, Runs } from "../game/proof.ts";
import type { Play } from "../scripts/play.ts";
import { runPlay, type Played } from "./run.ts";

/** What came of a proof on a build, before any verdict. It passed if `notRun`, `breach` and `thrown` are all absent. */
export interface Attempt {
  played: Played[];
  /** Why it could not be played. */
  notRun?: string;
  /** The first breach of the contract, after the label of its run. */
  breach?: string;
  /** What the proof's own check threw: a `Disproof`, unless it tripped over a breach or has a bug. */
  thrown?: unknown;
}

/** A proof's plays, each with its name in `scripts` and its label. */
export function playsOf({ scripts }: Proof): { name: string; label: string; play: Play }[] {
  return Object.entries(scripts).flatMap(([name, given]) =>
    "script" in given
      ? [{ name, label: name, play: given }]
      : given.map((play, index) => ({ name, label: `${name}[${index}]`, play })),
  );
}

/** Why a build that claims these profiles cannot be given the proof, if it cannot. */
function findUnclaimed(proof: Proof, claimed: Profile[]): string | undefined {
  const missing = proof.profiles.filter((profile) => !claimed.includes(profile));
  if (missing.length > 0) return `it needs ${missing.join(" and ")}, which the build does not claim`;
  for (const given of Object.values(proof.scripts)) {
    const needs = [given].flat().map((play) => play.needs);
    if (needs.length === 0 || needs.some((profile) => profile === undefined || claimed.includes(profile))) continue;
    return `it needs ${[...new Set(needs)].join(" or ")}, which the build does not claim`;
  }
  return undefined;
}

/** Plays a proof's scripts, then runs its check whatever the laws said. Throws a `BuildFault`. */
export async function tryProof(proof: Proof, build: Build): Promise<Attempt> {
  const { profiles } = await build.start();
  const notRun = findUnclaimed(proof, profiles);
  if (notRun) return { played: [], notRun };
  const attempt: Attempt = { played: [] };
  const runs: Record<string, unknown> = Object.fromEntries(Object.keys(proof.scripts).map((name) => [name, []]));
  for (const { name, label, play } of playsOf(proof)) {
    if (play.needs && !profiles.includes(play.needs)) continue;
    const played = await runPlay(build, play, label);
    attempt.played.push(played);
    if (played.breach) attempt.breach ??= `${label}: ${played.breach.message}`;
    if (!played.finished) return attempt;
    if (label === name) runs[name] = played.run;
    else (runs[name] as unknown[]).push(played.run);
  }
  try {
    const returned: unknown = proof.check(runs as Runs<Plays>);
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new Error(`the check of proof ${proof.number} is async, so nothing would wait for it to fail`);
    }
  } catch (error) {
    attempt.thrown = error ?? new Error("the check threw nothing");
  }
  return attempt;
}

/** The proof's own check said no, as against a law, a schema or a bug in the check. */
export function disproofOf({ thrown }: Attempt): Disproof | undefined {
  return thrown instanceof Disproof ? thrown : undefined;
}
