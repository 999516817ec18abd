// Each case has the shape that its framework writes. tests/mutation/evidence.test.ts and tests/system/ run real ones.
import { describe, expect, test } from "vitest";
import { readResults } from "../../../mutation/runners/command/results.ts";

const only = (xml) => {
  const cases = readResults(xml);
  expect(cases).toHaveLength(1);
  return cases[0];
};

describe("JUnit XML", () => {
  const junit = (inside, attributes = 'classname="G.Arc" name="test_edge" time="1"') =>
    only(
      `\ufeff<?xml version="1.0"?><?style x?><testsuites><testsuite name="arcs"><testcase ${attributes}>${inside}</testcase></testsuite></testsuites>`,
    );
  const failure = (text, attributes = "") => `<failure ${attributes}><![CDATA[${text}]]></failure>`;

  test.each([
    ["nothing", "<system-out>x</system-out>", "passed"],
    ["a skip", "<skipped/>", "pin-skipped"],
    ["a failure of a test still to do", '<skipped type="todo"/><failure type="testCodeFailure"/>', "pin-skipped"],
    ["an empty failure", "<failure/>", "failed-somewhere"],
    ["node:test's body", '<failure type="testCodeFailure" message="test timed out after 3ms"/>', "failed"],
    ["node:test's hook", '<failure type="hookFailed"/>', "failed-outside"],
    ["node:test's suite", '<failure type="cancelledByParent"/>', "failed-outside"],
    ["node:test's limit", '<failure type="testTimeoutFailure"/>', "timed-out"],
    ["vitest", failure("Error: no\n ❯ arc.test.js:5:71", 'type="Error"'), "failed-somewhere"],
    ["Jest's body", failure("no\n    at _callCircusTest (a.js:1:1)"), "failed"],
    ["Jest's hook", failure("no\n    at _callCircusHook (a.js:1:1)"), "failed-outside"],
    ["Jest after an await", failure("no\n    at Object.boom (a.js:1:1)"), "failed-somewhere"],
    ["Mocha", failure("no\n    at Context.<anonymous> (m.js:4:30)"), "failed"],
    ["Mocha after an await", failure("no\n    at async Context.<anonymous> (m.js:4:30)"), "failed"],
    ["Go", failure("\n    arc_test.go:12: no"), "failed"],
    ["Java's body", '<error type="E">at G.Rules.of(R.java:3)&#10;at G.Arc.test_edge(Arc.java:9)</error>', "failed"],
    [
      "JUnit 4's limit",
      failure("at G.Arc.test_edge(A.java:1)", 'type="org.junit.runners.model.TestTimedOutException"'),
      "timed-out",
    ],
    ["TestNG's limit", failure("", 'type="org.testng.internal.thread.ThreadTimeoutException"'), "timed-out"],
    [
      "JUnit 5's limit",
      failure("no\n\t\tat org.junit.jupiter.engine.extension.TimeoutExceptionFactory.create(T.java:1)"),
      "timed-out",
    ],
    [
      "words about frames",
      failure(
        'see at _callCircusTest x, at _callCircusHook x, at Context.a (b), a_test.go:1: x, E   x, File "pytest_timeout.py", line 1, in test_edge or at org.junit.jupiter.engine.extension.TimeoutExceptionFactory.x',
      ),
      "failed-somewhere",
    ],
    [
      "pytest's body",
      failure("def test_edge():\n>   assert a\nE   assert 'lock timed out after 3'\n\na.py:9: AssertionError"),
      "failed",
    ],
    [
      "pytest's body, on one line",
      failure(">   async def test_edge(): assert a\n\ntests/a.py:19: AssertionError"),
      "failed",
    ],
    ["pytest's method", failure("self = x\n\n    def test_edge(self):\nE   no"), "failed"],
    ["pytest's coroutine", failure("async def test_edge():\nE   no"), "failed"],
    ["pytest --tb=short", failure("tests/a.py:19: in test_edge\n    assert a"), "failed"],
    [
      "a Python traceback",
      '<error type="E">Traceback:\n  File "a.py", line 26, in test_edge\n    a()</error>',
      "failed",
    ],
    ["pytest's fixture", "<error>E   ValueError: boom</error>", "failed-outside"],
    ...["setUp", "tearDown", "asyncSetUp", "asyncTearDown"].map((hook) => [
      `unittest's ${hook}`,
      failure(`self = <T testMethod=test_edge>\n\n    def ${hook}(self):\n\n    def boom():\nE   no`),
      "failed-outside",
    ]),
    [
      "functions named like hooks",
      failure("def my_setUp():\ndef setUp_guns():\nE   no def test_edge("),
      "failed-somewhere",
    ],
    ["pytest --tb=no", failure("E   ValueError: boom"), "failed-somewhere"],
    [
      "pytest.raises",
      failure("def test_edge():\n>   helper()\n\n>   with pytest.raises(E):\nE       Failed: DID NOT RAISE"),
      "failed",
    ],
    [
      "pytest.fail with --tb=short",
      failure('a.py:1: in test_edge\n    assert a > b or pytest.fail("Timeout")\nE   Failed: Timeout'),
      "failed",
    ],
    ["another exception of such a name", failure("def test_edge():\n>   a()\nE   Error: E  Failed: x"), "failed"],
    [
      "pytest-timeout",
      failure("def test_edge():\n    pytest.fail(x)\n>   spin_or_fail()\nE       Failed: Timeout >0.2s"),
      "failed-somewhere",
    ],
    [
      "pytest-timeout with --tb=short",
      failure("a.py:1: in test_edge\n    spin()\nE   Failed: Timeout, see fail(x)"),
      "failed-somewhere",
    ],
    [
      "pytest-timeout with --tb=native",
      failure('  File "a.py", line 1, in test_edge\n  File "/lib/pytest_timeout.py", line 9, in handler'),
      "timed-out",
    ],
  ])("with %s has its status", (_, inside, status) => expect(junit(inside).status).toBe(status));

  test.each([
    ['name="a" status="notrun"', "", "pin-skipped"],
    ['name="a" status="disabled"', "", "pin-skipped"],
    ['name="test_edge" time="0.089"', failure("def test_edge():\n>   check()\nE   Failed: no"), "failed"],
    ['name="test_edge" time="0.09"', failure("def test_edge():\n>   check()\nE   Failed: no"), "failed-somewhere"],
    ['name="test_edge[a-1]"', failure("def test_edge(a):\nE   no"), "failed"],
    ['name="test_edge_12_wide"', failure("def test_edge(a):\nE   no"), "failed"],
    ['name="test_edge_1"', failure("def test_edge(a):\nE   no"), "failed"],
    ['name="test_1x"', failure("def testx(a):\nE   no"), "failed-somewhere"],
  ])("with %s has its status", (attributes, inside, status) => expect(junit(inside, attributes).status).toBe(status));

  test("tells which failures pytest would have met while it called the test", () => {
    const inCall = [failure("E   no"), failure("no"), "<error>no</error>", failure("E   Failed: Timeout")];
    expect(inCall.map((inside) => junit(inside).failedInCall === true)).toEqual([true, true, false, false]);
  });

  test.each([
    ['<failure type="hookFailed" message="said">text</failure>', "said", "text"],
    [failure("\n first\nsecond"), "first", "\n first\nsecond"],
    [
      failure('def test_edge():\n    assert a, "early"\n>   assert b, "late"\nE   def x > y', 'message="m"'),
      "m",
      "\n\n\nE   def x > y",
    ],
    ['<error message="m">async def up():\nE   x</error>', "m", "\nE   x"],
    [failure("def setUp():\nE   x", 'message="m"'), "m", "\nE   x"],
  ])("keeps the words of the failure %#, and no source around them", (inside, message, trace) =>
    expect(junit(inside)).toMatchObject({ message, trace }),
  );

  test.each([
    ['classname="a.js" name="b"', ["a.js.b", "a.js > b", "a.js b", "arcs > b", "b"], "a.js.b"],
    ['classname="a b" name="a b"', ["a b", "a b.a b"], "a b.a b"],
    ['classname=" top" name=" top"', [" top", "top"], " top. top"],
    ['name="007 &lt;&#x41;&amp;gt; &amp;quot;"', ['007 <A&gt; "'], '007 <A&gt; "'],
    ["", [""], ""],
    ['classname="G.A$B" name="rows(int)[1]"', ["G.A$B.rows(int)[1]"], "G.A.B.rows"],
    ['classname="G.A" name="rows{int}[1]"', ["G.A.rows{int}[1]"], "G.A.rows"],
    ['classname="G.A" name="Rows (1)"', ["G.A.Rows (1)"], "G.A.Rows"],
    ['classname="G.A" name="a (1) b"', ["G.A.a (1) b"], "G.A.a (1) b"],
    ['classname="G.A&lt;Int32>(2)" name="Rows&lt;Int32>(1)"', ["G.A<Int32>(2).Rows<Int32>(1)"], "G.A.Rows"],
    ['classname="G.A&lt;Int32>" name="T"', ["G.A<Int32>.T"], "G.A.T"],
    ['classname="a &lt;b> c" name="T"', ["a <b> c.T"], "a <b> c.T"],
  ])("names the case %s", (attributes, names, name) => {
    const found = junit("", attributes);
    expect([found.names[0], found.names, found.test]).toEqual([names[0], expect.arrayContaining(names), name]);
  });
});

