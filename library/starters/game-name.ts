import { BUILT_IN } from "../../conformance/games/index.ts";
import { InputError } from "../../conformance/messages/input-error.ts";
import { openRecordFile } from "../../conformance/tapes/tape.ts";
import { SNAPSHOTS } from "../../conformance/wire/profiles.ts";

/** The name in the files of examples/own-game, and of a game that is given none. */
export const EXAMPLE_NAME = "my-game";
const MAX_NAME_CHARACTERS = 100;

/** The name is also that of the game's profile, and is typed after `--profile` and `--rules`. */
function findObjection(name: string): string | undefined {
  const lowered = name.toLowerCase();
  if (BUILT_IN.entries.some(({ rules }) => rules === lowered)) {
    const example = `defineGame({ extends: "${lowered}" })`;
    return `a built-in game has that name. Choose another, or start from ours with ${example} in proofhouse.game.ts`;
  }
  if (lowered === SNAPSHOTS) return "that is a profile which a build may claim in any game";
  if (/[/\\]|\.(m?[jt]s|json)$/.test(lowered)) return "init takes the name of a new game, and not a file";
  if (/^-|[,\p{Cc}]/u.test(name)) return "a name holds no comma or control character, and starts with no hyphen";
  return name.length > MAX_NAME_CHARACTERS ? `a name has at most ${MAX_NAME_CHARACTERS} characters` : undefined;
}

/** A tape states its rules, and a plain log does not. */
async function findRules(log: string): Promise<string | undefined> {
  const file = await openRecordFile(log);
  for await (const _batch of file.batches) if (!file.isTape || file.scenario) break;
  return file.scenario?.rules;
}

/** The `rules` of a new game: the name as it was typed, or the one that its log states. */
export async function chooseName(typed: string | undefined, log: string | undefined): Promise<string> {
  const stated = log === undefined ? undefined : await findRules(log);
  const name = typed?.trim() ?? stated ?? EXAMPLE_NAME;
  if (stated !== undefined && stated !== name)
    throw new InputError(`${log} is a tape of the game ${JSON.stringify(stated)}: leave --game out, or give that name`);
  const objection = findObjection(name);
  if (objection) throw new InputError(`cannot name the game ${JSON.stringify(name)}: ${objection}`);
  return name;
}
