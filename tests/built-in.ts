// The built-in games, loaded, for the tests that call the harness's own functions.
import { join } from "node:path";
import { PACKAGE_ROOT } from "../conformance/files/package.ts";
import { fightsOf } from "../conformance/fuzz/fuzz.ts";
import * as scripts from "../conformance/game/complete-script.ts";
import { bareGame } from "../conformance/game/game.ts";
import { BUILT_IN } from "../conformance/games/index.ts";

export { BUILT_IN };

export const GOLDENS_FOLDER = join(PACKAGE_ROOT, "fixtures", "tapes");
export const GAMES = Object.fromEntries((await BUILT_IN.load()).map((game) => [game.rules, game]));

export const gameOf = ({ scenario: { rules } }) => GAMES[rules] ?? bareGame(rules);
export const completeScript = (script, invalid?) => scripts.completeScript(script, gameOf(script), invalid);
export const fightsFor = (rules) => fightsOf(GAMES[rules], GAMES[rules].profiles);
export const beside = (build, reference) => ({ build, referenceOf: () => reference });
