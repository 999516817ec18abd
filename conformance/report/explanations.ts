// Finds the failure that explains another, so that proofs, laws and differences of one bug are told together.
import { SNAPSHOTS } from "../wire/profiles.ts";
import { isDifference, type Sighting } from "./sightings.ts";

/** The first sighting that has each key. */
function firstBy(sightings: Sighting[], keysOf: (sighting: Sighting) => string[]): Map<string, Sighting> {
  return new Map(sightings.toReversed().flatMap((each) => keysOf(each).map((key) => [key, each] as const)));
}

/** A proof's own check held, and only its bytes were wrong. Tapes and fights have no claim in their cause. */
function isOfProofThatHeld(sighting: Sighting): boolean {
  return isDifference(sighting) && sighting.cause!.claim !== undefined && sighting.result.group !== SNAPSHOTS;
}

/**
 * A difference goes with the failed proof that shows it too, and a proof with the broken law that cites its rule.
 * Any other sighting explains itself.
 */
export function explainAmong(sightings: Sighting[]): (sighting: Sighting) => Sighting {
  const lawOfRule = firstBy(sightings, ({ cause }) => (cause?.rule ? [cause.rule] : []));
  const proofOfDifference = firstBy(sightings, ({ cause }) => cause?.departures ?? []);
  // Other dice show in every proof, failed or not, and must not hide behind one that fails for another reason.
  for (const { cause } of sightings.filter(isOfProofThatHeld))
    for (const symptom of cause!.symptoms ?? []) proofOfDifference.delete(symptom);

  return (sighting) => {
    const proof = (sighting.cause && proofOfDifference.get(sighting.cause.name)) ?? sighting;
    const { result, cause } = proof;
    const rule = cause?.name.startsWith("rule ") ? result.rule : undefined;
    return (rule && lawOfRule.get(rule)) || proof;
  };
}
