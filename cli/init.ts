import type { Command } from "commander";
import { InputError } from "../conformance/messages/input-error.ts";
import { terminalText } from "../conformance/messages/safe-text.ts";
import { LANGUAGES } from "../library/options.ts";
import { notBlank } from "./flags.ts";
import type { Wish } from "./starters/start.ts";

type InitFlags = Pick<Wish, "game" | "from" | "mono">;

function readArguments(first: string | undefined, second: string | undefined, { from }: InitFlags): Wish {
  const language = LANGUAGES.find((each) => each === first?.toLowerCase());
  if (language) return { language, folder: second ?? "." };
  if (from !== undefined && second === undefined) return { folder: first ?? "." };
  const cause = first === undefined ? "name a language, or a log with --from" : `there is no starter for "${first}"`;
  throw new InputError(`${cause}. The languages are ${LANGUAGES.join(", ")}`);
}

async function init(first: string | undefined, second: string | undefined, flags: InitFlags): Promise<void> {
  const wish = { ...flags, ...readArguments(first, second, flags) };
  console.log(terminalText(await (await import("./starters/start.ts")).start(wish)));
}

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a small server with its checks and a CI job; nothing is overwritten")
    .argument("[language]", `${LANGUAGES.join(", ")}; with --from it may be left out`, notBlank)
    .argument("[dir]", "where to write it (default: the working directory)", notBlank)
    .option("--game <name>", "start a game of your own; without it, the server passes our host profile", notBlank)
    .option("--from <log>", "draft your game's record schema from a JSON Lines log", notBlank)
    .option("--mono", "for csharp: build with Mono, and not with the .NET SDK")
    .action(init);
}
