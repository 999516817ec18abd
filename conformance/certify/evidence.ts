// Picks what the HTML page shows of a failed proof.
import type { ResultDetail, ShownRun } from "../../schemas/generated/types.ts";
import { BuildFault } from "../builds/connection.ts";
import type { Builds } from "../game/builds.ts";
import { LawFault } from "../game/checker.ts";
import type { Disproof } from "../game/expect.ts";
import { playsOf, type Proof } from "../game/proof.ts";
import { runPlay, type Played } from "../game/run.ts";
import type { Suite } from "../game/suite.ts";
import type { Finding } from "../report/cases.ts";
import type { Run } from "../scripts/play.ts";

const MAX_SHOWN_RUNS = 4;
const MAX_SHOWN_RECORDS = 120;

function isNamedBy(disproof: Disproof | undefined, { run }: Played): boolean {
  return disproof?.where.split(/[^\w[\]-]+/).includes(run.label) ?? false;
}

function lastStateOf({ states }: Run): Pick<ShownRun, "state"> {
  return states.size === 0 ? {} : { state: [...states.values()].at(-1) };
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
    ...lastStateOf(run),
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

/** Puts beside each shown run what the reference makes of its script. It explains a verdict, and never changes one. */
export async function addReferenceRuns(finding: Finding, proof: Proof, builds: Builds, suite: Suite): Promise<void> {
  for (const shown of finding.detail?.runs ?? []) {
    const play = playsOf(proof).find(({ label }) => label === shown.label)?.play;
    if (!play) continue;
    const game = await suite.gameOf(play.script);
    const reference = builds.referenceOf(game);
    // A team's reference is slow to start, and its way of playing changes no record.
    const plain = { ...play, fresh: undefined, restartAt: undefined, restoreAt: undefined, saveAt: undefined };
    const played = await (reference && runPlay(reference, game, plain, shown.label))?.catch((error: unknown) => {
      if (!(error instanceof BuildFault || error instanceof LawFault)) throw error;
    });
    if (!played?.finished) continue;
    const ticks = shown.records.map(({ tick }) => Number(tick));
    const [first, last] = shown.recordsLeftOut ? [Math.min(...ticks), Math.max(...ticks)] : [0, Infinity];
    const records = played.run.records.filter(({ tick }) => tick >= first && tick <= last).slice(0, MAX_SHOWN_RECORDS);
    shown.reference = { records, ...lastStateOf(played.run) };
  }
}
