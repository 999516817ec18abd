// The result formats whose writers do not run here. tests/system/mutate.test.ts has real NUnit 2 and pytest.
import { expect, test } from "vitest";
import { outcomeOfPin } from "../../mutation/runners/command/pinned-case.ts";
import { readResults } from "../../mutation/runners/command/results.ts";

const statusOf = (xml, pin) => outcomeOfPin(readResults(xml), pin).status;

const JUNIT = `\ufeff<?xml version="1.0"?><testsuites><testsuite><testsuite>
  <testcase classname="G.Arc" name="green"/>
  <testcase classname="G.Arc" name="red"><failure message="expected 1">at G.Arc.red(Arc.java:9)</failure></testcase>
  <testcase classname="G.Arc" name="throws"><error message="null">at G.Rules.of(Rules.java:3)&#10;at G.Arc.throws(Arc.java:9)</error></testcase>
  <testcase classname="G.Arc" name="hooked"><error message="null">at G.Arc.prepare(Arc.java:4)</error></testcase>
  <testcase classname="G.Arc" name="slow"><error message="slow() timed out after 100 milliseconds"/></testcase>
  <testcase classname="G.Arc" name="skipped"><skipped/></testcase>
  <testcase classname="G.Arc" name="rows[1]"/><testcase classname="G.Arc" name="rows[2]"><failure/></testcase>
  <testcase classname="G.Arc" name="both"><failure/></testcase>
  <testcase classname="G.Arc" name="both"><error message="failed on teardown with &quot;x&quot;"/></testcase>
  <testcase classname="G.Arc" name="twice"/><testcase classname="G.Arc" name="twice"><failure/></testcase>
  <testcase name="a (1)"/><testcase name="a (1) b"><failure/></testcase>
  <testcase name="007 &lt;&#x41;&amp;gt; "><failure/></testcase>
  <testcase name="script"><failure>Error: no&#10;    at Object.&lt;anonymous&gt; (a.test.js:3:9)</failure></testcase>
</testsuite></testsuite></testsuites>`;

test.each([
  ["G.Arc.green", "passed"],
  ["G.Arc.red", "failed"],
  ["G.Arc#red", "failed"],
  ["G/Arc.py::red", "failed"],
  ["G.Arc.throws", "failed"],
  ["G.Arc.hooked", "failed-outside"],
  ["G.Arc.slow", "timed-out"],
  ["G.Arc.skipped", "pin-skipped"],
  ["G.Arc.rows", "failed"],
  ["G.Arc.rows[1]", "passed"],
  ["G.Arc.both", "failed"],
  ["G.Arc.twice", "pin-ambiguous"],
  ["G.Arc.re", "pin-missing"],
  ["G.Arc.r.d", "pin-missing"],
  ["a (1)", "passed"],
  ["007 <A&gt; ", "failed"],
  ["script", "failed"],
  [undefined, "failed"],
])("in JUnit XML, the pin %s has %s", (pin, status) => expect(statusOf(JUNIT, pin)).toBe(status));

const nunit = (name, attributes, message = "", trace = "") =>
  `<test-case name="${name}" fullname="G.Arc.${name}" methodname="${name.split("(")[0]}" ${attributes}>
    <failure><message><![CDATA[${message}]]></message><stack-trace><![CDATA[${trace}]]></stack-trace></failure></test-case>`;

test.each([
  ["passed", nunit("Bears(1)", 'result="Passed"')],
  [
    "failed",
    nunit("Bears(1)", 'result="Passed"') +
      nunit("Bears(2)", 'result="Failed"', "Expected: 3", "at G.Arc.Bears(Int32 i)"),
  ],
  [
    "failed",
    nunit("Bears", 'result="Failed" label="Error"', "System.Exception : x", "at G.Arc+<Bears>d__1.MoveNext ()"),
  ],
  ["failed-outside", nunit("Bears", 'result="Failed" label="Error"', "System.Exception : x", "at G.Arc.Prepare()")],
  ["failed-outside", nunit("Bears", 'result="Failed" label="Error" site="Parent"', "x")],
  ["failed-outside", nunit("Bears", 'result="Failed" label="Invalid"', "No arguments were provided")],
  ["timed-out", nunit("Bears", 'result="Failed" label="Test exceeded Timeout value 1ms."')],
  ["pin-skipped", nunit("Bears", 'result="Skipped" label="Ignored"')],
  ["pin-skipped", nunit("Bears", 'result="Inconclusive"')],
])("in NUnit 3 XML, case %# has %s", (status, cases) => {
  expect(statusOf(`<test-run><test-suite>${cases}</test-suite></test-run>`, "G.Arc.Bears")).toBe(status);
});

const trx = (shown, outcome, message = "", trace = "") =>
  `<UnitTestResult testId="1" testName="${shown}" outcome="${outcome}">
    <Output><ErrorInfo><Message>${message}</Message><StackTrace>${trace}</StackTrace></ErrorInfo></Output></UnitTestResult>`;

test.each([
  ["passed", trx("Bears", "Passed")],
  ["failed", trx("G.Arc.Bears", "Failed", "Assert.True() Failure", "   at G.Arc.Bears() in C:\\Arc.cs:line 9")],
  ["failed", trx("G.Arc.Bears(i: 2)", "Passed") + trx("G.Arc.Bears(i: 3)", "Failed")],
  ["failed", trx("to port", "Passed") + trx("to starboard", "Failed")],
  ["failed", trx("Bears to port", "Passed") + trx("Bears to starboard", "Failed")],
  ["failed-outside", trx("G.Arc.Bears", "Failed", "System.Exception : x", "   at G.Arc..ctor() in C:\\Arc.cs:line 4")],
  [
    "failed-outside",
    `<UnitTestResult testId="1" testName="Bears" outcome="Failed"><InnerResults>
    ${trx("Bears (1,4)", "Failed", "Initialization method G.Arc.Prepare threw exception.")}</InnerResults></UnitTestResult>`,
  ],
  ["failed-outside", trx("Bears", "Aborted")],
  ["timed-out", trx("Bears", "Timeout")],
  ["pin-skipped", trx("Bears", "NotExecuted")],
])("in TRX, case %# has %s", (status, results) => {
  const definition = '<UnitTest id="1"><TestMethod className="G.Arc, Tests, Version=1.0" name="Bears"/></UnitTest>';
  const xml = `<TestRun xmlns="urn:x"><Results>${results}</Results><TestDefinitions>${definition}</TestDefinitions></TestRun>`;
  expect(statusOf(xml, "G.Arc.Bears")).toBe(status);
});

test("results that are cut short, empty or of another format are refused", () => {
  expect(() => readResults(JUNIT.slice(0, -13))).toThrow(/line \d/);
  expect(() => readResults("")).toThrow(/line \d/);
  expect(() => readResults("<assemblies/>")).toThrow("its root is <assemblies>");
  expect(statusOf("<testsuites/>", undefined)).toBe("pin-missing");
});
