import picocolors from "picocolors";
import { exitCodeOf } from "../../conformance/report/report.ts";
import { writeFileAtomically } from "../../conformance/files/write-file.ts";
import { exitIfInterrupted } from "../../conformance/processes/process-group.ts";
import type { Report } from "../../schemas/generated/types.ts";
import type { GameFlags, ReportFlags } from "../flags.ts";
import { renderTerminal } from "../../conformance/report/terminal.ts";
import { abridgeReport } from "./abridge.ts";

/** Where to print. A report that is sent to standard output has it to itself. */
function screenFor({ json, junit, html }: ReportFlags): NodeJS.WriteStream {
  return [json, junit, html].includes("-") ? process.stderr : process.stdout;
}

function writeReport(path: string, text: string): void {
  if (path === "-") process.stdout.write(text);
  else writeFileAtomically(path, text);
}

/** A report in each of the forms that can be asked for. */
interface Forms {
  exitCode: number;
  text(coloured: boolean): string;
  json(): string;
  html(): Promise<string>;
  /** For JUnit and GitHub. */
  cases(): Report;
}

/** Prints a report, writes the files that the flags ask for, and sets the exit code. */
export async function publish({ json, junit, html }: ReportFlags, forms: Forms): Promise<void> {
  exitIfInterrupted();
  const screen = screenFor({ json, junit, html });
  screen.write(forms.text(picocolors.isColorSupported && (screen.isTTY || Boolean(process.env.FORCE_COLOR))));
  process.exitCode = forms.exitCode;

  if (json) writeReport(json, `${forms.json()}\n`);
  if (junit) writeReport(junit, (await import("./junit.ts")).renderJunit(forms.cases()));
  if (html) writeReport(html, await forms.html());
  if (process.env.GITHUB_ACTIONS === "true") (await import("./github.ts")).tellGitHub(forms.cases(), screen);
}

export function publishReport(report: Report, flags: ReportFlags & GameFlags): Promise<void> {
  const shown = abridgeReport(report);
  return publish(flags, {
    exitCode: exitCodeOf(report),
    text: (coloured) => renderTerminal(shown, coloured, flags.verbose),
    json: () => JSON.stringify(report, null, 2),
    html: async () => (await import("./html/page.ts")).renderPage(report, flags.game),
    cases: () => shown,
  });
}
