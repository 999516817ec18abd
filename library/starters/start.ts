// Chooses a starter, writes it, and says what to do next.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError } from "../../conformance/messages/input-error.ts";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import type { Language } from "../../conformance/types/generate.ts";
import { BUILT_IN_CHECKS, listCommands, OWN_GAME_CHECKS, writeWorkflow } from "./checks.ts";
import { DEMO_SCHEMA, EITHER_SCHEMA, type Files, GAME_FILE, RECORD_SCHEMA } from "./files.ts";
import { draftedGameFiles, ownGameFiles, readExample, withDraftedSchema } from "./files.ts";
import { chooseName } from "./game-name.ts";
import { MONO, TOOLCHAINS } from "./toolchains.ts";
import { findIgnored, writeStarter } from "./write.ts";

export interface InitOptions {
  /** With none, only a log's schema and a game file are written. */
  language?: Language;
  /** By default, the working directory. */
  folder?: string;
  /** The name of a game of your own. With neither this nor `from`, the server is one for a built-in game. */
  game?: string;
  /** A log to draft the record schema from. */
  from?: string;
  /** For C#: builds with Mono, and not with the .NET SDK. */
  mono?: boolean;
}

export interface WrittenStarter {
  files: string[];
  /** Those of them that git ignores, and CI would not get. */
  ignored: string[];
  /** What to run next, in the starter's folder. */
  commands: string[];
  /** Paragraphs for a person. */
  notes: string[];
}

interface Starter extends Pick<WrittenStarter, "commands" | "notes"> {
  files: Files;
}

const WORKFLOW = ".github/workflows/proofhouse.yml";
const WORKFLOW_NOTE =
  "GitHub reads .github/workflows only at the root of a repository. If this folder is not the root, move\n" +
  "proofhouse.yml there, and set its working-directory.";
const DRAFT_NOTE = `${RECORD_SCHEMA} knows only what the log showed. Add the bounds, and the kinds that it lacks.`;
const STAND_IN_NOTE =
  "All of these pass as written: a record of the stand-in game is held to its own schema, and any other to the draft.\n" +
  `Once your server is behind the adapter, name ${RECORD_SCHEMA} in ${GAME_FILE}, and delete\n` +
  `${EITHER_SCHEMA} and ${DEMO_SCHEMA}.`;
const MONO_NOTE = "mutations.yaml and the CI job use the .NET SDK. With --mono, init writes them for Mono.";

async function draftSchema(log: string): Promise<object> {
  return (await import("../../conformance/schema/draft.ts")).draftRecordSchema(log);
}

async function chooseStarter({
  language,
  folder,
  game,
  from,
  mono,
}: InitOptions & { folder: string }): Promise<Starter> {
  if (mono && language !== "csharp") throw new InputError("--mono is for csharp");
  if (from === "-") throw new InputError("--from takes a file: save the log first");
  const rules = game === undefined && from === undefined ? undefined : await chooseName(game, from);
  const schema = from === undefined ? undefined : await draftSchema(from);
  const audit = from === undefined ? [] : [quoteCommand(["npx", "proofhouse", "audit", relative(folder, from)])];
  if (language === undefined) return { files: draftedGameFiles(rules!, schema!), commands: audit, notes: [DRAFT_NOTE] };

  const toolchain = mono ? MONO : TOOLCHAINS[language];
  const checks = rules === undefined ? BUILT_IN_CHECKS : OWN_GAME_CHECKS;
  const files = rules === undefined ? readExample(language) : await ownGameFiles(language, toolchain, rules);
  files[WORKFLOW] = writeWorkflow(toolchain, checks);
  const notes = schema ? [STAND_IN_NOTE, DRAFT_NOTE] : [];
  if (language === "csharp" && !mono) {
    notes.push(["Or, in that folder, with Mono:", ...listCommands(MONO, checks.slice(0, 1))].join("\n  "));
    if (rules !== undefined) notes.push(MONO_NOTE);
  }
  if (!existsSync(join(folder, ".git"))) notes.push(WORKFLOW_NOTE);
  const commands = [...listCommands(toolchain, checks), ...audit];
  return { files: schema ? withDraftedSchema(files, schema) : files, commands, notes };
}

export async function start(options: InitOptions): Promise<WrittenStarter> {
  const { folder = "." } = options;
  const { files, commands, notes } = await chooseStarter({ ...options, folder });
  const written = writeStarter(files, folder);
  return { files: written, ignored: findIgnored(written, folder), commands, notes };
}
