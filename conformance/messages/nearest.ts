import { closest } from "fastest-levenshtein";

/** The end of a message about a name that is not among `names`, such as `; did you mean "damage"?`. */
export function suggest(typed: string, names: readonly string[]): string {
  if (names.length === 0) return "";
  const lowered = names.map((name) => name.toLowerCase());
  return `; did you mean "${names[lowered.indexOf(closest(typed.toLowerCase(), lowered))]}"?`;
}
