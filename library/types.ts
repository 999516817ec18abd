import { demandReplaceable } from "../conformance/files/replaceable.ts";
import { writeFileAtomically } from "../conformance/files/write-file.ts";
import type { Game } from "../conformance/game/game.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { demandMembers, oneOf, TEXT } from "../conformance/messages/members.ts";
import type { Language } from "../conformance/types/generate.ts";
import { GAME_MEMBERS, type GameOptions, LANGUAGES } from "./options.ts";

export interface TypesOptions extends GameOptions {
  lang: Language;
  /** Which game, where there are several. */
  rules?: string;
  /** A file to write. One that is there is replaced only if it holds such types. */
  out?: string;
}

export interface Types {
  /** The source file. */
  text: string;
  rules: string;
  gameFile?: string;
}

const MEMBERS = { ...GAME_MEMBERS, lang: oneOf(LANGUAGES), rules: TEXT, out: TEXT };

function chooseGame({ entries }: Suite, rules: string | undefined): Promise<Game> {
  const [entry, other] = entries.filter((each) => rules === undefined || each.rules === rules);
  if (entry && !other) return entry.load();
  const cause = entry ? "there are several games" : `there is no game ${JSON.stringify(rules)}`;
  throw new InputError(`${cause}: name one of ${entries.map((each) => each.rules).join(", ")} with --rules`);
}

/** Makes the types of a game's scenario, commands, records and state from its schemas. */
export async function types(options: TypesOptions): Promise<Types> {
  demandMembers("types's argument", options, MEMBERS, ["lang"]);
  const { lang, out } = options;
  if (out !== undefined) demandReplaceable(out, "file of types");
  const suite = await openSuite(options.game, { needsOnlySchemas: true });
  const { rules, schemas } = await chooseGame(suite, options.rules);
  const paths = Object.entries(schemas).map(([part, { path }]) => [part, path]);
  if (paths.length === 0) throw new InputError(`${rules} has no schema to make types from: give the game schemas`);
  const { generateTypes } = await import("../conformance/types/generate.ts");
  const text = await generateTypes(lang, { rules, schemas: Object.fromEntries(paths) });
  if (out !== undefined) writeFileAtomically(out, text);
  return { text, rules, ...suite.describe() };
}
