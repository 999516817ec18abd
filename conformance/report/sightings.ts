// Takes failures apart into one sighting for each cause, with what only the whole run can show.
import type { Cause, Result } from "../../schemas/generated/types.ts";

/** A failure, as far as one of its causes goes. */
export interface Sighting {
  result: Result;
  cause: Cause | undefined;
}

/** The proof's own check as a cause. Proofs of one rule are told together, each with what it saw. */
export function causeOfCheck({ id, rule }: Pick<Result, "id" | "rule">, message: string): Cause {
  return { name: rule ? `rule ${rule}` : `proof ${id}`, message, symptoms: [message] };
}

/** Records that are not the expected ones, where no rule is known to be broken. */
export function isDifference({ cause }: Sighting): boolean {
  return /^(changed|reordered|missing|extra) /.test(cause?.name ?? "");
}

function isAboutField({ cause }: Sighting): boolean {
  return /^changed \S+ \//.test(cause?.name ?? "");
}

/** One wrong field drags others along in some fights. So a record goes under its field that differs most often. */
function underCommonestField(sightings: Sighting[]): Sighting[] {
  const counts = new Map<string, number>();
  for (const symptom of sightings.filter(isAboutField).flatMap(({ cause }) => cause!.symptoms ?? []))
    counts.set(symptom, (counts.get(symptom) ?? 0) + 1);
  return sightings.map((sighting) => {
    if (!isAboutField(sighting)) return sighting;
    const cause = sighting.cause!;
    const [name = cause.name] = (cause.symptoms ?? []).toSorted((a, b) => counts.get(b)! - counts.get(a)!);
    return { ...sighting, cause: { ...cause, name } };
  });
}

/**
 * A check that fails in a fight with a breach mostly follows from it. It is a cause of its own where its fight strays
 * from the reference in a way that no fight with only the breach does. Those show the bug, and the build's own dice.
 */
function withChecksApart(sightings: Sighting[]): Sighting[] {
  const strays = ({ cause }: Sighting): string[] => cause?.strays ?? [];
  const usual = new Map<string, Set<string>>();
  for (const name of new Set(sightings.flatMap(({ cause }) => (cause?.sequel ? [cause.name] : []))))
    usual.set(name, new Set(sightings.filter(({ cause }) => cause?.name === name && !cause.sequel).flatMap(strays)));
  return sightings.flatMap((sighting) => {
    const { sequel, ...cause } = sighting.cause ?? { name: "" };
    const known = usual.get(cause.name);
    const { result } = sighting;
    if (!sequel || !known?.size || strays(sighting).every((stray) => known.has(stray))) return [sighting];
    if (result.rule !== undefined && result.rule === sighting.cause!.rule) return [sighting];
    return [
      { result, cause },
      { result, cause: causeOfCheck(result, sequel) },
    ];
  });
}

export function sightingsOf(result: Result): Sighting[] {
  return (result.causes?.length ? result.causes : [undefined]).map((cause) => ({ result, cause }));
}

export function findSightings(failures: readonly Result[]): Sighting[] {
  return withChecksApart(underCommonestField(failures.flatMap(sightingsOf)));
}

/** Whether it is of the cause that the result's message and its first run show. */
export function isChief({ result, cause }: Sighting): boolean {
  return cause?.message === result.causes?.[0]?.message;
}

/** The result with the claim, the rule and the message of one cause. */
export function tellOf(sighting: Sighting): Result {
  const { result, cause } = sighting;
  if (!cause) return result;
  const { message = "" } = result;
  const own = cause.message ?? "";
  const whole = message.includes(own) ? message : `${message}\n${own}`;
  return {
    ...result,
    ...(cause.claim !== undefined && { claim: cause.claim, rule: cause.rule }),
    message: isChief(sighting) ? whole : own,
  };
}
