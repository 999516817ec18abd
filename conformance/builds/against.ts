import { quoteCommand } from "../messages/quote.ts";
import type { Build } from "./build.ts";

/** The flags with which a rerun compares with the same build. The reference needs none. */
export function againstWords(against: Build | undefined): string[] {
  const [flag, ...values] = against?.words ?? [];
  if (flag === undefined || flag === "--reference") return [];
  if (flag === "--") return ["--against", quoteCommand(values)];
  if (flag === "--start") return ["--against", values.at(-1)!, "--against-start", values[0]!];
  return ["--against", values[0]!];
}
