import { nameOfRule, type Rule } from "../compare/rules.ts";
import type { Game, GameAmendment } from "./game.ts";

/** A game with more comparison rules. Each is an amendment, so that no certificate gives plain parity under one. */
export function withRules(game: Game, rules: readonly Rule[]): Game {
  if (rules.length === 0) return game;
  const added = rules.map((rule): GameAmendment => {
    return { what: `comparison rule ${nameOfRule(rule)}`, how: "added", profiles: game.profiles, isParityOnly: true };
  });
  return {
    ...game,
    compare: [...(game.compare ?? []), ...rules],
    amendments: async () => [...(await game.amendments()), ...added],
  };
}
