// JUnit XML has no field for where a test failed, so each family of frameworks is read by what it does write.
import { placeByFrames } from "./managed-trace.ts";
import { type Red, type TestCase, testNamed, withoutArguments } from "./test-case.ts";
import { child, descendants, type XmlElement } from "./xml.ts";

type Placed = Pick<TestCase, "status" | "trace" | "failedInCall">;

/** By a failure's `type`: those of node:test, then what JUnit 4 and TestNG throw at a time limit. */
const BY_TYPE = new Map<string | undefined, Red>([
  ["testCodeFailure", "failed"],
  ["hookFailed", "failed-outside"],
  ["cancelledByParent", "failed-outside"],
  ["testTimeoutFailure", "timed-out"],
  ["org.junit.runners.model.TestTimedOutException", "timed-out"],
  ["org.testng.internal.thread.ThreadTimeoutException", "timed-out"],
]);

const BY_FRAME: [RegExp, Red][] = [
  [/^\s*at org\.junit\.jupiter\.engine\.extension\.TimeoutExceptionFactory\./m, "timed-out"],
  [/^\s*File ".*pytest_timeout\.py", line /m, "timed-out"],
  // Jest.
  [/^\s*at _callCircusTest /m, "failed"],
  [/^\s*at _callCircusHook /m, "failed-outside"],
  // Mocha lists a hook that fails as a case of its own, and its time-outs have no frame of the test.
  [/^\s*at (async )?Context\.\S+ \(/m, "failed"],
  // Go has no hooks.
  [/^\s*\w+_test\.go:\d+: /m, "failed"],
];

/** A line of a traceback as Python writes it, or as pytest does. */
const PYTHON_LINE = /^(E {3}|\s*File ".*", line \d+, in |\S.*\.py:\d+: )/m;
const PYTHON_FUNCTION = /^(?:\s*File ".*", line \d+, in |\S.*\.py:\d+: in |[> ]*(?:async )?def )([^\s(]+)/gm;
/** A test that ended sooner than this met no time limit. */
const SHORTEST_LIMIT_SECONDS = 0.09;
const UNITTEST_HOOK = /^(setUp|tearDown|asyncSetUp|asyncTearDown)$/;

/** pytest raises `Failed` for a test that asks it to, and also from a signal, at any line, when a time limit passes. */
function mayBeInterrupted(trace: string): boolean {
  const source = trace.replace(/^E .*/gm, "");
  const lastLine = source.match(/^>.*/gm)?.at(-1) ?? source;
  return /^E +Failed: /m.test(trace) && !/\b(fail|raises|warns|deprecated_call)\(/.test(lastLine);
}

function placeInPython({ name, attributes, text }: XmlElement, method: string, seconds: number): Placed {
  // pytest lists the whole source of each function, whose words are not the failure's.
  const trace = text.replace(/^([ >]|(async )?def ).*/gm, "");
  // pytest's `error` has no type, and is always in a fixture or an import.
  if (name === "error" && attributes.type === undefined) return { status: "failed-outside", trace };
  if (seconds >= SHORTEST_LIMIT_SECONDS && mayBeInterrupted(text)) return { status: "failed-somewhere", trace };
  const functions = [...text.matchAll(PYTHON_FUNCTION)].map(([, each]) => each!);
  // `parameterized` numbers the copies that it makes of a method.
  const own = [withoutArguments(method), method.replace(/_\d+(_.*)?$/, "")];
  if (functions.some((each) => own.includes(each))) return { status: "failed", trace };
  if (functions.some((each) => UNITTEST_HOOK.test(each))) return { status: "failed-outside", trace };
  return { status: "failed-somewhere", trace, failedInCall: true };
}

function place(failure: XmlElement, className: string, method: string, seconds: number): Placed {
  const trace = failure.text;
  const status = BY_TYPE.get(failure.attributes.type) ?? BY_FRAME.find(([frame]) => frame.test(trace))?.[1];
  if (status) return { status, trace };
  if (PYTHON_LINE.test(trace)) return placeInPython(failure, method, seconds);
  const byFrames = placeByFrames({ className, method, trace });
  return { status: byFrames ?? "failed-somewhere", trace, failedInCall: failure.name === "failure" };
}

function readCase(element: XmlElement, ancestors: XmlElement[]): TestCase {
  const { classname = "", name: written = "", status, time } = element.attributes;
  // node:test escapes a quote twice.
  const name = written.replaceAll("&quot;", '"');
  const suites = ancestors.filter((each) => each.name === "testsuite").map(({ attributes }) => attributes.name);
  const names = [
    // Jest gives the whole title as the class too.
    classname === "" || classname === name ? name : `${classname}.${name}`,
    `${classname}.${name}`,
    `${classname} > ${name}`,
    `${classname} ${name}`,
    [...suites, name].join(" > "),
    name.replace(/^ /, ""),
  ];
  const named = { names, test: testNamed(classname, name) };
  // A test that node:test is told is still to do may fail too.
  if (child(element, "skipped") || status === "notrun" || status === "disabled")
    return { ...named, status: "pin-skipped" };
  const failure = child(element, "failure") ?? child(element, "error");
  if (!failure) return { ...named, status: "passed" };
  const message = failure.attributes.message ?? failure.text.trim().split("\n", 1)[0]!;
  return { ...named, message, ...place(failure, classname, name, Number(time)) };
}

export function readJUnit(root: XmlElement): TestCase[] {
  return descendants(root, "testcase").map(({ element, ancestors }) => readCase(element, ancestors));
}
