// The options that several calls share. The command line loads this with `--help`, so it imports nothing heavy.
import type { BuildChoice } from "../conformance/builds/choice.ts";
import type { SpawnOptions } from "../conformance/builds/spawn.ts";
import type { GameChoice } from "../conformance/game/open-suite.ts";
import { type Demand, either, FUNCTION, LIST, OBJECT, TEXT } from "../conformance/messages/members.ts";
import type { Level } from "../schemas/generated/types.ts";

export const DEFAULT_TIMEOUT_SECONDS = 10;
export const MAX_TIMEOUT_SECONDS = 86_400;
export const LEVELS: Level[] = ["contract", "behaviour", "parity"];
export const LANGUAGES = ["csharp", "python", "typescript"] as const;

export interface GameOptions {
  /** A game file's path, a built-in game's name, or the games themselves. By default, as on the command line. */
  game?: GameChoice;
}

export interface BuildOptions extends GameOptions {
  /** The server to judge. Paths are relative to the working directory. */
  build: BuildChoice;
  /** How long a reply may take: 10 by default, and 0 to wait for ever. */
  timeoutSeconds?: number;
  /** A file for the requests, so that `server < FILE` repeats them. */
  transcript?: string;
  /** Keeps the first process for a debugger: no timeout, and no restart. */
  debug?: Pick<SpawnOptions, "onOutput" | "onSpawn">;
}

const TIMEOUT: Demand = [
  `from 0 to ${MAX_TIMEOUT_SECONDS}`,
  (seconds) => typeof seconds === "number" && seconds >= 0 && seconds <= MAX_TIMEOUT_SECONDS,
];

export const GAME_MEMBERS = { game: either(TEXT, OBJECT, LIST) };
export const BUILD_MEMBERS = {
  ...GAME_MEMBERS,
  build: OBJECT,
  timeoutSeconds: TIMEOUT,
  transcript: TEXT,
  debug: OBJECT,
};
export const SHARE_MEMBERS = { shard: OBJECT, onProgress: FUNCTION };
export const PATHS: Demand = [
  "a list of at least one path or glob",
  (paths) => Array.isArray(paths) && paths.length > 0 && paths.every((path) => typeof path === "string"),
];
