// What a build or a game file says may be of any length and depth, and may hold characters that do not show.
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { readRuleText } from "../../cli/reports/html/rule-text.ts";
import { publishReport } from "../../cli/reports/publish.ts";
import { PACKAGE_ROOT } from "../../conformance/files/package.ts";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import { visibleText } from "../../conformance/messages/safe-text.ts";
import { maskReport } from "../../conformance/report/mask.ts";
import { readReport } from "../../conformance/report/read-report.ts";
import { createReport } from "../../conformance/report/report.ts";
import { createWorkspace } from "../replay/command-line.ts";

const { path, write } = createWorkspace();
const reportOf = (result, more = {}) => {
  const results = [{ position: 0, id: "1", group: "g", verdict: "fail", durationSeconds: 0, ...result }];
  return createReport({ command: "certify", results, ...more });
};
const nest = (depth) => (depth === 0 ? 1 : { a: nest(depth - 1) });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

test("a report of a deep script and state can be merged", () => {
  const script = { scenario: { rules: "g", deep: nest(62) }, commands: [], ticks: 1 };
  const runs = [{ label: "s", script, records: [], state: nest(62) }];
  const read = readReport(write("deep.json", JSON.stringify(maskReport(reportOf({ detail: { runs } })))));
  expect(JSON.stringify(read.results[0].detail.runs[0].state)).toMatch(/^(\{"a":){58}"\{\\"a/);
});

test("characters that do not show are spelled out, in text and in a command", () => {
  expect(visibleText("\ufeffa\u200b\u200e\u200f\u061c\u2060")).toBe(String.raw`\ufeffa\u200b\u200e\u200f\u061c\u2060`);
  expect(quoteCommand(["a\u200f"], "linux")).toBe(String.raw`$'a\342\200\217'`);
});

test("so are those that a rule writes as entities", () => {
  write("rules.md", "# Rules\n\n&#x202e;a&#27;");
  const { text } = readRuleText({ rule: "rules.md" }, undefined, {
    cwd: path("."),
    project: path("."),
    packageRoot: PACKAGE_ROOT,
  });
  expect(text.text).toContain(String.raw`\u202ea\u001b`);
});

test("only the JSON holds a very long text whole, but a rerun is never cut", async () => {
  const long = "W".repeat(100_000);
  const rerun = `proofhouse certify -- ${"server ".repeat(400)}end`;
  const message = `/${long}: expected absent\n${"a line\n".repeat(20_000)}the last`;
  const differences = [{ field: "f", expected: 1, seen: long }];
  const runs = [{ label: long, records: [] }];
  const hello = { protocol: 1, name: long, version: "1", profiles: [] };
  const report = reportOf({ message, rerun, detail: { differences, runs } }, { build: { command: "-- x", hello } });
  const files = { json: path("long.json"), junit: path("long.xml"), html: path("long.html") };
  vi.stubEnv("GITHUB_ACTIONS", "");
  const screen = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await publishReport(report, files);
  for (const text of [screen.mock.calls[0][0], readFileSync(files.junit, "utf8"), readFileSync(files.html, "utf8")]) {
    expect(text.length).toBeLessThan(50_000);
    for (const part of ["W: expected absent", "the last", rerun]) expect(text).toContain(part);
  }
  expect(JSON.parse(readFileSync(files.json, "utf8")).results[0].message).toBe(message);
});
