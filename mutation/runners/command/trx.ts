// What `dotnet test` writes, for any framework. Its messages are in the machine's language.
import { placeByFrames } from "./managed-trace.ts";
import { type TestCase, testNamed } from "./test-case.ts";
import { child, descendants, type XmlElement } from "./xml.ts";

const STATUSES = new Map<string | undefined, TestCase["status"]>([
  ["Passed", "passed"],
  ["Timeout", "timed-out"],
  ["NotExecuted", "pin-skipped"],
  ["Inconclusive", "pin-skipped"],
]);

function readCase(element: XmlElement, definition: XmlElement["attributes"]): TestCase {
  const { testName = "", outcome } = element.attributes;
  const className = definition.className?.replace(/, [^)]*$/, "") ?? "";
  const prefix = className && `${className}.`;
  // What is shown may be the method with a row's arguments, or any words that its author chose.
  const shown = testName.replace(prefix, "");
  const method = definition.name?.replace(prefix, "") ?? shown;
  const isOwnName = testNamed("", shown) === testNamed("", method);
  const name = isOwnName ? shown.replace(/^(\w+) \(/, "$1(") : `${method}(${shown})`;
  const named = { names: [prefix + name, prefix + shown, testName], test: testNamed(className, method) };
  const error = child(child(element, "Output"), "ErrorInfo");
  const message = child(error, "Message")?.text ?? outcome;
  if (outcome !== "Failed") return { ...named, status: STATUSES.get(outcome) ?? "failed-outside", message };
  const trace = child(error, "StackTrace")?.text ?? "";
  const isNUnit = /nunit/i.test(definition.adapterTypeName ?? "");
  const status = placeByFrames({ className, method, trace, isNUnit }) ?? "failed-somewhere";
  return { ...named, status, message, trace };
}

export function readTrx(root: XmlElement): TestCase[] {
  const definitions = new Map(
    descendants(root, "UnitTest").map(({ element }) => [element.attributes.id, child(element, "TestMethod")]),
  );
  // A data-driven test's result only sums up the results inside it.
  return descendants(root, "UnitTestResult")
    .filter(({ element }) => !child(element, "InnerResults"))
    .map(({ element }) => readCase(element, definitions.get(element.attributes.testId)?.attributes ?? {}));
}
