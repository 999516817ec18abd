import picocolors from "picocolors";
import { exitCodeOf } from "../../conformance/report/report.ts";
import { writeFileAtomically } from "../../conformance/files/write-file.ts";
import type { Report } from "../../schemas/generated/types.ts";
import type { GameFlags, ReportFlags } from "../flags.ts";
import { renderTerminal } from "../../conformance/report/terminal.ts";

/** Where to print. A report that is sent to standard output has it to itself. */
export function screenFor({ json, junit, html }: ReportFlags): NodeJS.WriteStream {
  return [json, junit, html].includes("-") ? process.stderr : process.stdout;
}

export function writeReport(path: string, text: string): void {
  if (path === "-") process.stdout.write(text);
  else writeFileAtomically(path, text);
}

/** Prints a report, writes the files that the flags ask for, and sets the exit code. */
export async function publishReport(
  report: Report,
  { json, junit, html, game }: ReportFlags & GameFlags,
): Promise<void> {
  const screen = screenFor({ json, junit, html });
  const coloured = picocolors.isColorSupported && (screen.isTTY || Boolean(process.env.FORCE_COLOR));
  screen.write(renderTerminal(report, coloured));
  process.exitCode = exitCodeOf(report);

  if (json) writeReport(json, `${JSON.stringify(report, null, 2)}\n`);
  if (junit) writeReport(junit, (await import("./junit.ts")).renderJunit(report));
  if (html) {
    const [{ renderPage }, { drawRuns }] = await Promise.all([import("./html/page.ts"), import("./html/pictures.ts")]);
    writeReport(html, renderPage(report, await drawRuns(report, game)));
  }
  if (process.env.GITHUB_ACTIONS === "true") (await import("./github.ts")).tellGitHub(report, screen);
}
