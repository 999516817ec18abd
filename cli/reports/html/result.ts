import { exitCodeOfResult } from "../../../conformance/report/report.ts";
import type { FieldDifference, Result, ResultDetail, ShownRun } from "../../../schemas/generated/types.ts";
import { labelOf, rulePathOf, titleOf } from "../../../conformance/report/wording.ts";

import { markup, type Content, type Markup } from "../../../conformance/messages/markup.ts";
import type { Picture } from "../../../conformance/game/pictures.ts";
import { showBalance } from "./balance.ts";
import { drawTimeline } from "./timeline.ts";

/** What its game has drawn of each run. */
export type Drawn = ReadonlyMap<ShownRun, Picture[]>;

/** The class that colours a result. */
export function toneOf(result: Result): "good" | "warn" | "bad" {
  return exitCodeOfResult(result) > 0 ? "bad" : result.verdict === "pass" ? "good" : "warn";
}

/** Terms and their values; one with no value is left out. */
export function showFacts(facts: [term: string, value: string | undefined][]): Markup {
  return markup`<dl>${facts.map(([term, value]) => value && markup`<dt>${term}</dt><dd><code>${value}</code></dd>`)}</dl>`;
}

function showValue(value: unknown): string {
  return value === undefined ? "(absent)" : JSON.stringify(value);
}

function showDifferences(differences: FieldDifference[]): Markup {
  const rows = differences.map(
    ({ field, expected, demand, seen }) =>
      markup`<tr><th scope="row"><code>${field}</code></th><td class="added"><pre>${demand ?? showValue(expected)}</pre></td><td class="removed"><pre>${showValue(seen)}</pre></td></tr>`,
  );
  return markup`<table class="sides"><thead><tr><th>Field</th><th>Expected</th><th>Seen</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** A mutation's patches beside its pin. */
export function showPatches({ patches, pin }: ResultDetail = {}): Content {
  if (!patches) return undefined;
  const edits = patches.map(
    ({ file, line, before, after }) =>
      markup`<code>${file}${line && `:${line}`}</code><pre class="removed">${before.replace(/^/gm, "− ")}</pre><pre class="added">${after.replace(/^/gm, "+ ")}</pre>`,
  );
  return markup`<table class="sides patch"><thead><tr><th colspan="2">Patch</th><th>Pin</th></tr></thead><tbody><tr><td colspan="2">${edits}</td><td><code>${pin ?? "every test"}</code></td></tr></tbody></table>`;
}

function showLines(title: string, values: unknown[], culprit?: number): Markup {
  const lines = values.map(
    (value, index) => markup`<pre${index === culprit && markup` class="removed"`}>${JSON.stringify(value)}</pre>`,
  );
  return markup`<details><summary>${title}</summary>${lines}</details>`;
}

function showRun(run: ShownRun, pictures: Picture[], open: boolean): Markup {
  const { label, script, records, recordsLeftOut, culprit, reference } = run;
  return markup`<details${open && markup` open`}><summary>Script <b>${label}</b></summary>${[
    pictures.map(({ figure, showsDifference }) => showsDifference && figure),
    drawTimeline(run),
    pictures.map(({ figure, showsDifference }) => !showsDifference && figure),
    script &&
      markup`<details><summary>The script, as JSON</summary><pre>${JSON.stringify(script, null, 1)}</pre></details>`,
    showLines(
      `The records (${records.length}${recordsLeftOut ? ` of ${records.length + recordsLeftOut}` : ""})`,
      records,
      culprit,
    ),
    reference && showLines(`The reference's records (${reference.records.length})`, reference.records),
  ]}</details>`;
}

/** The most telling run is open: one with a record at fault, else one with a difference drawn, else the first. */
function showRuns(runs: ShownRun[], drawn: Drawn): Content {
  const differing = runs.find((run) => drawn.get(run)?.some(({ showsDifference }) => showsDifference));
  const telling = runs[0]?.culprit === undefined ? (differing ?? runs[0]) : runs[0];
  return runs.map((run) => showRun(run, drawn.get(run) ?? [], run === telling));
}

/** Everything known about a result that did not pass, or that has plots. */
export function showInFull(result: Result, anchor: string, drawn: Drawn): Markup {
  const { group, claim, message, detail, output, location, rule, rerun } = result;
  return markup`<article id="${anchor}" tabindex="-1" class="${toneOf(result) !== "bad" && toneOf(result)}"><h3><span class="${toneOf(result)}">${labelOf(result)}</span> ${titleOf(result)} <span class="faint">(${group})</span></h3>${[
    claim && markup`<p>${claim}</p>`,
    message && markup`<pre>${message}</pre>`,
    detail?.differences?.length ? showDifferences(detail.differences) : undefined,
    showPatches(detail),
    showBalance(detail?.balance),
    showRuns(detail?.runs ?? [], drawn),
    output && markup`<details open><summary>The end of its output</summary><pre>${output}</pre></details>`,
    showFacts([
      ["At", location && `${location.file}${location.line ? `:${location.line}` : ""}`],
      ["Rule", rule && rulePathOf(result)],
      ["Waived", result.waiver],
      ["Rerun", rerun],
    ]),
  ]}</article>`;
}
