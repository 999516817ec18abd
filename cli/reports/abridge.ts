// A build may say megabytes in one error, name or key. A reader is shown both ends, and the JSON keeps the rest.
import type { Report } from "../../schemas/generated/types.ts";

const MAX_LINE_CHARACTERS = 2000;
const MAX_TEXT_CHARACTERS = 20_000;
/** A command must work when pasted. A game's pictures need its data as it was. */
const KEPT_WHOLE = new Set(["rerun", "rerunAnew", "script", "records", "state"]);

function keepEnds(text: string, mostCharacters: number): string {
  if (text.length <= mostCharacters) return text;
  return `${text.slice(0, mostCharacters / 2)} … ${text.slice(-mostCharacters / 2)}`;
}

function abridge(value: unknown): unknown {
  if (typeof value === "string") {
    const lines = value.split("\n").map((line) => keepEnds(line, MAX_LINE_CHARACTERS));
    return keepEnds(lines.join("\n"), MAX_TEXT_CHARACTERS);
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(abridge);
  const members = Object.entries(value).map(([key, each]) => [key, KEPT_WHOLE.has(key) ? each : abridge(each)]);
  return Object.fromEntries(members);
}

export function abridgeReport(report: Report): Report {
  return abridge(report) as Report;
}
