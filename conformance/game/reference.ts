import { isReferenceChoice } from "../builds/choice.ts";
import { InputError } from "../messages/input-error.ts";
import type { Game } from "./game.ts";
import type { Suite } from "./suite.ts";

export type Reference = NonNullable<Game["reference"]>;

/** Equal for two references that are one build. */
export function keyOfReference({ choice, folder }: Reference): string {
  return isReferenceChoice(choice) ? "" : JSON.stringify([choice, folder]);
}

/** The one reference of a suite's games. */
export async function findReference(suite: Suite): Promise<Reference> {
  if (!suite.isTeams) return { choice: { reference: true }, folder: "." };
  const games = await suite.load();
  const references = games.flatMap(({ reference }) => reference ?? []);
  const names = games.map(({ rules }) => rules).join(" and ");
  if (references.length === 0) throw new InputError(`${names} has no reference: give the game one`);
  if (new Set(references.map(keyOfReference)).size > 1)
    throw new InputError(`${names} have different references: name a file with one of them with --game`);
  return references[0]!;
}
