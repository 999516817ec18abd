import { kindOf } from "../compare/difference.ts";
import type { Game } from "../game/game.ts";
import type { Suite } from "../game/suite.ts";
import { InputError } from "../messages/input-error.ts";

/** The game of a plain log, which states no rules: the one named, the only one, or the one that its first record fits. */
export async function gameOfLog(
  suite: Suite,
  first: unknown,
  { rules, partial = false }: { rules?: string; partial?: boolean },
): Promise<Game> {
  const named = rules ?? suite.options.guessRules?.(kindOf(first) ?? "", partial);
  if (named !== undefined) return suite.gameNamed(named);
  const games = await suite.load();
  const fitting = games.length === 1 ? games : games.filter(({ schemas }) => !schemas.record?.check(first));
  if (fitting.length === 1) return fitting[0]!;
  const names = games.map((game) => game.rules).join(", ");
  throw new InputError(`its first record does not tell which game it is of: name one of ${names} with --rules`);
}
