import type { Picture } from "../../../conformance/game/pictures.ts";
import { type Content, markup, type Markup } from "../../../conformance/messages/markup.ts";
import type { ShownRun } from "../../../schemas/generated/types.ts";
import { isLikeReference, showBothRuns } from "./both-runs.ts";
import { drawTimeline } from "./timeline.ts";

/** What its game has drawn of each run. */
export type Drawn = ReadonlyMap<ShownRun, Picture[]>;

function showLines(title: string, values: unknown[], culprit?: number): Content {
  const lines = values.map(
    (value, index) => markup`<pre${index === culprit && markup` class="removed"`}>${JSON.stringify(value)}</pre>`,
  );
  return lines.length > 0 && markup`<details><summary>${title} (${lines.length})</summary>${lines}</details>`;
}

function showRun(run: ShownRun, pictures: Picture[], open: boolean): Markup {
  const { label, name = "This build", script, records, culprit, reference } = run;
  const views = [showBothRuns(run), drawTimeline(run), pictures.map((each) => !each.showsDifference && each.figure)];
  // The fault may lie in the state or in another script, and then these would only mislead.
  const isFolded = records.length > 0 && isLikeReference(run);
  return markup`<details${open && markup` open`}><summary>Script: <b>${label}</b></summary>${[
    pictures.map(({ figure, showsDifference }) => showsDifference && figure),
    isFolded ? markup`<details><summary>These records are the same in both runs</summary>${views}</details>` : views,
    script &&
      markup`<details><summary>The script, as JSON</summary><pre>${JSON.stringify(script, null, 1)}</pre></details>`,
    showLines(`${name}: the records, as JSON`, records, culprit),
    reference && showLines(`${reference.name ?? "The reference"}: the records, as JSON`, reference.records),
  ]}</details>`;
}

/** The most telling run is open: the one that the message starts with, else one that differs, if possible in a picture. */
export function showRuns(runs: ShownRun[], drawn: Drawn, message: string = ""): Content {
  const named = runs.find(({ label }) => message.startsWith(`${label}:`));
  const differing =
    runs.find((run) => drawn.get(run)?.some(({ showsDifference }) => showsDifference)) ??
    runs.find((run) => !isLikeReference(run));
  const telling = named ?? (runs[0]?.culprit === undefined ? (differing ?? runs[0]) : runs[0]);
  return runs.map((run) => showRun(run, drawn.get(run) ?? [], run === telling));
}