describe("NUnit's XML", () => {
  const limit = (name, value) =>
    `<properties><property name="Other" value="1"/><property name="${name}" value="${value}"/></properties>`;
  const failure = (trace, message = "no") =>
    `<failure><message>${message}</message><stack-trace><![CDATA[${trace}]]></stack-trace></failure>`;
  const nunit = (attributes, inside = "", around = "") =>
    only(
      `<test-run><test-suite>${around}<test-suite>${failure(" ", "A child failed")}<test-case name="port" fullname="G.Arc.port" classname="G.Arc" methodname="Bears" ${attributes}>${inside}</test-case></test-suite></test-suite></test-run>`,
    );
  const [OWN, RED] = [failure("at G.Arc.Bears()"), 'result="Failed"'];
  const BY_FRAMEWORK = "at System.Reflection.MethodInfo.Invoke (Object o)";

  test.each([
    ...["Passed", "Success", "Warning"].map((result) => [`result="${result}"`, "", "", "passed"]),
    ...["Skipped", "Ignored", "Inconclusive"].map((result) => [`result="${result}"`, "", "", "pin-skipped"]),
    [RED, OWN, "", "failed"],
    ['result="Error"', OWN, "", "failed"],
    [`${RED} label="Error"`, failure("at G.Arc.Bears(CancellationToken t)"), "", "failed"],
    [RED, failure("at G.Arc.Bears()", "SetUp : Test exceeded Timeout value"), "", "failed"],
    [RED, failure("at G.Arc.Prepare()"), "", "failed-outside"],
    ['result="NotRunnable"', OWN, "", "failed-outside"],
    [`${RED} label="Invalid"`, "", "", "failed-outside"],
    [`${RED} label="Cancelled"`, "", "", "failed-outside"],
    [`${RED} site="Parent"`, OWN, "", "failed-outside"],
    [`${RED} site="TearDown"`, failure(BY_FRAMEWORK), "", "failed-outside"],
    [
      `${RED} site="TearDown"`,
      `${failure("at G.Arc.Clean()")}<assertions><assertion><stack-trace>at G.Arc.Bears()</stack-trace></assertion></assertions>`,
      "",
      "failed",
    ],
    ['result="Failure"', failure(BY_FRAMEWORK, "not in SetUp : x"), "", "failed"],
    [RED, failure("at G.Waits+<Shot>d__1.MoveNext ()"), "", "failed"],
    [RED, failure("at G.Arc+<Load>d__1.MoveNext ()", "SetUp : no"), "", "failed-outside"],
    [RED, failure("at G.Arc+<Load>d__1.MoveNext ()", "TearDown : no"), "", "failed-outside"],
    ['result="Failure"', failure(""), failure("at G.Arc.PrepareOnce ()"), "failed-outside"],
    [`${RED} seed="1"`, failure("\n"), "", "failed"],
    [`${RED} asserts="1"`, failure(""), "", "failed"],
    [`${RED} asserts="0"`, failure(""), "", "failed-somewhere"],
    ['result="Failure" asserts="1"', failure(""), "", "failed-somewhere"],
    [`${RED} seed="1"`, failure("G.Ship:Update ()"), "", "failed-somewhere"],
    [`${RED} label="Test exceeded Timeout value 1ms."`, "", "", "timed-out"],
    [`${RED} duration="0.9"`, limit("Timeout", 1000) + OWN, limit("Timeout", 9000), "timed-out"],
    [`${RED} duration="0.8"`, limit("Timeout", 1000) + OWN, "", "failed"],
    ['result="Failure" time="2"', "", limit("Timeout", 1000), "timed-out"],
    [`${RED} duration="2"`, OWN, '<settings><setting name="DefaultTimeout" value="1000"/></settings>', "timed-out"],
    [`${RED} duration="2"`, limit("MaxTime", 1000), "", "timed-out"],
    [`${RED} duration="2"`, limit("MaxTime", 1000) + OWN, "", "failed"],
    [`${RED} duration="180"`, OWN, "", "timed-out"],
  ])("case %# has its status", (attributes, inside, around, status) =>
    expect(nunit(attributes, inside, around).status).toBe(status),
  );

  test("keeps the name, the method and the words of a case", () => {
    expect(nunit(RED, OWN)).toMatchObject({
      names: ["G.Arc.port"],
      test: "G.Arc.Bears",
      message: "no",
      trace: "at G.Arc.Bears()",
    });
    expect(nunit(`${RED} label="Invalid"`)).toMatchObject({ message: "Invalid", trace: "" });
    expect(nunit(RED).message).toBe("");
  });

  test.each([
    ["TestFixture", "G.Arc.Bears", "G.Arc.Bears"],
    ["TestFixture", "G.Arc(1.5).Bears(2.5)", "G.Arc.Bears"],
    ["TestFixture", "Bears", "Bears"],
    ["ParameterizedTest", "G.Arc.to port", "G.Arc.Rows"],
  ])("of version 2 has in a %s the case %s of %s", (type, name, method) => {
    const xml = `<test-results><test-suite name="G"><test-suite type="${type}" name="Rows"><results><test-case name="${name}" result="Success"/></results></test-suite></test-suite></test-results>`;
    expect(only(xml)).toMatchObject({ names: [name], test: method });
  });
});

