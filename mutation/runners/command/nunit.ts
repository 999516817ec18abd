// The XML of NUnit 2, and that of NUnit 3 and later, which Unity writes too.
import { isAllFramework, isInCoroutine, placeByFrames } from "./managed-trace.ts";
import { type Red, type TestCase, testNamed, withoutArguments } from "./test-case.ts";
import { child, descendants, type XmlElement } from "./xml.ts";

/** What Unity allows a test that names no limit. */
const DEFAULT_LIMIT_MS = 180_000;
/** A timer may fire a little early by the clock that measures the test. */
const LEAST_SHARE_OF_LIMIT = 0.9;

const TIME_LIMITS = ["Timeout", "DefaultTimeout"];
const REDS = new Set(["Failed", "Failure", "Error"]);
const GREEN = new Map<string | undefined, TestCase["status"]>([
  ["Success", "passed"],
  ["Passed", "passed"],
  ["Warning", "passed"],
  ["Ignored", "pin-skipped"],
  ["Skipped", "pin-skipped"],
  ["Inconclusive", "pin-skipped"],
]);

const traceOf = (element: XmlElement): string => child(child(element, "failure"), "stack-trace")?.text.trim() ?? "";

/** The value of the innermost property or setting that has one of these names. */
function valueOf(lineage: XmlElement[], names: string[]): string | undefined {
  return lineage
    .flatMap((element) => [child(element, "settings"), child(element, "properties")])
    .flatMap((list) => list?.children ?? [])
    .findLast(({ attributes }) => names.includes(attributes.name!))?.attributes.value;
}

function passedItsLimit(element: XmlElement, ancestors: XmlElement[]): boolean {
  // With `MaxTime` a test runs to its end, so one that has a trace failed by itself.
  const names = traceOf(element) ? TIME_LIMITS : [...TIME_LIMITS, "MaxTime"];
  const limitMs = Number(valueOf([...ancestors, element], names)) || DEFAULT_LIMIT_MS;
  const { duration, time } = element.attributes;
  return 1000 * Number(duration ?? time) >= LEAST_SHARE_OF_LIMIT * limitMs;
}

function place(element: XmlElement, ancestors: XmlElement[], className: string, method: string, message: string): Red {
  const { result, label = "Error", site = "Test", seed, asserts } = element.attributes;
  if (passedItsLimit(element, ancestors)) return "timed-out";
  if (!REDS.has(result!) || label === "Invalid" || label === "Cancelled") return "failed-outside";
  // The one other label is the sentence that NUnit 3 writes at a time limit.
  if (label !== "Error") return "timed-out";
  // Where the body failed and then a teardown, the site is that of the last.
  const trace = descendants(element, "stack-trace")
    .map((found) => found.element.text)
    .join("\n");
  if (site !== "Test" && site !== "TearDown") return "failed-outside";
  const byFrames = placeByFrames({ className, method, trace, isNUnit: true, showsTimeouts: true });
  if (site === "TearDown") return byFrames === "failed" ? byFrames : "failed-outside";
  if (byFrames) return byFrames;
  // Where NUnit 2 and Unity have no site, they write it before the message, or give the suite a trace of its own.
  if (/^(SetUp|TearDown) : /.test(message) || ancestors.some(traceOf)) return "failed-outside";
  if (isAllFramework(trace) || isInCoroutine(trace)) return "failed";
  // With no trace, NUnit itself failed the test, as Unity does for a log line that never came. Others write this format too.
  const isByNUnit3 = result === "Failed" && (seed !== undefined || Number(asserts) > 0);
  return isByNUnit3 && trace.trim() === "" ? "failed" : "failed-somewhere";
}

function readCase(element: XmlElement, ancestors: XmlElement[]): TestCase {
  const { name: shortName = "", fullname: name = shortName, classname, methodname, result, label } = element.attributes;
  // NUnit 2 has only the full name, and the method as the suite around its rows.
  const [, owner = "", last = name] = /^((?:[^(]|\(.*?\)(?=\.))*)\.([^]*)$/.exec(name) ?? [];
  const parent = ancestors.findLast((each) => each.name === "test-suite")?.attributes;
  const method = methodname ?? (parent?.type === "ParameterizedTest" ? parent.name! : withoutArguments(last));
  const className = classname ?? owner;
  // An inherited case has the class that declares it, and is pinned by the one that runs it.
  const fixture = ancestors.findLast(({ attributes }) => attributes.type === "TestFixture")?.attributes.classname;
  const named = { names: [name], test: testNamed(fixture ?? className, method) };
  const green = GREEN.get(result);
  if (green) return { ...named, status: green };
  const message = child(child(element, "failure"), "message")?.text || label || "";
  return { ...named, status: place(element, ancestors, className, method, message), message, trace: traceOf(element) };
}

export function readNUnit(root: XmlElement): TestCase[] {
  return descendants(root, "test-case").map(({ element, ancestors }) => readCase(element, ancestors));
}
