// How the generated checks are named and asked for. It loads no generator until a name has to be looked up.
import type { Script } from "../../../schemas/generated/types.ts";
import type { Game } from "../../game/game.ts";
import { FIXED_CHECKS, SNAPSHOT_CHECKS } from "../../game/relation.ts";
import type { Suite } from "../../game/suite.ts";

export interface GeneratedOptions {
  /** How many fights of each game. By default, what its `fights` say. */
  runs?: number;
  seed?: string;
  /** Where a shrunk script goes. With none, nothing is written. */
  outFolder?: string;
  /** A complete script to judge in the place of the generated ones. */
  given?: { file: string; script: Script };
}

/** A generated check that a filter or a list names. */
export interface CheckName {
  id: string;
  game: Game;
}

/** One word, so that it can stand on a command line and in a known-failing list. */
export function checkId({ rules }: Pick<Game, "rules">, name: string): string {
  return `${rules.replace(/[\s#,]+/g, "-")}-${name}`;
}

/** The ids of the checks that a build of this game may get. */
export async function namesOfChecks(game: Game): Promise<string[]> {
  const generator = await (await import("../../fuzz/generator.ts")).fightsOf(game, game.profiles);
  if (!generator) return game.reference ? SNAPSHOT_CHECKS.map((name) => checkId(game, name)) : [];
  const fixed = FIXED_CHECKS.filter((name) => generator.soak || !name.startsWith("soak"));
  return [...fixed, ...(generator.relations ?? []).map(({ name }) => name)].map((name) => checkId(game, name));
}

/** The checks of the games whose rules start this name, in any letter case. */
export async function checksNear(suite: Suite, typed: number | string): Promise<CheckName[]> {
  const key = String(typed).trim().toLowerCase();
  const near: CheckName[] = [];
  for (const entry of suite.entries.filter((each) => key.startsWith(checkId(each, "").toLowerCase()))) {
    const game = await entry.load();
    for (const id of await namesOfChecks(game)) near.push({ id, game });
  }
  return near;
}
