// Reads JUnit XML, TRX, and the XML of NUnit 2 and 3 into one list of cases.
import type { Status } from "../runner.ts";
import { child, descendants, parseXml, type XmlElement } from "./xml.ts";

export interface TestCase {
  /** With its class. A row of a parameterised test ends in its arguments, in brackets of either kind. */
  name: string;
  status: Extract<Status, "passed" | "failed" | "failed-outside" | "timed-out" | "pin-skipped">;
  message: string;
}

// The formats have no field for most of this, so it is told from the words of the frameworks that write them.
const TIMED_OUT =
  /exceeded Timeout value|Elapsed time of .* exceeds maximum|exceeded execution timeout|timed out (after|in) \d|^Failed: Timeout\b|Exceeded timeout of \d|Timeout - Async callback|Timeout value of \d+ ?ms was exceeded/i;
const IN_A_HOOK =
  /^(failed on (setup|teardown)|collection failure|(OneTime|TestFixture)?(SetUp|TearDown)( ?:| failed)|(\w+ )?(Initialization|\w*Cleanup) method |Unable to create instance of class)/;
/** A frame of a stack trace from .NET or Java, or from Python. JavaScript's frames do not name their test. */
const FRAME = /^\s*at [\w.$+/<>`[\]]+ ?\((?![^)]*:\d+:\d+\))|^\s*File ".*", line \d+, in |\.py:\d+: /m;
const ARGUMENTS = /[([][^]*[)\]]$/;

/** Where a trace does not pass through the test's method, the failure was in a constructor or a hook. */
function missesMethod(trace: string, method: string | undefined): boolean {
  // Python's `parameterized` numbers the copies that it makes of a method.
  const name = method?.replace(ARGUMENTS, "").replace(/_\d+(_.*)?$/, "");
  if (name === undefined || !/^\w+$/.test(name) || !FRAME.test(trace)) return false;
  // Only as a frame: pytest also names the test where it shows the arguments of `setUp`.
  return !new RegExp(`(\\b(def|in) |[.:<])${name}(_\\d\\w*)?(?![\\w.])`).test(trace);
}

function red(name: string, message: string, trace: string, method?: string): TestCase {
  const outside = IN_A_HOOK.test(message) || missesMethod(trace, method);
  const status = TIMED_OUT.test(message) ? "timed-out" : outside ? "failed-outside" : "failed";
  return { name, status, message: message.trim() };
}

function readJUnit(root: XmlElement): TestCase[] {
  return descendants(root, "testcase").map((element) => {
    const { classname, name: method = "", status } = element.attributes;
    const name = classname ? `${classname}.${method}` : method;
    const failure = child(element, "failure") ?? child(element, "error");
    if (failure)
      return red(name, failure.attributes.message ?? failure.text.trim().split("\n", 1)[0]!, failure.text, method);
    const skipped = child(element, "skipped") || status === "notrun" || status === "disabled";
    return { name, status: skipped ? "pin-skipped" : "passed", message: "" };
  });
}

function readNUnit(root: XmlElement): TestCase[] {
  return descendants(root, "test-case").map((element) => {
    const { fullname, name: shortName = "", methodname, result, label = "", site = "Test" } = element.attributes;
    const name = fullname ?? shortName;
    if (result === "Success" || result === "Passed" || result === "Warning")
      return { name, status: "passed", message: "" };
    if (result === "Ignored" || result === "Skipped" || result === "Inconclusive")
      return { name, status: "pin-skipped", message: "" };
    const failure = child(element, "failure");
    const message = child(failure, "message")?.text || label;
    const found = red(name, message, child(failure, "stack-trace")?.text ?? "", methodname);
    if (TIMED_OUT.test(label)) return { ...found, status: "timed-out" };
    const ranItsBody =
      site === "Test" && /^(Fail(ed|ure)|Error)$/.test(result ?? "") && !/^(Invalid|Cancelled)$/.test(label);
    return ranItsBody || found.status === "timed-out" ? found : { ...found, status: "failed-outside" };
  });
}

function readTrx(root: XmlElement): TestCase[] {
  const methods = new Map(
    descendants(root, "UnitTest").map((test) => [test.attributes.id, child(test, "TestMethod")?.attributes]),
  );
  // A data-driven test's result only sums up the results inside it.
  const results = descendants(root, "UnitTestResult").filter((element) => !child(element, "InnerResults"));
  return results.map((element) => {
    const { testId, testName = "", outcome } = element.attributes;
    const definition = methods.get(testId);
    const className = definition?.className?.split(",")[0];
    const method = definition?.name?.replace(`${className}.`, "");
    const full = className && method ? `${className}.${method}` : testName;
    // What is shown may be the method with a row's arguments, or any words that its author chose.
    const shown = testName.replace(`${className}.`, "");
    const rest = shown.replace(method ?? shown, "").trim();
    const row = rest === "" || (rest.startsWith("(") && ARGUMENTS.test(rest)) ? rest : `(${shown})`;
    const name = ARGUMENTS.test(full) ? full : full + row;
    const error = child(child(element, "Output"), "ErrorInfo");
    const message = child(error, "Message")?.text ?? outcome ?? "";
    if (outcome === "Failed") return red(name, message, child(error, "StackTrace")?.text ?? "", method);
    const statuses: Record<string, TestCase["status"]> = {
      Passed: "passed",
      Timeout: "timed-out",
      NotExecuted: "pin-skipped",
      Inconclusive: "pin-skipped",
    };
    return { name, status: statuses[outcome ?? ""] ?? "failed-outside", message };
  });
}

const READERS = new Map([
  ["testsuites", readJUnit],
  ["testsuite", readJUnit],
  ["test-results", readNUnit],
  ["test-run", readNUnit],
  ["TestRun", readTrx],
]);

/** The cases in a result file. It throws for one that is cut short or of another format. */
export function readResults(text: string): TestCase[] {
  const root = parseXml(text);
  const read = READERS.get(root.name);
  if (!read) throw new Error(`its root is <${root.name}>, so it is not JUnit XML, TRX or NUnit XML`);
  return read(root);
}
