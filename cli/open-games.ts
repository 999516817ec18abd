import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { terminalLine } from "../conformance/messages/safe-text.ts";
import type { GameFlags } from "./flags.ts";

/** The games of a command that prints no report, and so says here which file it read. */
export async function openGames({ game }: GameFlags): Promise<Suite> {
  const suite = await openSuite(game);
  if (suite.options.file !== undefined) console.error(terminalLine(`Game file: ${suite.options.file}`));
  return suite;
}
