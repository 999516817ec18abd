// The built-in games. Nothing else in the harness knows one by name.
import { basename, dirname, extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ownFilesBelow } from "../files/package.ts";
import type { GameDefinition } from "../game/definition.ts";
import type { Game } from "../game/game.ts";
import { loadGame, once } from "../game/load-game.ts";
import { type GameChoice, type OpenOptions, openSuiteOver } from "../game/open-suite.ts";
import type { Origin } from "../game/origin.ts";
import { type Entry, Suite } from "../game/suite.ts";

/** Each is `<rules>/game.ts`. Its profiles stand here too, so that a command loads only the games that it uses. */
const PROFILES_BY_RULES = {
  combat: ["resolution", "fire-control", "damage", "weapons"],
  host: ["host"],
  drive: ["drive"],
  world: ["world"],
  gunnery: ["gunnery"],
  payloads: ["payloads"],
  equipment: ["equipment"],
  stations: ["stations"],
  voyages: ["voyages"],
  peers: ["peers"],
};

/** The file of proof 102 ArcBoundaryIsHalfWidth is `102-arc-boundary-is-half-width.ts`. */
function keysOfFile(path: string): string[] {
  const [number, ...words] = basename(path, extname(path)).split("-");
  return [number!, words.join("")];
}

function entryOf([rules, profiles]: [string, string[]]): Entry {
  const file = fileURLToPath(new URL(`${rules}/game${extname(import.meta.url)}`, import.meta.url));
  const origin: Origin = {
    folder: dirname(file),
    importFile: (path) => import(pathToFileURL(path).href),
    isTeams: false,
  };
  const load = async (): Promise<Game> => {
    const definition = (await origin.importFile(file)).default as GameDefinition;
    return loadGame(definition, origin, (base) => BUILT_IN.gameNamed(base));
  };
  let keys: Set<string> | undefined;
  const seemsToHaveProof = (key: string): boolean =>
    (keys ??= new Set(ownFilesBelow(origin.folder).flatMap(keysOfFile))).has(key);
  return { rules, profiles, load: once(load), seemsToHaveProof };
}

/**
 * A plain log has no scenario, but the kinds of every game except combat start with its name. A partial log that opens
 * with a combat record may still be a world's, whose contract takes any honest combat record too.
 */
function guessRules(kind: string, partial: boolean): string {
  const [prefix = ""] = kind.split(".");
  if (Object.hasOwn(PROFILES_BY_RULES, prefix)) return prefix;
  return partial ? "world" : "combat";
}

export const BUILT_IN: Suite = new Suite(Object.entries(PROFILES_BY_RULES).map(entryOf), {
  isDefault: true,
  guessRules,
});

/** The games that a choice names. With none, those of the working directory's game file, or else the built-in ones. */
export function openSuite(choice?: GameChoice, options?: OpenOptions): Promise<Suite> {
  return openSuiteOver(BUILT_IN, choice, options);
}