describe("TRX", () => {
  const result = (shown, outcome, trace = "") =>
    `<UnitTestResult testId="1" testName="${shown}" outcome="${outcome}"><Output><ErrorInfo><Message>Die Initialisierungsmethode</Message><StackTrace>${trace}</StackTrace></ErrorInfo></Output></UnitTestResult>`;
  const trx = (results, method = 'className="G.Arc, Tests, Version=1.0" name="Bears"') =>
    only(
      `<t:TestRun xmlns:t="urn:x"><Results>${results}</Results><TestDefinitions><UnitTest id="1"><TestMethod ${method}/></UnitTest></TestDefinitions></t:TestRun>`,
    );
  const HOOK = "   bei G.Arc.Prepare()\n   bei System.Reflection.MethodBaseInvoker.Invoke(Object obj)";

  test.each([
    [result("Bears", "Passed"), "passed"],
    [result("Bears", "Failed", "   at G.Arc.Bears() in C:\\Arc.cs:line 9"), "failed"],
    [result("Bears", "Failed", HOOK), "failed-outside"],
    [result("Bears", "Failed"), "failed-somewhere"],
    [result("Bears", "Failed", "at G.Arc.Rows(Int32 a)"), "failed-somewhere"],
    [
      `<UnitTestResult testId="1" outcome="Failed"><InnerResults>${result("Bears (1)", "Passed")}</InnerResults></UnitTestResult>`,
      "passed",
    ],
    [result("Bears", "Aborted"), "failed-outside"],
    [result("Bears", "Timeout"), "timed-out"],
    [result("Bears", "NotExecuted"), "pin-skipped"],
    [result("Bears", "Inconclusive"), "pin-skipped"],
  ])("case %# has its status", (results, status) => expect(trx(results).status).toBe(status));

  test("places a row that NUnit's adapter knows only by its author's name", () => {
    const method = 'className="G.Arc" name="to port" adapterTypeName="executor://nunit3testexecutor/"';
    const trace = "at G.Arc.Rows(Int32 a)";
    expect(trx(result("to port", "Failed", trace), method)).toMatchObject({
      status: "failed",
      message: "Die Initialisierungsmethode",
      trace,
    });
  });

  test.each([
    ["Bears", undefined, ["G.Arc.Bears", "G.Arc.Bears", "Bears"]],
    [
      "G.Arc.Bears(i: 2)",
      'className="G.Arc" name="G.Arc.Bears"',
      ["G.Arc.Bears(i: 2)", "G.Arc.Bears(i: 2)", "G.Arc.Bears(i: 2)"],
    ],
    ["Bears (1)", undefined, ["G.Arc.Bears(1)", "G.Arc.Bears (1)", "Bears (1)"]],
    ["Bears(a (1))", undefined, ["G.Arc.Bears(a (1))", "G.Arc.Bears(a (1))", "Bears(a (1))"]],
    ["to port", undefined, ["G.Arc.Bears(to port)", "G.Arc.to port", "to port"]],
    ["Bears", 'className="G.Arc(1, 2)" name="Bears"', ["G.Arc(1, 2).Bears", "G.Arc(1, 2).Bears", "Bears"]],
  ])("names the case %s", (shown, method, names) =>
    expect(trx(result(shown, "Passed"), method)).toMatchObject({ names, test: "G.Arc.Bears" }),
  );

  test("reads a result that has no definition and no output", () => {
    expect(trx('<UnitTestResult testId="2" testName="A.B" outcome="Failed"/>')).toEqual({
      names: ["A.B", "A.B", "A.B"],
      test: "A.B",
      status: "failed-somewhere",
      message: "Failed",
      trace: "",
    });
  });
});

