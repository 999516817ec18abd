// One cause on the page: its rule, its rerun, its smallest case, and the other failures that it explains.
import { relative } from "node:path";
import { withSlashes } from "../../../conformance/files/slashes.ts";
import { counted } from "../../../conformance/messages/counted.ts";
import { markup, type Content, type Markup } from "../../../conformance/messages/markup.ts";
import type { CauseGroup } from "../../../conformance/report/groups.ts";
import { exitCodeOfResult } from "../../../conformance/report/report.ts";
import { type Sighting, tellOf } from "../../../conformance/report/sightings.ts";
import { labelOf, SEQUEL, titleOf } from "../../../conformance/report/wording.ts";
import type { FieldDifference, Report, Result, ResultDetail } from "../../../schemas/generated/types.ts";
import { showBalance } from "./balance.ts";
import { type Disk, ELSEWHERE, hidingPaths } from "./portable.ts";
import { readRuleText } from "./rule-text.ts";
import { type Drawn, showRuns } from "./run.ts";
import { explainOutcome } from "./terms.ts";

export const MAX_LISTED_RESULTS = 1000;
const MAX_OPEN_ROWS = 8;

export interface Setting {
  report: Report;
  drawn: Drawn;
  disk: Disk;
}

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
  return markup`<table class="sides patch"><thead><tr><th colspan="2">The change</th><th>Its pin (the test that judges it)</th></tr></thead><tbody><tr><td colspan="2">${edits}</td><td><code>${pin ?? "every test"}</code></td></tr></tbody></table>`;
}

function showRule(told: Result, { cause }: Sighting, { report, disk }: Setting): Content {
  const { rule, detail } = told;
  // A mutation's claim first spells out its patch, which is shown below.
  const claim = detail?.patches ? told.claim?.split("\n").at(-1) : told.claim;
  if (!claim && !rule) return undefined;
  const found = rule === undefined ? undefined : readRuleText(told, report.gameFile, disk);
  const place = markup`<code>${found ? hidingPaths(disk)(found.path) : rule}</code>`;
  return [
    markup`<h4>The rule</h4>`,
    claim && markup`<p class="claim">${claim}</p>`,
    cause?.name.startsWith("law ") && markup`<p class="faint">It is a law: something that holds in every fight.</p>`,
    found
      ? markup`<details open><summary>From ${place}</summary><blockquote tabindex="0">${found.text}</blockquote></details>`
      : rule && markup`<p>It is written in ${place}.</p>`,
  ];
}

/** The reader has the project, but neither what this run saved nor a `proofhouse` on the path. */
function rerunOf({ rerun, rerunAnew = rerun }: Result): string | undefined {
  return rerunAnew?.replace(/^proofhouse /, "npx proofhouse ");
}

function showRerun(result: Result, { report, disk: { project, cwd } }: Setting): Content {
  const rerun = rerunOf(result);
  if (!rerun) return undefined;
  const folder = withSlashes(relative(project, cwd));
  const where = folder ? markup`the project's folder <code>${folder}</code>` : "the project's folder";
  const gap = rerun.includes(ELSEWHERE) && ` In the place of ${ELSEWHERE}, put the folder in which you have that file.`;
  return markup`<h4>Rerun it</h4><pre class="rerun">${rerun}</pre><p class="faint">${report.build ? "Build the server, and run" : "Run"} this in ${where}.${gap}</p>`;
}

function showCase(told: Result, { report, drawn }: Setting): Content {
  const { message, detail, output, location, waiver } = told;
  const runs = detail?.runs ?? [];
  const isLoose = report.level === "behaviour" && runs.some(({ reference }) => reference && !reference.name);
  // Where the two runs stand side by side at their difference, its fields are shown there.
  const differences = runs[0]?.reference?.counterpart === undefined ? detail?.differences : undefined;
  return [
    told.outcome && markup`<p>${explainOutcome(told)}</p>`,
    message && markup`<pre>${message}</pre>`,
    differences?.length ? showDifferences(differences) : undefined,
    showPatches(detail),
    showBalance(detail?.balance),
    isLoose &&
      markup`<p class="faint">The reference is a server known to be right. At this level a build may roll its own dice, so not every difference from it is a fault.</p>`,
    showRuns(runs, drawn, message),
    output && markup`<details open><summary>The end of its output</summary><pre>${output}</pre></details>`,
    showFacts([
      ["At", location && !told.rerunAnew ? `${location.file}${location.line ? `:${location.line}` : ""}` : undefined],
      ["Waived", waiver],
    ]),
  ];
}

function showRows(title: string, rows: [result: Result, text: string | undefined][], mayOpen: boolean): Content {
  if (rows.length === 0) return undefined;
  const items = rows
    .slice(0, MAX_LISTED_RESULTS)
    .map(
      ([result, text]) =>
        markup`<li><b>${titleOf(result)}</b> <span class="faint">(${result.group})</span><pre>${text}</pre>${result.rerun && markup`<code class="faint">${rerunOf(result)}</code>`}</li>`,
    );
  const more = rows.length > items.length && markup`<p>And ${rows.length - items.length} more.</p>`;
  return markup`<details${mayOpen && rows.length <= MAX_OPEN_ROWS && markup` open`}><summary>${title} (${rows.length})</summary><ul>${items}</ul>${more}</details>`;
}

function showOthers({ others, unlike }: CauseGroup): Content {
  if (others.length === 0) return undefined;
  const sequels = others.filter(({ cause }) => cause?.sequel);
  return [
    markup`<h4>${counted(others.length, "more failure")} with this cause</h4>`,
    showRows(
      "These show something that the smallest does not",
      unlike.map(({ result, symptoms }) => [result, symptoms.join("\n")]),
      true,
    ),
    showRows(
      SEQUEL,
      sequels.map(({ result, cause }) => [result, cause!.sequel]),
      true,
    ),
    showRows(
      "All of them",
      others.map((each) => [each.result, tellOf(each).message]),
      false,
    ),
  ];
}

/** Such as `The law layers-add-up is broken`, or else the result's own heading. */
export function headingOf({ title, smallest: { result }, others }: CauseGroup): Markup {
  const count = others.length > 0 && markup` <span class="faint">(${others.length + 1} failures)</span>`;
  // A proof's name says more than the place of its rule.
  const isNamed = title !== undefined && (others.length > 0 || !title.startsWith("the rule at"));
  const text = isNamed
    ? title.replace(/^(the|a|records) /, (word) => word[0]!.toUpperCase() + word.slice(1))
    : titleOf(result);
  return markup`<span class="${toneOf(result)}">${labelOf(result)}</span> ${text}${count}`;
}

export function showCard(group: CauseGroup, anchor: string, setting: Setting): Markup {
  const { smallest, others } = group;
  const told = tellOf(smallest);
  const title = others.length > 0 ? "The smallest case" : "What happened";
  return markup`<article id="${anchor}" tabindex="-1" class="${toneOf(told) !== "bad" && toneOf(told)}"><h3>${headingOf(group)}</h3>${[
    showRule(told, smallest, setting),
    showRerun(told, setting),
    markup`<h4>${title}: ${titleOf(told)} <span class="faint">(${told.group})</span></h4>`,
    showCase(told, setting),
    showOthers(group),
  ]}</article>`;
}
