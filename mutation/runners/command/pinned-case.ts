import { suggest } from "../../../conformance/nearest.ts";
import type { Outcome } from "../runner.ts";
import type { TestCase } from "./results.ts";

/** Of several rows, the first status here that any has is the pin's. */
const PRECEDENCE = ["failed", "timed-out", "failed-outside", "pin-skipped"] as const;

/** The name that results give a test which pytest selects as `a/b.py::C::d[1]`, or Maven as `a.C#d`. */
function asInResults(pin: string): string {
  return pin.replace(/^[^[(]*/, (name) => name.replace(/\.py(?=::)/, "").replace(/::|[/\\#]/g, "."));
}

function casesNamed(cases: TestCase[], name: string): TestCase[] {
  const exact = cases.filter((each) => each.name === name);
  if (exact.length > 0) return exact;
  return cases.filter(
    (each) => each.name.startsWith(name) && /^(\([^]*\)|\[[^]*\])$/.test(each.name.slice(name.length)),
  );
}

function worstOf(cases: TestCase[], order: readonly TestCase["status"][]): Outcome {
  const worst = order.map((status) => cases.find((each) => each.status === status)).find(Boolean);
  if (!worst) return { status: "passed" };
  const { name, status, message } = worst;
  return { status, message: status === "pin-skipped" ? `${name} is skipped.` : `${name}: ${message}` };
}

/** What the pinned test did; with no pin, what all did. */
export function outcomeOfPin(cases: TestCase[], pin: string | undefined): Outcome {
  if (pin === undefined) {
    const ran = cases.filter(({ status }) => status !== "pin-skipped");
    return ran.length > 0 ? worstOf(ran, PRECEDENCE) : { status: "pin-missing", message: "No test ran." };
  }
  const named = casesNamed(cases, pin);
  const rows = named.length > 0 ? named : casesNamed(cases, asInResults(pin));
  if (rows.length === 0) {
    // A file that could not be imported stands in the results in place of its tests.
    const unimported = cases.filter(({ name }) => `${asInResults(pin)}.`.startsWith(`${name}.`));
    if (unimported.some(({ status }) => status === "failed-outside")) return worstOf(unimported, ["failed-outside"]);
    const hint = suggest(
      pin,
      cases.map(({ name }) => name),
    );
    return { status: "pin-missing", message: `The results have no test named "${pin}"${hint || "."}` };
  }
  // pytest lists a test a second time when its teardown fails too.
  const bodies = rows.filter(({ name, status }) => status !== "failed-outside" && name === rows[0]!.name);
  if (bodies.length > 1 && [pin, asInResults(pin)].includes(rows[0]!.name)) {
    return { status: "pin-ambiguous", message: `The results have ${bodies.length} tests named "${pin}".` };
  }
  return worstOf(rows, PRECEDENCE);
}
