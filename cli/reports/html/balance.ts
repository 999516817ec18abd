// Both builds' distributions. The bars are boxes and not a drawing, so that their labels keep their size on a phone.
import { chiefOf, isSuspect, showDifference, showLevel, showMissable } from "../../../conformance/balance/describe.ts";
import { placeOf, titleOf } from "../../../conformance/balance/describe.ts";
import { showNumber } from "../../../conformance/balance/figures.ts";
import { counted } from "../../../conformance/messages/counted.ts";
import { brief, type Content, markup, type Markup } from "../../../conformance/messages/markup.ts";
import type { Balance, Measure } from "../../../schemas/generated/types.ts";

/** So many plots stand open, and so many more wait in a fold. The table has every measure. */
const OPEN_PLOTS = 4;
const FOLDED_PLOTS = 40;
/** The longest bar leaves room for its figure. */
const LONGEST_PERCENT = 72;

const LEGEND = markup`<p class="legend"><i class="expected"></i> expected <i class="seen"></i> the build</p>`;

function showVerdict(measure: Measure): Markup {
  return measure.differs
    ? markup`<b class="bad">${showDifference(measure)}</b>`
    : markup`<span class="faint">could have missed ${showMissable(measure)}</span>`;
}

function plot(measure: Measure): Markup {
  const { bars, expected, seen } = measure;
  const longest = Math.max(...bars.flatMap((bar) => [bar.expected, bar.seen]));
  const draw = (side: "expected" | "seen", share: number): Markup =>
    markup`<div><i class="${side}" role="img" aria-label="${side}" style="width:${brief((LONGEST_PERCENT * share) / longest)}%"></i> ${showNumber(100 * share)}%</div>`;
  const rows = bars.map(
    (bar) =>
      markup`<tr><th scope="row">${bar.label}</th><td>${draw("expected", bar.expected)}${draw("seen", bar.seen)}</td></tr>`,
  );
  return markup`<figure class="odds"><figcaption><b>${titleOf(measure)}</b><br>expected ${showLevel(measure, expected)}, saw ${showLevel(measure, seen)}: ${showVerdict(measure)}</figcaption><table><tbody>${rows}</tbody></table></figure>`;
}

function plotAll(measures: Measure[]): Markup {
  return markup`${LEGEND}<div class="plots">${measures.map(plot)}</div>`;
}

function showTable(measures: Measure[]): Markup {
  const rows = measures.map(
    (measure) =>
      markup`<tr><th scope="row">${titleOf(measure)}<br>${showVerdict(measure)}</th><td>${showLevel(measure, measure.expected)}</td><td>${showLevel(measure, measure.seen)}</td></tr>`,
  );
  return markup`<table class="measures"><thead><tr><th>Measure</th><th>Expected</th><th>Seen</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** What differs comes first. Of a pass, what looks odd, and then what the dice decide most often. */
export function showBalance(balance: Balance | undefined): Content {
  if (!balance) return undefined;
  const { measures, leftOut } = balance;
  const differing = measures.filter(({ differs }) => differs);
  const telling = differing.length > 0 ? differing : [...measures.filter(isSuspect), ...chiefOf(measures)];
  const plotted = [...new Set([...telling, ...measures.filter(({ bars }) => bars.length > 1)])];
  const open = plotted.slice(0, differing.length > 0 ? Math.min(OPEN_PLOTS, differing.length) : OPEN_PLOTS);
  const folded = plotted.slice(open.length, open.length + FOLDED_PLOTS);
  return [
    plotAll(open),
    folded.length > 0 &&
      markup`<details><summary>${counted(folded.length, "more plot")}</summary>${plotAll(folded)}</details>`,
    markup`<details><summary>All ${counted(measures.length, "measure")}</summary>${showTable(measures)}</details>`,
    leftOut.length > 0 &&
      markup`<p class="faint">No measure, so not compared: ${leftOut.map((each) => `${placeOf(each)} (${each.reason})`).join(", ")}.</p>`,
  ];
}