test("results that are cut short, empty or of another format are refused", () => {
  expect(() => readResults("<testsuite><testcase/>")).toThrow(/line \d/);
  expect(() => readResults("")).toThrow(/line \d/);
  expect(() => readResults("<assemblies/>")).toThrow("its root is <assemblies>");
  expect(readResults("<testsuite/>")).toEqual([]);
});

test.each([
  [
    "a Python line inside another",
    '<testcase name="t"><error>Error: E   x&#10;E x</error></testcase>',
    "failed-somewhere",
  ],
  [
    "a source line with an E and a >",
    '<testcase name="t" time="1"><failure>a.py:1: in t&#10;    if RANGE > 1: fail(x)&#10;E   Failed: x</failure></testcase>',
    "failed",
  ],
  [
    "a > below the failing line",
    '<testcase name="t" time="1"><failure>def t():&#10;>   fail(x)&#10;E   Failed: x&#10;a = &lt;b></failure></testcase>',
    "failed",
  ],
])("in JUnit XML, %s misleads nothing", (_, inside, status) =>
  expect(only(`<testsuite>${inside}</testsuite>`).status).toBe(status),
);

test("a case that lacks a name or a suite is still read", () => {
  expect(only('<testsuite><testcase classname="c" name="a b"/></testsuite>').names.at(-1)).toBe("a b");
  expect(only('<test-run><test-case result="Passed"/></test-run>')).toMatchObject({ names: [""], status: "passed" });
  expect(only('<TestRun><UnitTestResult outcome="Passed"/></TestRun>').names[0]).toBe("");
});

test("in NUnit's XML, an inherited row belongs to the fixture that runs it", () => {
  const row = '<test-case fullname="G.Arc.Rows(1)" classname="G.Base" methodname="Rows" result="Passed"/>';
  const rows = `<test-suite type="ParameterizedMethod" classname="G.Base">${row}</test-suite>`;
  const xml = `<test-run><test-suite type="TestFixture" classname="G.Arc">${rows}</test-suite></test-run>`;
  expect(only(xml).test).toBe("G.Arc.Rows");
});
