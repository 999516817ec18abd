import type { AnyScenario } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";
import { suggest } from "../messages/nearest.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { bareGame, type Game, type Listing, profilesClaimed } from "./game.ts";

/** A game that is loaded when first used. */
export interface Entry extends Listing {
  load(): Promise<Game>;
  /** A guess that needs no loading, at whether a number or a name in lower case is that of one of its proofs. */
  seemsToHaveProof?(key: string): boolean;
}

export interface SuiteOptions {
  /** The team's game file, as reports show it. */
  file?: string;
  /** The team's games, where they came as objects and not from a file. */
  inline?: unknown;
  /** The value of `--game` with which a rerun finds the same games. */
  flag?: string;
  /** The games are the built-in ones, for want of any other. Only then may a script have rules that none of them has. */
  isDefault?: boolean;
  /** The rules of a plain log that opens with this kind of record. */
  guessRules?(kind: string, partial: boolean): string;
}

/** The games that one run knows. */
export class Suite {
  constructor(
    readonly entries: readonly Entry[],
    readonly options: SuiteOptions = {},
  ) {}

  /** Whether the games are a team's, and not built-in ones. */
  get isTeams(): boolean {
    return this.options.file !== undefined || this.options.inline !== undefined;
  }

  /** Every profile, in the order that reports list them. */
  get profiles(): string[] {
    return [...this.entries.flatMap(({ profiles }) => profiles), SNAPSHOTS];
  }

  /** The flags that give a rerun the same games. */
  get words(): string[] {
    return this.options.flag === undefined ? [] : ["--game", this.options.flag];
  }

  /** What a report says of where its games came from. */
  describe(): { gameFile?: string } {
    return this.options.file === undefined ? {} : { gameFile: this.options.file };
  }

  /** The profiles that a build has, by those that its hello claims. */
  claimedBy(claimed: readonly string[]): string[] {
    const snapshots = claimed.includes(SNAPSHOTS) ? [SNAPSHOTS] : [];
    return [...this.entries.flatMap((entry) => profilesClaimed(entry, claimed)), ...snapshots];
  }

  /** A profile by its name in any letter case. The error names the nearest one. */
  findProfile(typed: string): string {
    const { profiles } = this;
    const found = [typed, ...profiles].find((each) => profiles.includes(each) && isSameName(each, typed));
    if (found === undefined) throw new InputError(`there is no profile "${typed}"${suggest(typed, profiles)}`);
    return found;
  }

  /** The games that have one of these profiles; with no list, all. */
  async load(profiles?: readonly string[]): Promise<Game[]> {
    const wanted = this.entries.filter((entry) => entry.profiles.some((each) => profiles?.includes(each) ?? true));
    return Promise.all(wanted.map((entry) => entry.load()));
  }

  /** The game of some rules. A name that is nearly a game's would get no schema and no law, so it is an error. */
  async gameNamed(rules: string): Promise<Game> {
    const entry = this.entries.find((each) => each.rules === rules);
    if (entry) return entry.load();
    const names = this.entries.map((each) => each.rules);
    const meant = names.find((name) => isSameName(name, rules));
    if (meant) throw new InputError(`the rules must be "${meant}" exactly, saw ${JSON.stringify(rules)}`);
    if (this.options.isDefault) return bareGame(rules);
    const owner = this.options.file ?? "the game";
    throw new InputError(
      `the rules are ${JSON.stringify(rules)}, and ${owner} has only ${names.join(", ")}; --game names another`,
    );
  }

  /** The game of a script or a tape. One with no rules gets a bare game, and its schema says what is wrong. */
  gameOf(script: { scenario: AnyScenario }): Promise<Game> {
    const rules: unknown = script?.scenario?.rules;
    return typeof rules === "string" ? this.gameNamed(rules) : Promise.resolve(bareGame(""));
  }
}

function isSameName(left: string, right: string): boolean {
  const plain = (name: string): string =>
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/^\s+|[\s.]+$/g, "");
  return plain(left) === plain(right);
}
