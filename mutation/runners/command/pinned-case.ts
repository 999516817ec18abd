// Finds a pin among the cases of the results, and says what it did.
import { suggest } from "../../../conformance/messages/nearest.ts";
import { holdsText } from "../because.ts";
import type { Outcome, Trial } from "../runner.ts";
import { titlePattern } from "../vitest/names.ts";
import type { TestCase } from "./test-case.ts";

/** Whether the results may mean the pin's file by another path, given without `.py`. */
export type MayBePinnedFile = (path: string) => boolean;

/** Of several rows, the first status here that any has is the pin's. */
const PRECEDENCE = ["failed", "failed-somewhere", "timed-out", "failed-outside", "pin-skipped"] as const;
const PYTEST_FUNCTION = /\.py::[^:[]+(\[|$)/;

/** The name that results give a test which pytest selects as `a/b.py::C::d[1]`, or Maven as `a.C#d`. */
function asInResults(pin: string): string {
  return pin.replace(/^[^[(]*/, (name) => name.replace(/\.py(?=::)/, "").replace(/::|[/\\#]/g, "."));
}

/** pytest names a file from its rootdir, which may lie above the working directory or below it. */
function namesFromOtherRoots(cases: TestCase[], pin: string, mayBePinnedFile: MayBePinnedFile): string[] {
  const [, path, rest] = /^(.*?)\.py(::[^]*)/.exec(pin) ?? [];
  if (!path) return [];
  const [module, inModule] = [asInResults(path).replace(/^\.*/, "."), asInResults(rest!)];
  const modules = cases.flatMap(({ names, test }) =>
    [names[0]!, test!].filter((name) => name.endsWith(inModule)).map((name) => `.${name.slice(0, -inModule.length)}`),
  );
  return [...new Set(modules)]
    .filter((other) => other.endsWith(module) || module.endsWith(other))
    .filter((other) => mayBePinnedFile(other.slice(1).replaceAll(".", "/")))
    .map((other) => other.slice(1) + inModule);
}

/** Two cases of one name are two tests, unless the last is red: a rerun, or a teardown that failed too, is listed again. */
function areSeveralTests(cases: TestCase[]): boolean {
  return cases.length > 1 && ["passed", "pin-skipped"].includes(cases.at(-1)!.status);
}

/** The cases of the test that has this name, or how many tests have it. */
function casesNamed(cases: TestCase[], name: string): TestCase[] | number {
  const exact = cases.filter(({ names }) => names.includes(name));
  const whole = exact.filter(({ names }) => names[0] === name);
  const test = name.replace(/[+$]/g, ".");
  const rows = cases.filter((each) => each.test === name || each.test === test);
  if (whole.length > 0) return areSeveralTests(whole) ? whole.length : whole;
  if (rows.length > 0) return rows;
  const isOneTest = new Set(exact.map(({ names }) => names[0])).size === 1 && !areSeveralTests(exact);
  if (exact.length > 0) return isOneTest ? exact : exact.length;
  // A table's title as it is written, such as `halves %i`. After a letter, a `$` is that of a nested class in Java.
  if (/\w\$/.test(name)) return [];
  const title = new RegExp(`^${titlePattern(name)}$`);
  return cases.filter(({ names }) => names.some((each) => title.test(each)));
}

function worstOf(cases: TestCase[], because: string | undefined): Outcome {
  const worst = PRECEDENCE.map((status) => cases.find((each) => each.status === status)).find(Boolean);
  if (!worst) return { status: "passed" };
  const { names, status, message = "" } = worst;
  if (status === "pin-skipped") return { status, message: `${names[0]} is skipped.` };
  const outcome = { status, message: `${names[0]}: ${message.trim()}` };
  if (because === undefined) return outcome;
  const own = cases.filter((each) => each.status === "failed" || each.status === "failed-somewhere");
  return { ...outcome, holdsBecause: own.some((each) => holdsText(`${each.message}\n${each.trace}`, because)) };
}

function outcomeOfAll(cases: TestCase[], because: string | undefined): Outcome {
  const ran = cases.filter(({ status }) => status !== "pin-skipped");
  if (ran.length === 0) return { status: "pin-missing", message: "No test ran." };
  return { ...worstOf(ran, because), testsRun: ran.length };
}

function outcomeOfMissing(cases: TestCase[], pin: string): Outcome {
  // A file that could not be imported stands in the results in place of its tests.
  const unimported = cases.filter(
    ({ names, status }) => status === "failed-outside" && `.${asInResults(pin)}`.includes(`.${names[0]}.`),
  );
  if (unimported.length > 0) return worstOf(unimported, undefined);
  const hint = suggest(
    pin,
    cases.map(({ names }) => names[0]!),
  );
  return { status: "pin-missing", message: `The results have no test named "${pin}"${hint || "."}` };
}

/** What the pinned test did; with no pin, what all did. */
export function outcomeOfPin(
  cases: TestCase[],
  trial: Pick<Trial, "pin" | "because">,
  mayBePinnedFile: MayBePinnedFile,
): Outcome {
  const pin = trial.pin as string | undefined;
  if (pin === undefined) return outcomeOfAll(cases, trial.because);
  const ambiguous = (count: number): Outcome => ({
    status: "pin-ambiguous",
    message: `The results have ${count} tests named "${pin}".`,
  });
  const isFound = (found: TestCase[] | number): boolean => typeof found === "number" || found.length > 0;
  let rows = [pin, asInResults(pin)].map((name) => casesNamed(cases, name)).find(isFound);
  if (rows === undefined) {
    const others = namesFromOtherRoots(cases, pin, mayBePinnedFile);
    if (others.length === 0) return outcomeOfMissing(cases, pin);
    rows = others.length > 1 ? others.length : casesNamed(cases, others[0]!);
  }
  if (typeof rows === "number") return ambiguous(rows);
  // Only a class has hooks that pytest counts as part of the call.
  const isInBody = ({ status, failedInCall }: TestCase): boolean =>
    status === "failed-somewhere" && failedInCall === true && PYTEST_FUNCTION.test(pin);
  return worstOf(
    rows.map((row) => (isInBody(row) ? { ...row, status: "failed" } : row)),
    trial.because,
  );
}
