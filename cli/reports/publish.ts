import picocolors from "picocolors";
import { exitCodeOf } from "../../conformance/report/report.ts";
import { writeFileAtomically } from "../../conformance/write-file.ts";
import type { Report } from "../../schemas/generated/types.ts";
import type { ReportFlags } from "../flags.ts";
import { renderTerminal } from "./terminal.ts";

/** Prints a report, writes the files that the flags ask for, and sets the exit code. */
export async function publishReport(report: Report, { json, junit, html }: ReportFlags): Promise<void> {
  // A report sent to standard output has it to itself.
  const screen = [json, junit, html].includes("-") ? process.stderr : process.stdout;
  const coloured = picocolors.isColorSupported && (screen.isTTY || Boolean(process.env.FORCE_COLOR));
  screen.write(renderTerminal(report, coloured));
  process.exitCode = exitCodeOf(report);

  const write = (path: string, text: string): unknown =>
    path === "-" ? process.stdout.write(text) : writeFileAtomically(path, text);
  if (json) write(json, `${JSON.stringify(report, null, 2)}\n`);
  if (junit) write(junit, (await import("./junit.ts")).renderJunit(report));
  if (html) write(html, (await import("./html/page.ts")).renderPage(report));
  if (process.env.GITHUB_ACTIONS === "true") (await import("./github.ts")).tellGitHub(report, screen);
}
