import { counted } from "../../../conformance/messages/counted.ts";
import { markup, type Content, type Markup } from "../../../conformance/messages/markup.ts";
import { type CauseGroup, groupByCause } from "../../../conformance/report/groups.ts";
import { exitCodeOf, exitCodeOfResult } from "../../../conformance/report/report.ts";
import { groupResults, labelOf, remarksOn, standingOf, tallyOf, titleOf } from "../../../conformance/report/wording.ts";
import type { Report, Result } from "../../../schemas/generated/types.ts";
import { abridgeReport } from "../abridge.ts";
import { headingOf, MAX_LISTED_RESULTS, type Setting, showCard, showFacts, showPatches, toneOf } from "./card.ts";
import { drawRuns } from "./pictures.ts";
import { type Disk, findDisk, makePortable } from "./portable.ts";
import { STYLE } from "./style.ts";
import { COMMANDS, explainOutcome, LEVELS } from "./terms.ts";

/** The page runs no script and loads nothing, whatever a build may have put in its text. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function isCertified({ certified }: Report, name: string): boolean {
  return Boolean(certified?.profiles.includes(name) || certified?.amended?.some(({ profile }) => profile === name));
}

function verdictOf(report: Report): [words: string, tone: string] {
  const { command, results, profiles = [], certified } = report;
  const isGreen = exitCodeOf(report) === 0;
  if (command !== "certify") return [tallyOf(results), isGreen ? "good" : "bad"];
  const claimed = profiles.filter(({ claimed: isClaimed }) => isClaimed);
  const whole = claimed.filter(({ name }) => isCertified(report, name));
  if (whole.length === 0) return ["not certified", isGreen ? "warn" : "bad"];
  if (!isGreen) return ["not certified as a whole", "bad"];
  if (whole.length < claimed.length) return ["certified in part", "warn"];
  return [certified?.amended ? "certified as amended" : "certified", "good"];
}

function showOpening(report: Report, causes: CauseGroup[]): Content {
  const { command, level, results } = report;
  const isGrouped = causes.some(({ others }) => others.length > 0);
  const count = isGrouped && `, with ${counted(causes.length, "cause")}`;
  return [
    (command === "certify" || isGrouped) && markup`<p><b>${tallyOf(results)}${count}.</b></p>`,
    markup`<p class="faint">${COMMANDS[command]}${level && markup` The level says how much is demanded of the build. At the <b>${level}</b> level, ${LEVELS[level]}.`}</p>`,
    causes.length > 1 &&
      markup`<ol>${causes.map((cause, index) => markup`<li><a href="#failure-${index + 1}">${headingOf(cause)}</a></li>`)}</ol>`,
  ];
}

function showSection(title: string, groups: CauseGroup[], prefix: string, setting: Setting): Content {
  const cards = groups.map((group, index) => showCard(group, `${prefix}-${index + 1}`, setting));
  return cards.length > 0 && [markup`<h2>${title}</h2>`, cards];
}

function showResult(result: Result): Markup {
  const { claim, message, detail } = result;
  const isCalm = ["pass", "not-run"].includes(standingOf(result));
  const more = isCalm && [
    !detail?.patches && claim,
    markup` <span class="faint">${message}</span>`,
    showPatches(detail),
  ];
  return markup`<tr><th class="${toneOf(result)}">${labelOf(result)}</th><td><b>${titleOf(result)}</b> ${more}</td></tr>`;
}

function showResults(report: Report): Content {
  const meanings = [...new Set(report.results.flatMap((result) => explainOutcome(result) ?? []))];
  const folds = [...groupResults(report.results)].map(([group, members]) => {
    const rows = members.slice(0, MAX_LISTED_RESULTS).map(showResult);
    const more = members.length > rows.length && markup`<p>And ${members.length - rows.length} more.</p>`;
    const isProfile = report.profiles?.some(({ name }) => name === group);
    const standing = isCertified(report, group) ? markup`<b class="good">certified</b>` : "not certified";
    const tone = members.some((result) => toneOf(result) === "bad") && "bad";
    return markup`<details><summary><b>${group}:</b> <span class="${tone}">${tallyOf(members)}</span>${isProfile && ["; ", standing]}</summary><table><tbody>${rows}</tbody></table>${more}</details>`;
  });
  return [meanings.length > 0 && markup`<p class="faint">${meanings.join(" ")}</p>`, folds];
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

/** The whole report as one file, with no script in it and no path of this disk. `game` is the one that draws its runs. */
export async function renderPage(found: Report, game?: string, disk: Disk = findDisk()): Promise<string> {
  // A path that was cut could no longer be found.
  const report = abridgeReport(makePortable(found, disk));
  const { command, results, build } = report;
  const causes = groupByCause(results.filter((result) => exitCodeOfResult(result) > 0));
  const excused = groupByCause(results.filter((result) => result.verdict === "fail" && exitCodeOfResult(result) === 0));
  const plotted = results
    .filter(({ verdict, detail }) => ["pass", "not-run"].includes(verdict) && detail?.balance)
    .flatMap((result) => groupByCause([result]));
  const leads = [...causes, ...excused].map(({ smallest }) => smallest.result);
  const setting = { report, disk, drawn: await drawRuns(leads, game) };
  const subject = build?.hello ? `${build.hello.name} ${build.hello.version}` : undefined;
  const title = command === "certify" ? (subject ?? "The build") : [command, subject].join(" ").trim();
  const [verdict, tone] = verdictOf(report);
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}: ${verdict}</title><style>${STYLE}</style></head>
<body><main><h1>${title}: <span class="${tone}">${verdict}</span></h1>
${showOpening(report, causes)}
${showSection("What went wrong", causes, "failure", setting)}
${showSection("Where no difference was found", plotted, "odds", setting)}
<h2>All results</h2>
${remarksOn(report).map((remark) => (remark.includes("\n") ? markup`<pre>${remark}</pre>` : markup`<p>${remark}</p>`))}
${showResults(report)}
${showSection("Failures that are known or waived", excused, "excused", setting)}
<h2>This run</h2>${showProvenance(report)}
</main></body></html>
`.text;
}
