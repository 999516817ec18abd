// Sorts failures by their cause, so that one bug is told once. It reads only the results, so shards and jobs agree.
import type { Cause, Result } from "../../schemas/generated/types.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { explainAmong } from "./explanations.ts";
import { findSightings, isChief, isDifference, type Sighting } from "./sightings.ts";

export interface CauseGroup {
  /** Such as `the law layers-add-up is broken`. Absent where the failures only say the same thing. */
  title: string | undefined;
  smallest: Sighting;
  others: Sighting[];
  /** Those of the others that show something which no smaller one does, and so may be another bug. */
  unlike: (Sighting & { symptoms: string[] })[];
}

const TITLES: [name: RegExp, title: string][] = [
  [/^(law|relation) (.+)/, "the $1 $2 is broken"],
  [/^rule (.+)/, "the rule at $1 is broken"],
  [/^schema$/, "the schema is broken"],
  [/^schema (.+)/, "the schema is broken at $1"],
  [/^changed (\S+) (\/.*)/, "$1 records differ in $2"],
  [/^changed (\S+) to (\S+)$/, "a $2 record comes in the place of a $1"],
  [/^reordered .+/, "records come in the wrong order"],
  [/^missing (\S+)$/, "a $1 record is missing"],
  [/^extra (\S+)$/, "a $1 record is one too many"],
];

function titleOfCause({ name }: Cause): string {
  const [pattern, title] = TITLES.find(([each]) => each.test(name)) ?? [];
  return pattern ? name.replace(pattern, title!) : name;
}

/** An error reply, a crash or a hang has no cause but its words, whichever script met it. */
function keyOfWords(result: Result): string | Result {
  const { verdict, outcome, message = "", output = "", detail } = result;
  const withoutNumbers = (text: string): string => text.replaceAll(/\d+/g, "0").replace("ticks 0 to 0", "tick 0");
  // Each mutation and each figure is a finding of its own, however like the next it reads.
  const isAlone = outcome ? outcome !== "control-red" : detail?.differences || detail?.balance || result.isBadInput;
  if (isAlone || message === "") return result;
  const deed = /(?:^|[,:] )(the build [^]*)/m.exec(message)?.[1];
  const words = deed === undefined ? message : withoutNumbers(deed);
  return JSON.stringify([verdict, words, verdict === "fail" ? "" : withoutNumbers(output)]);
}

function keyOf({ result, cause }: Sighting): string | Result {
  if (!cause) return keyOfWords(result);
  // One wrong sort swaps every pair of kinds.
  if (cause.name.startsWith("reordered ")) return "reordered";
  // One law may hold a build to many sentences of the rules.
  return /^(law|relation) /.test(cause.name) ? `${cause.name}\n${cause.claim}` : cause.name;
}

/** How much there is to read: the message, the script, and the records that came of it. */
function sizeOf({ result: { detail, message = "" } }: Sighting): number {
  const run = detail?.runs?.[0];
  if (!run?.script) return Number.MAX_SAFE_INTEGER;
  const { script, records, recordsLeftOut = 0 } = run;
  const recordSize = JSON.stringify(records).length / Math.max(1, records.length);
  return message.length + JSON.stringify(script).length + script.ticks + recordSize * (records.length + recordsLeftOut);
}

function symptomsOf({ result, cause }: Sighting): string[] {
  if (cause?.symptoms) return cause.symptoms;
  // The name of a schema's cause has the field, and not the kind.
  const run = cause?.name.startsWith("schema") && isChief({ result, cause }) ? result.detail?.runs?.[0] : undefined;
  const kind = run?.records[run.culprit ?? -1]?.kind;
  return typeof kind === "string" ? [`in a ${kind} record`] : [];
}

/** The lowest leads. A law quotes the very sentence that is broken, and a snapshot proof would point at restores. */
function rankOf(sighting: Sighting): number {
  if (isDifference(sighting)) return sighting.result.group === SNAPSHOTS ? 3 : 2;
  return sighting.cause?.rule === undefined ? 1 : 0;
}

function groupOf(sightings: Sighting[]): CauseGroup {
  const sizes = new Map(sightings.map((each) => [each, sizeOf(each)]));
  const bySize = sightings.toSorted((a, b) => sizes.get(a)! - sizes.get(b)!);
  const smallest = bySize.reduce((lead, each) => (rankOf(each) < rankOf(lead) ? each : lead));
  const known = new Set(symptomsOf(smallest));
  const unlike: CauseGroup["unlike"] = [];
  for (const sighting of bySize) {
    const symptoms = symptomsOf(sighting).filter((symptom) => !known.has(symptom));
    for (const symptom of symptoms) known.add(symptom);
    if (symptoms.length > 0) unlike.push({ ...sighting, symptoms });
  }
  const others = sightings.filter((each) => each !== smallest);
  return { title: smallest.cause && titleOfCause(smallest.cause), smallest, others, unlike };
}

/** Mere differences come last, and otherwise the largest group first. A failure with several causes is in each group. */
export function groupByCause(failures: readonly Result[]): CauseGroup[] {
  const groups = new Map<string | Result, Sighting[]>();
  const sightings = findSightings(failures);
  const explain = explainAmong(sightings);
  for (const sighting of sightings) {
    const key = keyOf(explain(sighting));
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(sighting);
  }
  return [...groups.values()]
    .map(groupOf)
    .sort(
      (a, b) =>
        Number(isDifference(a.smallest)) - Number(isDifference(b.smallest)) || b.others.length - a.others.length,
    );
}
