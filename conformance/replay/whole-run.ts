import { dirname, resolve } from "node:path";
import { findFiles } from "../files/find-files.ts";
import type { Game } from "../game/game.ts";
import { isMeantAsTape } from "../tapes/tape.ts";

/**
 * Whether these are all of a game's tapes, so that each of its comparison rules must match in one of them. All are its
 * goldens; for a game that names none, they are several tapes that leave no other in their folders.
 */
export async function isWholeRun(game: Game, files: readonly string[]): Promise<boolean> {
  const played = new Set(files.map((file) => resolve(file)));
  const goldens = await game.goldens();
  if (goldens.length > 0) return goldens.every(({ path }) => played.has(path));
  if (files.length < 2) return false;
  // A folder that cannot be listed may hold others.
  const neighbours = await findFiles([...new Set(files.map(dirname))], isMeantAsTape).catch(() => undefined);
  return neighbours?.every((file) => played.has(resolve(file))) ?? false;
}
