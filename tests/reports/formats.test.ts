import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { beforeAll, describe, expect, test } from "vitest";
import { renderJunit } from "../../cli/reports/junit.ts";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import { createReport, exitCodeOf } from "../../conformance/report/report.ts";
import { createBench, quirky } from "../certify/command-line.ts";

const { certify, run, read, path, write } = createBench();
// oxlint-disable-next-line no-control-regex
const ACTIVE_CHARACTERS = /[\x00-\x08\x0b-\x1f\u202e]/;
const parseXml = (text) => new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(text);
const reportOf = (...results) =>
  createReport({
    command: "certify",
    results: results.map((fields, position) => ({
      position,
      id: String(position),
      group: "g",
      durationSeconds: 0,
      ...fields,
    })),
  });

describe("markup, a terminal escape and a workflow command in a build's name, records and output", () => {
  let ended;
  beforeAll(async () => {
    const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: write("summary.md", "earlier\n") };
    ended = await certify(
      ["--proof", "102", "--junit", "out/a.xml", "--html", "out/a.html", ...quirky("hostile")],
      env,
    );
  });

  test("stay text in the terminal, where the only workflow command is our annotation", () => {
    expect(ended.status).toBe(1);
    expect(ended.stdout).not.toMatch(ACTIVE_CHARACTERS);
    expect(ended.stdout).toContain("\\u001b[2J");
    const commands = ended.stdout
      .split("\n")
      .filter((line) => line.trimStart().startsWith("::") || line.includes("##["));
    expect(commands).toEqual([expect.stringMatching(/^::error title=FAIL 102 ArcBoundaryIsHalfWidth::.*%0A.*100%25/)]);
  });

  test("stay text in JUnit XML", () => {
    const text = read("out/a.xml");
    expect(XMLValidator.validate(text)).toBe(true);
    expect(text).not.toMatch(ACTIVE_CHARACTERS);
    expect(text).not.toContain("]]>");
    expect(parseXml(text).testsuites.testsuite.testcase.failure["#text"]).toContain(
      "</script><img src=x onerror=alert(1)>]]>",
    );
  });

  test.each(["out/a.html", "summary.md"])("stay text in %s", (name) => {
    expect(read(name)).toContain("&#60;/script&#62;&#60;img");
    expect(read(name)).not.toMatch(/<img|<\/?script/);
    expect(read(name)).not.toMatch(ACTIVE_CHARACTERS);
  });

  test("cannot end the summary's one HTML block, which follows what was there", () => {
    expect(read("summary.md")).toMatch(/^earlier\n\n<div><h3>❌ proofhouse certify: 1 failed[^\n]*<\/div>\n\n$/);
  });

  test("are kept exactly in JSON, and no temporary file is left", () => {
    expect(ended.report.build.hello.name).toContain("\u001b[2J\u0000\n::error");
    expect(readdirSync(path("out")).sort()).toEqual(["a.html", "a.xml"]);
  });
});

test("an annotation points at the user's file, from the root of the checkout", async () => {
  const failed = { verdict: "fail", name: "a, b: c", message: "wrong", location: { file: "src/a,b.ts", line: 7 } };
  write("located.json", JSON.stringify({ ...reportOf(failed), shard: { index: 1, count: 1 } }));
  const { stdout } = await run(["merge", "located.json"], { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: path("..") });
  expect(stdout).toMatch(
    /^::error file=proofhouse test-\w+\/src\/a%2Cb\.ts,line=7,title=FAIL 0 a%2C b%3A c:: {2}wrong%0A/m,
  );
});

test("a report on standard output has it to itself", async () => {
  const { stdout, stderr } = await run(["certify", "--proof", "601", "--json", "-", "--reference"]);
  expect(JSON.parse(stdout).results).toHaveLength(1);
  expect(stderr).toContain("1 passed");
});

test("a report that cannot be written is an error, after the verdicts are shown", async () => {
  const { status, stdout, stderr } = await run(["certify", "--proof", "601", "--junit", "/dev/full", "--reference"]);
  expect({ status, stdout, stderr }).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("1 passed"),
    stderr: expect.stringContaining("cannot write /dev/full"),
  });
});

test("JUnit XML keeps the verdicts apart", () => {
  const verdicts = ["pass", "fail", "not-run", "build-fault", "harness-fault"].map((verdict) => ({ verdict }));
  const listed = ["fail", "pass"].map((verdict) => ({ verdict, knownFailing: true }));
  const { testsuite } = parseXml(renderJunit(reportOf(...verdicts, ...listed))).testsuites;
  expect(testsuite).toMatchObject({ tests: "7", failures: "2", errors: "2", skipped: "2" });
  const elementOf = (testCase) => ["failure", "error", "skipped"].find((name) => name in testCase);
  expect(testsuite.testcase.map(elementOf)).toEqual([
    undefined,
    "failure",
    "skipped",
    "error",
    "error",
    "skipped",
    "failure",
  ]);
});

test.each([
  [["pass", "not-run"], 0],
  [["fail", "pass"], 1],
  [[], 2],
  [["not-run"], 2],
  [["build-fault", "fail"], 3],
  [["fail", "harness-fault", "build-fault"], 4],
])("the verdicts %j exit with %i", (verdicts, code) => {
  expect(exitCodeOf(reportOf(...verdicts.map((verdict) => ({ verdict }))))).toBe(code);
});

test.skipIf(process.platform === "win32")("bash splits a quoted command into the words that it was made from", () => {
  const unit = fc.constantFrom(..." \t\n\u001b'\"\\$`!*?~#&;|<>(){}[]=%aé1\u2028");
  const words = fc.sample(fc.string({ unit, maxLength: 6 }), { seed: 1, numRuns: 500 });
  const line = quoteCommand(["printf", "%s\\0", ...words], "linux");
  expect(line).not.toMatch(ACTIVE_CHARACTERS);
  expect(execFileSync("bash", ["-c", line], { encoding: "utf8" }).split("\0").slice(0, -1)).toEqual(words);
});

test("a command for Windows quotes the two dashes that PowerShell would drop", () => {
  expect(quoteCommand(["certify", "--debug", "--", "server.exe"], "win32")).toBe('certify --debug "--" server.exe');
});

test("a command for Windows is in double quotes", () => {
  expect(quoteCommand(["mono", "C:\\My Game\\", 'say "hi" & go', "a,b", "", "C:\\a.exe"], "win32")).toBe(
    'mono "C:\\My Game\\\\" "say ""hi"" & go" "a,b" "" C:\\a.exe',
  );
});
