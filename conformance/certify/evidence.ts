// What a failed proof comes down to, and what the HTML page shows of it.
import type { Cause, ResultDetail } from "../../schemas/generated/types.ts";
import { causeOfBreach } from "../game/cause-of-breach.ts";
import type { Disproof } from "../game/expect.ts";
import type { Proof } from "../game/proof.ts";
import type { Played } from "../game/run.ts";
import { mentionsLabel } from "../game/script-names.ts";
import { showRun } from "../game/shown-run.ts";
import { causeOfCheck } from "../report/sightings.ts";

const MAX_SHOWN_RUNS = 4;

function namedBy(disproof: Disproof | undefined, played: Played[]): Played[] {
  return played.filter(({ run }) => disproof && mentionsLabel(disproof.where, run.label));
}

/** The first run with each sort of breach. */
function firstBreaches(played: Played[]): Played[] {
  const breached = played.filter(({ breach }) => breach);
  return breached.filter((each) => each === breached.find(({ breach }) => breach!.cause === each.breach!.cause));
}

/** The runs that the failure names, or else the first few. */
export function gatherEvidence(played: Played[], disproof: Disproof | undefined): ResultDetail {
  const named = new Set([...firstBreaches(played), ...namedBy(disproof, played)]);
  const runs = (named.size > 0 ? [...named] : played).slice(0, MAX_SHOWN_RUNS).map((each) => showRun(each));
  if (!disproof) return { runs };
  const { where: field, expected, seen, demand } = disproof;
  return { runs, differences: [expected === undefined ? { field, demand, seen } : { field, expected, seen }] };
}

/** Each sort of breach, and the proof's own check unless it failed on a run that had one. An error reply has only its words. */
export function findCauses(proof: Proof, played: Played[], disproof: Disproof | undefined): Cause[] {
  const heading = { id: String(proof.number), rule: proof.rule };
  const causes = firstBreaches(played).flatMap(({ run, breach }): Cause[] => {
    const { cause, message } = breach!;
    return cause ? [{ ...causeOfBreach({ ...breach, cause }), message: `${run.label}: ${message}` }] : [];
  });
  const unfinished = played.find(({ finished, breach }) => !finished && !breach!.cause);
  if (unfinished && causes.length > 0)
    causes.push(causeOfCheck(heading, `${unfinished.run.label}: ${unfinished.breach!.message}`));
  if (!disproof) return causes;
  const named = namedBy(disproof, played);
  const { cause } = (named.length > 0 ? named : played).find(({ breach }) => breach)?.breach ?? {};
  if (cause === undefined) return [...causes, causeOfCheck(heading, disproof.message)];
  return causes.map((each) => (each.name === cause ? { ...each, sequel: disproof.message } : each));
}
