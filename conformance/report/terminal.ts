import picocolors from "picocolors";
import { exitCodeOf, exitCodeOfResult } from "./report.ts";
import type { Report, Result } from "../../schemas/generated/types.ts";
import { terminalLine, terminalText } from "../messages/safe-text.ts";
import { labelOf, remarksOn, rulePathOf, standingOf, tallyOf, titleOf } from "./wording.ts";

/** Past this many, passes are counted and not listed. */
const MAX_LISTED_PASSES = 300;

type Colours = ReturnType<typeof picocolors.createColors>;

function indent(text: string, prefix: string): string {
  return terminalText(text).replace(/^/gm, prefix);
}

function heading(result: Result, colours: Colours): string {
  const paint = exitCodeOfResult(result) > 0 ? colours.red : result.verdict === "pass" ? colours.green : colours.yellow;
  return `${paint(labelOf(result))} ${terminalLine(titleOf(result))} ${colours.dim(`(${terminalLine(result.group)})`)}`;
}

/** What stands under a result's heading, as plain text. */
export function explainResult({ claim, message, output, location, rule, rerun }: Result): string {
  const place = location && (location.line === undefined ? location.file : `${location.file}:${location.line}`);
  return [
    claim && indent(claim, "  "),
    message && indent(message, "  "),
    output && `  output:\n${indent(output.trimEnd(), "  | ")}`,
    place && `  at:    ${terminalLine(place)}`,
    rule && `  rule:  ${terminalLine(rulePathOf({ rule, location }))}`,
    rerun && `  rerun: ${terminalLine(rerun)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Failures come last, next to the summary, where the eye lands. */
export function renderTerminal(report: Report, coloured: boolean = false): string {
  const colours = picocolors.createColors(coloured);
  const { results } = report;
  const listPasses = results.filter(({ verdict }) => verdict === "pass").length <= MAX_LISTED_PASSES;
  const calm = results
    .filter((result) => exitCodeOfResult(result) === 0 && (listPasses || result.verdict !== "pass"))
    .map((result) => {
      const reason = result.waiver ?? (standingOf(result) === "known-failing" ? undefined : result.message);
      return heading(result, colours) + (reason ? `\n${indent(reason, "  ")}` : "");
    });
  const alarming = results
    .filter((result) => exitCodeOfResult(result) > 0)
    .map((result) => `${heading(result, colours)}\n${explainResult(result)}`.trimEnd());
  const hello = report.build?.hello;
  const subject = hello ? ` ${terminalLine(`${hello.name} ${hello.version}`)}` : "";
  const paint = exitCodeOf(report) === 0 ? colours.green : colours.red;
  const summary = [
    `${report.command}${subject}: ${paint(tallyOf(results))} ${colours.dim(`(${report.durationSeconds.toFixed(1)} s)`)}`,
    ...remarksOn(report).map(terminalText),
  ];
  return `${[calm.join("\n"), ...alarming, summary.join("\n")].filter(Boolean).join("\n\n")}\n`;
}
