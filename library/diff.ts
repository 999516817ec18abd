import { diffFiles } from "../conformance/compare/diff.ts";
import { type CompareRules, parseRules, type Rule } from "../conformance/compare/rules.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { demandMembers, OBJECT, TEXT } from "../conformance/messages/members.ts";
import { maskReport } from "../conformance/report/mask.ts";
import type { AnyScenario, Report } from "../schemas/generated/types.ts";
import { GAME_MEMBERS, type GameOptions } from "./options.ts";

export interface DiffOptions extends GameOptions {
  /** The paths of two logs or tapes. */
  expected: string;
  seen: string;
  /** Comparison rules, which add to the game's. */
  compare?: CompareRules;
  /** The game of two plain logs, where the game file has several. */
  rules?: string;
  /** For logs of many matches: the pointer to the field that tells them apart. */
  splitBy?: string;
}

const MEMBERS = { ...GAME_MEMBERS, expected: TEXT, seen: TEXT, compare: OBJECT, rules: TEXT, splitBy: TEXT };

async function rulesOfGame(suite: Suite, named: string | undefined, scenario?: AnyScenario): Promise<readonly Rule[]> {
  // No built-in game has a comparison rule.
  const games = suite.isTeams ? await suite.load() : [];
  if (named !== undefined) return (await suite.gameNamed(named)).compare ?? [];
  if (games.every(({ compare }) => !compare)) return [];
  if (scenario) return (await suite.gameOf({ scenario })).compare ?? [];
  if (games.length === 1) return games[0]!.compare!;
  const names = games.map(({ rules }) => rules).join(", ");
  throw new InputError(`a log does not tell whose comparison rules hold: name one of ${names} with --rules`);
}

/** Finds the first difference between two logs or tapes. It reports, and rejects, as `certify` does. */
export async function diff(options: DiffOptions): Promise<Report> {
  demandMembers("diff's argument", options, MEMBERS, ["expected", "seen"]);
  const flags = parseRules(options.compare, true);
  const suite = await openSuite(options.game, { isRecording: true });
  const report = await diffFiles(options.expected, options.seen, {
    splitBy: options.splitBy,
    rulesFor: async (scenario) => [...(await rulesOfGame(suite, options.rules, scenario)), ...flags],
  });
  return maskReport({ ...report, ...suite.describe() });
}
