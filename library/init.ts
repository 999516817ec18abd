import { demandMembers, FLAG, oneOf, TEXT } from "../conformance/messages/members.ts";
import { LANGUAGES } from "./options.ts";
import type { InitOptions, WrittenStarter } from "./starters/start.ts";

export type { InitOptions, WrittenStarter };

const MEMBERS = { language: oneOf(LANGUAGES), folder: TEXT, game: TEXT, from: TEXT, mono: FLAG };

/** Writes a starter, and prints nothing. If one of its files is there already, it rejects and writes none. */
export async function init(options: InitOptions): Promise<WrittenStarter> {
  demandMembers("init's argument", options, MEMBERS, options?.from === undefined ? ["language"] : []);
  return (await import("./starters/start.ts")).start(options);
}
