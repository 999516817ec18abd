import { clip } from "../../../conformance/messages/clip.ts";
import { exitCodeOf } from "../../../conformance/report/report.ts";
import type { Report, Result } from "../../../schemas/generated/types.ts";
import { groupResults, labelOf, remarksOn, standingOf, tallyOf, titleOf } from "../../../conformance/report/wording.ts";
import { markup, type Content, type Markup } from "../../../conformance/messages/markup.ts";
import { type Drawn, showFacts, showInFull, showPatches, toneOf } from "./result.ts";
import { STYLE } from "./style.ts";

/** A group with more results than this, such as a long fuzz, shows only those that did not pass. */
const MAX_LISTED_RESULTS = 1000;
const MAX_CHIP_CHARACTERS = 24;
const SIGNS = { good: "✓", warn: "–", bad: "✗" };
/** The page runs no script and loads nothing, whatever a build may have put in its text. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

type Anchors = Map<Result, string>;

function showChip(result: Result, anchors: Anchors): Markup {
  const tone = toneOf(result);
  const anchor = anchors.get(result);
  const short = clip(result.id, MAX_CHIP_CHARACTERS);
  // A row of numbers reads at a glance; a name is worth its room only where it leads to a failure.
  const id = anchor || /^\d+$/.test(short) ? short : "";
  const [text, title] = [`${SIGNS[tone]} ${id}`.trim(), `${labelOf(result)} ${titleOf(result)}`];
  return anchor
    ? markup`<a class="chip ${tone}" href="#${anchor}" title="${title}">${text}</a> `
    : markup`<span class="chip ${tone}" title="${title}">${text}</span> `;
}

function showGlance({ results, certified }: Report, anchors: Anchors): Markup {
  const rows = [...groupResults(results)].map(([group, members]) => {
    const shown = members.length > MAX_LISTED_RESULTS ? members.filter((result) => anchors.has(result)) : members;
    const isCertified = certified?.profiles.some((profile) => profile === group);
    const isAmended = certified?.amended?.some(({ profile }) => profile === group);
    return markup`<tr><th scope="row">${group}</th><td>${tallyOf(members)}${isCertified && markup`: <b class="good">certified</b>`}${isAmended && markup`: <b class="warn">certified as amended</b>`}<br>${shown.map((result) => showChip(result, anchors))}</td></tr>`;
  });
  return markup`<table class="glance"><tbody>${rows}</tbody></table>`;
}

function showOthers(results: Result[]): Content {
  return [...groupResults(results)].map(([group, members]) => {
    const rows = members
      .slice(0, MAX_LISTED_RESULTS)
      .map(
        (result) =>
          markup`<tr><th class="${toneOf(result)}">${labelOf(result)}</th><td><b>${titleOf(result)}</b> ${result.claim} <span class="faint">${result.message}</span>${showPatches(result.detail)}</td></tr>`,
      );
    const more = members.length > rows.length && markup`<p>And ${members.length - rows.length} more.</p>`;
    return markup`<details><summary>${group}: ${tallyOf(members)}</summary><table><tbody>${rows}</tbody></table>${more}</details>`;
  });
}

function showProvenance({ build, level, suite, settings = {}, artifacts = [], durationSeconds }: Report): Markup {
  return showFacts([
    ["Build", build?.hello && `${build.hello.name} ${build.hello.version}`],
    ["Started as", build?.command],
    ["Level", level],
    ...Object.entries(settings).map(([name, value]): [string, string] => [name, JSON.stringify(value)]),
    ...artifacts.map(({ path, sha256 }): [string, string] => ["Artifact", `${path} SHA-256 ${sha256}`]),
    ["Proofhouse", suite.version],
    ["Suite digest", suite.digest],
    ["Took", `${durationSeconds.toFixed(1)} s`],
  ]);
}

/** The whole report as one file, with no script in it. */
export function renderPage(report: Report, drawn: Drawn): string {
  const { command, results, build } = report;
  const isExplained = (result: Result): boolean => !["pass", "not-run"].includes(standingOf(result));
  const failures = results
    .filter(isExplained)
    .sort((a, b) => Number(toneOf(b) === "bad") - Number(toneOf(a) === "bad"));
  const anchors: Anchors = new Map(failures.map((result, index) => [result, `failure-${index + 1}`]));
  const plotted = results.filter((result) => !anchors.has(result) && result.detail?.balance);
  for (const [index, result] of plotted.entries()) anchors.set(result, `odds-${index + 1}`);
  const others = results.filter((result) => !anchors.has(result));
  const subject = `${command}${build?.hello ? ` ${build.hello.name} ${build.hello.version}` : ""}`;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${subject}: ${tallyOf(results)}</title><style>${STYLE}</style></head>
<body><main><h1>${subject}: <span class="${exitCodeOf(report) === 0 ? "good" : "bad"}">${tallyOf(results)}</span></h1>
${remarksOn(report).map((remark) => (remark.includes("\n") ? markup`<pre>${remark}</pre>` : markup`<p>${remark}</p>`))}
${showGlance(report, anchors)}
${failures.length > 0 && markup`<h2>What went wrong</h2>`}
${failures.map((result) => showInFull(result, anchors.get(result)!, drawn))}
${plotted.length > 0 && markup`<h2>Where no difference was found</h2>`}
${plotted.map((result) => showInFull(result, anchors.get(result)!, drawn))}
${others.length > 0 && markup`<h2>${failures.length > 0 ? "The other results" : "The results"}</h2>`}
${showOthers(others)}
<h2>This run</h2>${showProvenance(report)}
</main></body></html>
`.text;
}
