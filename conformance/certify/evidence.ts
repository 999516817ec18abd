// Picks what the HTML page shows of a failed proof.
import type { ResultDetail, ShownRun } from "../../schemas/generated/types.ts";
import type { Disproof } from "../proofs/expect.ts";
import type { Played } from "./run.ts";

const MAX_SHOWN_RUNS = 4;
const MAX_SHOWN_RECORDS = 120;

function isNamedBy(disproof: Disproof | undefined, { run }: Played): boolean {
  return disproof?.where.split(/[^\w[\]-]+/).includes(run.label) ?? false;
}

function showRun({ play, run, breach }: Played): ShownRun {
  const culprit = breach?.culprit;
  const first = Math.max(0, (culprit ?? 0) - MAX_SHOWN_RECORDS / 2);
  const records = run.records
    .slice(first, first + MAX_SHOWN_RECORDS)
    .map((record: unknown) =>
      typeof record === "object" && record && !Array.isArray(record) ? { ...record } : { record },
    );
  return {
    label: run.label,
    // One that is wrong on purpose may not fit the report's schema.
    ...(!play.invalid && { script: run.script }),
    records,
    ...(records.length < run.records.length && { recordsLeftOut: run.records.length - records.length }),
    ...(culprit !== undefined && { culprit: culprit - first }),
  };
}

/** The runs that the failure names, or else the first few. */
export function gatherEvidence(played: Played[], disproof: Disproof | undefined): ResultDetail {
  const named = new Set([
    ...played.filter(({ breach }) => breach).slice(0, 1),
    ...played.filter((each) => isNamedBy(disproof, each)),
  ]);
  const runs = (named.size > 0 ? [...named] : played).slice(0, MAX_SHOWN_RUNS).map(showRun);
  if (!disproof) return { runs };
  const { where: field, expected, seen, demand } = disproof;
  return { runs, differences: [expected === undefined ? { field, demand, seen } : { field, expected, seen }] };
}
