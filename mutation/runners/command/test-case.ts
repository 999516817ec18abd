import type { Status } from "../runner.ts";

/** What a result file shows of a test that did not pass. */
export type Red = Extract<Status, "failed" | "failed-somewhere" | "failed-outside" | "timed-out">;

/** One case of a result file, in any format. */
export interface TestCase {
  /** The ways to name this very case. The first is the one that messages show. */
  names: string[];
  /** The test that it is a row of: its class and method, with no arguments. */
  test?: string;
  status: Red | "passed" | "pin-skipped";
  message?: string;
  trace?: string;
  /** If pytest ran it, it failed while it was being called, which for a plain function is in its body. */
  failedInCall?: boolean;
}

/** A class's or a method's name with no row's arguments, as in `Bears(1)`, `Bears (1)`, `Bears<Int32>(1)` or `bears[1]`. */
export function withoutArguments(name: string): string {
  return name.replace(/(<[^]*>| )?[([{][^]*[)\]]$/, "");
}

/** Frameworks join a nested class to its outer one with `+` or `$`, and people with a dot. */
export function testNamed(className: string, method: string): string {
  const test = withoutArguments(method);
  return className ? `${withoutArguments(className).replace(/<.*>$/, "").replace(/[+$]/g, ".")}.${test}` : test;
}
