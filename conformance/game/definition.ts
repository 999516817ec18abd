// A game as its author writes it. docs/games.md is the manual of each member.
import type { AnyScenario } from "../../schemas/generated/types.ts";
import { type BuildChoice, demandChoice } from "../builds/choice.ts";
import type { CompareRules } from "../compare/rules.ts";
import { InputError } from "../messages/input-error.ts";
import { demandMembers, either, FUNCTION, LIST, OBJECT, TEXT, TEXTS } from "../messages/members.ts";
import type { Play } from "../scripts/play.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { demandPlay, STEP_TICKS } from "./check-proof.ts";
import type { FightSource } from "./fights.ts";
import { type AnyLaw, demandLaw } from "./law.ts";
import type { Pictures } from "./pictures.ts";
import type { Proof } from "./proof.ts";

export const SCHEMA_PARTS = ["record", "scenario", "command", "state"] as const;
export type SchemaPart = (typeof SCHEMA_PARTS)[number];

/** Paths are relative to the game's file. One that starts with `proofhouse/` is a file of this package. */
export interface GameDefinition {
  /** A scenario's `rules`. Required, unless the game extends another. With both, it is a new game beside that one. */
  rules?: string;
  /** A built-in game, whose members this one starts from. */
  extends?: string;
  /** Why each of these proofs, by number, and laws, by name, of the extended game does not hold here. */
  waive?: Record<string | number, string>;
  /** What a build may claim in its hello. With none there is one, named after the rules, which need not be claimed. */
  profiles?: readonly string[];
  /** JSON Schema files. */
  schemas?: Partial<Record<SchemaPart, string>>;
  laws?: readonly AnyLaw[];
  /** Proofs, or the files, folders and globs that export them. */
  proofs?: string | readonly (string | Proof)[];
  /** The tapes that the parity level plays: files, folders or globs. */
  goldens?: string | readonly string[];
  fights?: FightSource;
  /** The build whose records are the right ones. It starts in the folder of the game's file. */
  reference?: BuildChoice;
  /** What need not be equal when records are compared. */
  compare?: CompareRules;
  /** For a command that must not go unanswered: a test for the records, of its own tick, that would answer it. */
  answers?(command: never): ((record: never) => boolean) | undefined;
  /** What the snapshot proofs play. By default, the scripts of the game's proofs and goldens. */
  snapshotPlays?: readonly Play[] | (() => Promise<readonly Play[]>);
  /** A small scenario, unlike any other, to load between a save and its restore. By default, the fight's own. */
  decoy?: AnyScenario;
  /** The most ticks in one `advance`, whose reply must fit a line. */
  stepTicks?: number;
  /** Draws what only this game has, on the page of a failure. */
  pictures?: Pictures;
}

/** Declares a game. A game file exports one, or a list of them, by default. */
export function defineGame(game: GameDefinition): GameDefinition {
  return game;
}

const MEMBERS = {
  $schema: TEXT,
  rules: TEXT,
  extends: TEXT,
  waive: OBJECT,
  profiles: TEXTS,
  schemas: OBJECT,
  laws: LIST,
  proofs: either(TEXT, LIST),
  goldens: either(TEXT, TEXTS),
  fights: either(OBJECT, FUNCTION),
  reference: OBJECT,
  compare: OBJECT,
  answers: FUNCTION,
  snapshotPlays: either(LIST, FUNCTION),
  decoy: OBJECT,
  stepTicks: STEP_TICKS,
  pictures: FUNCTION,
};

/** Throws an `InputError`, which names the member, for a definition that is malformed. */
export function demandDefinition(game: GameDefinition): void {
  demandMembers("the game", game, MEMBERS, game?.extends === undefined ? ["rules"] : []);
  const { schemas = {}, laws = [], profiles = [], waive = {}, reference, snapshotPlays } = game;
  demandMembers("schemas", schemas, Object.fromEntries(SCHEMA_PARTS.map((part) => [part, TEXT])));
  for (const [index, law] of laws.entries()) demandLaw(`laws[${index}]`, law);
  if (reference) demandChoice("reference", reference);
  if (Array.isArray(snapshotPlays)) snapshotPlays.forEach((play, index) => demandPlay(`snapshotPlays[${index}]`, play));
  if (profiles.includes(SNAPSHOTS))
    throw new InputError(`profiles: leave out "${SNAPSHOTS}", which a build may claim in any game`);
  const unreasoned = Object.keys(waive).find((key) => !TEXT[1](waive[key]));
  if (unreasoned !== undefined) throw new InputError(`waive: ${unreasoned} needs a reason, as a text`);
  if (game.waive && game.extends === undefined)
    throw new InputError(`waive is for a game that extends another; take a proof or a law of your own out instead`);
}
