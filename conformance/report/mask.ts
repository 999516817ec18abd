import { maskSecrets } from "../messages/secrets.ts";
import { MAX_NESTING } from "../wire/scan.ts";

/**
 * The members of a report that hold what a user, a build or a test said, at any depth. The others are names and
 * verdicts, which a password such as `host` or `pass` must not spoil.
 */
const FREE_TEXT = new Set(
  "message output rerun rerunAnew claim symptoms sequel detail notes settings statusReason".split(" "),
);

function maskValue(value: unknown, isFreeText: boolean, depth: number): unknown {
  // Clipping a text may split a surrogate pair, and strict readers such as `merge` refuse the half.
  if (typeof value === "string") return (isFreeText ? maskSecrets(value) : value).replace(/\p{Surrogate}/gu, "\ufffd");
  if (typeof value !== "object" || value === null) return value;
  // A report puts its own levels around a game's data. What then lies too deep for `merge` is kept as its text.
  if (depth === MAX_NESTING) return maskValue(JSON.stringify(value), isFreeText, depth);
  if (Array.isArray(value)) return value.map((each) => maskValue(each, isFreeText, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, maskValue(each, isFreeText || FREE_TEXT.has(key), depth + 1)]),
  );
}

/** A copy of a report, ours or a sweep's, that is fit for CI to keep. */
export function maskReport<Any extends object>(report: Any): Any {
  return maskValue(report, false, 0) as Any;
}
