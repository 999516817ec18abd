import * as scripts from "../conformance/game/complete-script.ts";
import type { Game } from "../conformance/game/game.ts";
import type { GameChoice } from "../conformance/game/open-suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { BUILT_IN_SCHEMAS } from "../conformance/games/schemas.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import type { Script } from "../schemas/generated/types.ts";
import type { Violation } from "../schemas/violation.ts";

/** Games that are loaded, for the functions below. */
export type LoadedGames = ReadonlyMap<string, Game["schemas"]>;

/** Loads the games that a choice names; with none, those that the command line would. */
export async function loadGames(game?: GameChoice): Promise<LoadedGames> {
  return new Map((await (await openSuite(game)).load()).map(({ rules, schemas }) => [rules, schemas]));
}

/** Where a record breaks the schema of these rules, or nothing if it fits. By default the games are the built-in ones. */
export function checkRecord(
  rules: string,
  record: unknown,
  games: LoadedGames = BUILT_IN_SCHEMAS,
): Violation | undefined {
  const schemas = games.get(rules);
  if (!schemas) throw new InputError(`no rules are named "${rules}"; there are ${[...games.keys()].join(", ")}`);
  if (!schemas.record) throw new InputError(`${rules} has no record schema`);
  return schemas.record.check(record);
}

/** A copy of a script with every default filled in. It throws for one that breaks its schema. */
export function completeScript<Given extends Script>(script: Given, games?: LoadedGames): Given {
  // `scripts.map(completeScript)` hands over an index.
  const schemas = (games instanceof Map ? games : BUILT_IN_SCHEMAS).get(script?.scenario?.rules) ?? {};
  return scripts.completeScript(script, { schemas });
}
